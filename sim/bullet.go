package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
)

// BulletID names a bullet for good: its shooter in the top half, and that
// shooter's count of shots in the bottom.
type BulletID uint64

// Shooter returns the unit that fired the bullet.
func (id BulletID) Shooter() UnitID { return UnitID(id >> 32) }

func (id BulletID) event(kind EventKind) EventKey { return EventKey{kind, id.Shooter(), uint32(id)} }

// Bullet is a round, rocket or bomb. It never changes in flight: its place at any
// tick follows from its launch, by package ballistics and its weapon's Drag.
type Bullet struct {
	ID     BulletID
	Launch Tick
	Weapon catalogue.WeaponID
	Team   Team
	// Origin is in metres and Velocity in m/s, both at launch.
	Origin, Velocity fixed.Vec3
}

// PositionAt returns where the bullet is at a tick of its life.
func (b *Bullet) PositionAt(tick Tick, definitions *catalogue.Catalogue) fixed.Vec3 {
	return definitions.Weapons[b.Weapon].Flight(tick-b.Launch).Position(b.Origin, b.Velocity)
}

// flyBullets tests the whole of each bullet's flight through this tick, so none
// tunnels, and drops those that hit or expire.
func (g *Game) flyBullets() {
	s := &g.State
	flying := s.Bullets[:0]
	for i := range s.Bullets {
		b := &s.Bullets[i]
		from, to := b.PositionAt(s.Tick-1, g.Catalogue), b.PositionAt(s.Tick, g.Catalogue)
		if first, hit := g.firstContact(from, to, b.ID.Shooter(), true); hit {
			g.explode(b, from.Lerp(to, first.share), to.Sub(from).Unit(), first.unit)
		} else if s.Tick-b.Launch < g.Catalogue.Weapons[b.Weapon].Lifetime {
			flying = append(flying, *b)
		}
	}
	s.Bullets = flying
}

// explode ends a bullet on a victim or, if that is nil, on the ground.
func (g *Game) explode(b *Bullet, at, direction fixed.Vec3, victim *Unit) {
	weapon := &g.Catalogue.Weapons[b.Weapon]
	event := Event{
		EventKey: b.ID.event(HitGround), Tick: g.State.Tick,
		Position: at, Direction: direction, Weapon: weapon, Shooter: b.ID.Shooter(),
	}
	if victim != nil {
		event.Kind, event.Victim = HitUnit, victim.ID
		event.Damage = g.hurt(victim, int32(weapon.Damage), b)
	}
	if weapon.BlastDamage > 0 {
		event.Damage += g.blast(b, at)
	}
	if victim == nil || at.Y-g.groundUnder(at) < weapon.CraterRadius/2 {
		g.Land.Dig(world.Crater{X: at.X, Z: at.Z, Radius: weapon.CraterRadius, Depth: weapon.CraterDepth})
	}
	g.events = append(g.events, event)
}

// blast hurts the units around an impact and returns the health that they lost.
func (g *Game) blast(b *Bullet, at fixed.Vec3) (dealt int32) {
	weapon := &g.Catalogue.Weapons[b.Weapon]
	for _, i := range g.grid.near(at, at, weapon.BlastRadius) {
		u := &g.State.Units[i]
		if strength := fixed.One - g.distanceTo(u, at).Div(weapon.BlastRadius); strength > 0 {
			dealt += g.hurt(u, int32((strength * fixed.Num(weapon.BlastDamage)).Round()), b)
		}
	}
	return dealt
}

// hurt takes health from a unit, by a bullet or, if that is nil, by a crash. It
// returns how much was taken.
func (g *Game) hurt(u *Unit, damage int32, by *Bullet) int32 {
	if !u.Alive() || by != nil && by.Team == u.Team {
		return 0
	}
	damage = min(damage, u.Health)
	u.Health -= damage
	if !u.Alive() {
		g.destroy(u, by)
	}
	return damage
}

func (g *Game) destroy(u *Unit, by *Bullet) {
	u.Died, u.Input, u.Aim = g.State.Tick, Input{}, Aim{}
	event := Event{
		EventKey: EventKey{Kind: Destroyed, Source: u.ID}, Tick: g.State.Tick,
		Position: u.Position, Direction: u.Velocity.Unit(), Victim: u.ID,
	}
	if by != nil {
		event.Weapon, event.Shooter = &g.Catalogue.Weapons[by.Weapon], by.ID.Shooter()
		if player, human := event.Shooter.Player(); human {
			g.State.Players[player].Kills++
		}
	}
	g.events = append(g.events, event)
}
