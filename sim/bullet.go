package sim

import (
	"cmp"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// flyBullets tests the whole of each bullet's flight through this tick, so none
// tunnels, and drops those that hit or expire.
func (g *Game) flyBullets() {
	s := &g.State
	flying := 0
	for i := range s.Bullets {
		b := &s.Bullets[i]
		weapon, age := &g.Catalogue.Weapons[b.Weapon], s.Tick-b.Epoch()
		from, to := weapon.Flight(age-1).Position(b.Origin, b.Velocity), weapon.Flight(age).Position(b.Origin, b.Velocity)
		eventful := weapon.Fused() || !g.Land.Aloft(from, to) || !g.grid.vacant(from, to)
		if eventful && g.endFlight(b, weapon, from, to) || s.Tick-b.Launch >= weapon.Lifetime {
			continue
		}
		s.Bullets[flying] = *b
		flying++
	}
	s.Bullets = s.Bullets[:flying]
}

// endFlight takes a bullet between two points, through what it pierces, and reports whether it ended there.
func (g *Game) endFlight(b *Bullet, weapon *catalogue.Weapon, from, to fixed.Vec3) (ended bool) {
	bursts, fused := g.fuse(b, weapon, from, to)
	end, direction := from.Lerp(to, bursts), to.Sub(from).Unit()
	for {
		first, hit := g.firstContact(from, to, cmp.Or(b.Through, b.ID.Shooter()), true)
		at := from.Lerp(to, first.share)
		switch {
		case fused && (!hit || at.Sub(end).Dot(direction) > 0):
			g.burstInAir(b, weapon, end)
			return true
		case !hit, first.unit == nil && g.skip(b, weapon, at):
			return false
		}
		outcome := g.explode(b, at, direction, first)
		if first.unit == nil || first.shielded || outcome != catalogue.Penetrated || catalogue.Count(b.Met) >= weapon.Pierce {
			g.leaveBehind(b, weapon, at, first)
			return true
		}
		b.Met, b.Through, from = b.Met+1, first.unit.ID, at
	}
}

// leaveBehind adds what outlasts a bullet that has struck something.
func (g *Game) leaveBehind(b *Bullet, weapon *catalogue.Weapon, at fixed.Vec3, met contact) {
	if weapon.Delay > 0 {
		g.lodge(b, at, met)
	}
	if weapon.Split != nil {
		g.split(b, weapon, at, true)
	}
}
