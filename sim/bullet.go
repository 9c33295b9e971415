package sim

// flyBullets tests the whole of each bullet's flight through this tick, so none
// tunnels, and drops those that hit or expire.
func (g *Game) flyBullets() {
	s := &g.State
	flying := s.Bullets[:0]
	for i := range s.Bullets {
		b := &s.Bullets[i]
		from, to := b.PositionAt(s.Tick-1, g.Catalogue), b.PositionAt(s.Tick, g.Catalogue)
		if first, hit := g.firstContact(from, to, b.ID.Shooter(), true); hit {
			g.explode(b, from.Lerp(to, first.share), to.Sub(from).Unit(), first)
		} else if s.Tick-b.Launch < g.Catalogue.Weapons[b.Weapon].Lifetime {
			flying = append(flying, *b)
		}
	}
	s.Bullets = flying
}
