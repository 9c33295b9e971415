package snapshot

import (
	"errors"

	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
)

func (s *Snapshot) check(_ *catalogue.Catalogue) error {
	if world.MarkOf(s.log) != s.State.Land {
		return errors.New("its edits are not those of its state")
	}
	return nil
}
