package simtest

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// Weapon returns the id of a built-in weapon.
func Weapon(key string) catalogue.WeaponID {
	return catalogue.WeaponID(slices.IndexFunc(catalogue.Builtin().Weapons, func(w catalogue.Weapon) bool { return w.Key == key }))
}

// Refit gives a game a catalogue of its own, in which a vehicle has some weapons in place of its own, on the four
// triggers in turn. They fire from above its origin, in any direction ahead.
func Refit(g *sim.Game, vehicle string, weapons ...string) {
	own := *g.Catalogue
	own.Vehicles, g.Catalogue = slices.Clone(own.Vehicles), &own
	refitted := &own.Vehicles[Vehicle(vehicle)]
	refitted.Mounts = nil
	for i, key := range weapons {
		refitted.Mounts = append(refitted.Mounts, catalogue.Mount{
			Weapon: Weapon(key), Button: pilot.FirePrimary << (i % 4), Carrier: catalogue.NoCarrier,
			Muzzles: []fixed.Vec3{{Y: fixed.Int(3)}}, Axis: fixed.Vec3{Z: -fixed.One}, Cone: catalogue.Degrees(fixed.HalfPi * 89 / 90),
		})
	}
	for i := range g.State.Units {
		if u := &g.State.Units[i]; u.Vehicle == Vehicle(vehicle) {
			for slot, key := range weapons {
				u.Mounts[slot] = sim.Mount{Rounds: int32(own.Weapons[Weapon(key)].Magazine)}
			}
		}
	}
}

// Armed refits the player's vehicle, and any other of its kind.
func (s *Stage) Armed(weapons ...string) *Stage {
	Refit(s.Game, s.Vehicle(s.Me()).Key, weapons...)
	return s
}
