package sortie

import (
	"slices"

	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
)

// Sided reports whether players may choose the red team. Otherwise they all fight for the blue.
func (s Sortie) Sided() bool { return s.Mode == Conquest || s.Mode == Deathmatch }

// Vehicles lists what a player may ask to join in. One that the land has no place for is replaced when they do.
func (s Sortie) Vehicles() []catalogue.VehicleID {
	c := catalogue.Current()
	switch s.Mode {
	case Deathmatch:
		return s.Rules.Machines.Offered(c)
	case Conquest:
		return slices.DeleteFunc(c.Startable(), func(id catalogue.VehicleID) bool { return !c.Conquest.Offers(&c.Vehicles[id]) })
	case Mission:
		m, err := mission.Find(s.Mission)
		if err != nil {
			return nil
		}
		return m.Choices(c)
	}
	return c.Startable()
}
