package sim

import "voxelstrike/fixed"

// flyBullets tests the whole of each bullet's flight through this tick, so none
// tunnels, and drops those that hit or expire.
func (g *Game) flyBullets() {
	s := &g.State
	flying := 0
	for i := range s.Bullets {
		b := &s.Bullets[i]
		weapon, age := &g.Catalogue.Weapons[b.Weapon], s.Tick-b.Epoch()
		from, to := weapon.Flight(age-1).Position(b.Origin, b.Velocity), weapon.Flight(age).Position(b.Origin, b.Velocity)
		if (!g.Land.Aloft(from, to) || len(g.grid.along(from, to)) > 0) && g.endFlight(b, from, to) || s.Tick-b.Launch >= weapon.Lifetime {
			continue
		}
		s.Bullets[flying] = *b
		flying++
	}
	s.Bullets = s.Bullets[:flying]
}

// endFlight ends a bullet on the first thing between two points, and reports whether there was one.
func (g *Game) endFlight(b *Bullet, from, to fixed.Vec3) bool {
	first, hit := g.firstContact(from, to, b.ID.Shooter(), true)
	if hit {
		g.explode(b, from.Lerp(to, first.share), to.Sub(from).Unit(), first)
	}
	return hit
}
