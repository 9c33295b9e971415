package mission

import "voxelstrike/sim"

// Audit implements [sim.Auditor].
func (d *director) Audit(s *sim.State, a *sim.Audit) {
	const mostCounted = 1 << 30
	now := &s.Mission
	a.Index("Mission.Stage", int(now.Stage), len(d.Stages))
	a.Index("Mission.Failed", int(now.Failed), len(d.objectives)+1)
	if s.Tick < now.Silence {
		a.Index("Mission.Line", int(now.Line), len(d.lines))
	}
	for i := range d.groups {
		a.Index("Mission.Squads.Duty", int(now.Squads[i].Duty), len(d.duties))
	}
	for i := range d.objectives {
		a.Index("Mission.Goals.Count", int(now.Goals[i].Count), mostCounted)
	}
}
