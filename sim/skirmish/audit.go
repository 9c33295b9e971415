package skirmish

import "voxelstrike/sim"

// Audit implements [sim.Auditor].
func (d instant) Audit(s *sim.State, a *sim.Audit) {
	p := &s.Platoons
	a.Index("Platoons.Muster", int(p.Muster), len(d.catalogue.Platoon.Musters))
	a.Index("Platoons.Waiting", int(p.Waiting), len(p.Reserves)+1)
	a.Index("Platoons.Line", int(p.Line), len(lines))
}

// Audit implements [sim.Auditor].
func (roam) Audit(s *sim.State, a *sim.Audit) {
	for i := range s.Roaming.Roamers {
		roamer := &s.Roaming.Roamers[i]
		a.Index("Roaming.Roamers.Known", int(roamer.Known), len(roamer.Landmarks)+1)
	}
}
