package snapshot

import (
	"errors"
	"fmt"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
)

func (s *Snapshot) check(c *catalogue.Catalogue) error {
	if world.MarkOf(s.log) != s.State.Land {
		return errors.New("its edits are not those of its state")
	}
	for i := range s.log {
		if e := &s.log[i]; !sound(e) {
			return fmt.Errorf("no game makes an edit such as %+v", *e)
		}
	}
	return s.State.Check(c)
}

func sound(e *world.Logged) bool {
	const deepest = 100 * fixed.One
	within := func(n, least, most fixed.Num) bool { return least <= n && n <= most }
	return within(e.X, -sim.Farthest, sim.Farthest) && within(e.Z, -sim.Farthest, sim.Farthest) &&
		within(e.Radius, 0, world.MaxCraterRadius) && within(e.Depth, 0, deepest) && e.Damage >= 0
}
