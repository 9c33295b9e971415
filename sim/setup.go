package sim

import (
	"cmp"
	"fmt"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// DefaultVehicle is the key of the vehicle that a first flight starts in.
const DefaultVehicle = "kestrel"

// FirstFlight describes a game of one player against platoon after platoon.
type FirstFlight struct {
	Seed uint64
	// Vehicle is the player's, by its key; empty means [DefaultVehicle].
	Vehicle string
	// Start replaces the source's own starting place.
	Start *Place
	Field Field
	// Sea, unless it is zero, replaces [world.GentleSea].
	Sea world.Sea
}

// Place is a point on the map.
type Place struct{ X, Z fixed.Metres }

// NewFirstFlight returns a game in which player 0 faces the first platoon. It fails if the vehicle
// is unknown, or the world has no place for it.
func NewFirstFlight(source world.Source, flight FirstFlight) (*Game, error) {
	g := New(source, flight.Seed)
	g.State.Sea = cmp.Or(flight.Sea, g.State.Sea)
	vehicle, err := g.Catalogue.FindVehicle(cmp.Or(flight.Vehicle, DefaultVehicle))
	if err != nil {
		return nil, err
	}
	start := Placement{Vehicle: vehicle, Team: Blue}
	if flight.Start != nil {
		start.X, start.Z = flight.Start.X, flight.Start.Z
	} else {
		start.X, start.Z = source.Start()
	}
	if err := g.stand(&start, flight.Field); err != nil {
		return nil, err
	}
	player := g.AddPlayer(start)
	if g.State.PlayerUnit(player) == nil {
		return nil, fmt.Errorf("this world has nowhere to start a %s; choose another world or vehicle", g.Catalogue.Vehicles[vehicle].Name)
	}
	g.State.Platoons.Enabled = true
	g.deployPlatoon(g.State.PlayerUnit(player))
	return g, nil
}

// NewBattle returns a game of computer units in two teams, which face each other
// across the source's starting place and advance. The ranks lengthen and deepen
// together, so the density stays the same at any size.
func NewBattle(source world.Source, seed uint64, units int) *Game {
	g := New(source, seed)
	battle := &g.Catalogue.Battle
	centreX, centreZ := source.Start()
	abreast := (fixed.Int(units).Sqrt() * 2).Floor()
	for i := range units {
		team, nth := Team(i%2), i/2
		depth := battle.Gap/2 + battle.Spacing*fixed.Num(nth/abreast)
		p := Placement{
			Vehicle: battle.Roster[(nth+nth/abreast)%len(battle.Roster)], Team: team,
			X:      centreX + battle.Spacing*fixed.Num(2*(nth%abreast)+1-min(abreast, (units+1)/2))/2,
			Z:      centreZ + depth,
			Orders: Advance, Reach: depth + battle.Gap/2,
		}
		if team == Red {
			p.Z, p.Yaw = centreZ-depth, fixed.Pi
		}
		g.AddUnit(p)
	}
	return g
}
