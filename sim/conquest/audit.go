package conquest

import "voxelstrike/sim"

// Audit implements [sim.Auditor].
func (d *director) Audit(s *sim.State, a *sim.Audit) {
	a.Index("War.Ending", int(s.War.Ending), int(exhausted)+1)
	for _, army := range s.War.Armies {
		a.Index("War.Armies.Target", int(army.Target), sim.Bases)
		a.Index("War.Armies.Guard", int(army.Guard), sim.Bases)
		for _, call := range army.Radio {
			a.Index("War.Armies.Radio.Line", int(call.Line), int(lines))
			a.Index("War.Armies.Radio.Base", int(call.Base), sim.Bases)
		}
	}
	for _, deeds := range s.War.Deeds {
		a.Index("War.Deeds.Vehicle", int(deeds.Vehicle), len(d.catalogue.Vehicles)+1)
	}
}
