package stage

// Succeed takes a renderer over from another stage of the same land. The next frame leaves it none of that one's bullets or smoke.
func (s *Stage) Succeed(other *Stage) {
	s.ledger, other.ledger, s.afresh = other.ledger, s.ledger, true
}

// leap forgets all that lingers of the moments that were shown, and goes on from a tick.
func (s *Stage) leap(to float64) {
	s.glows, s.brands, s.stirs, s.collapses, s.limbs = s.glows[:0], s.brands[:0], s.stirs[:0], s.collapses[:0], s.limbs[:0]
	s.felt, s.ticksShown, s.afresh, s.Snapshot.leapt = feelings{}, to, true, false
}
