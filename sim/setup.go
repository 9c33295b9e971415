package sim

import (
	"cmp"
	"errors"
	"fmt"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/town"
)

// DefaultVehicle is the key of the vehicle that a player starts in unless they choose.
const DefaultVehicle = "kestrel"

// Setup is what a player chooses for a game of any kind.
type Setup struct {
	Seed uint64
	// Vehicle is the player's, by its key; empty means [DefaultVehicle].
	Vehicle string
	// Start replaces the source's own starting place.
	Start *Place
	Field Field
	// Sea, unless it is zero, replaces [world.GentleSea].
	Sea        world.Sea
	Difficulty Difficulty
	Gloom      fixed.Num
}

// Place is a point on the map.
type Place struct{ X, Z fixed.Metres }

// Difficulty is how sharp the enemy is.
type Difficulty int8

// The difficulties.
const (
	Easy Difficulty = iota - 1
	Normal
	Hard
)

// Begin adds player 0 where a setup says.
func (g *Game) Begin(setup Setup) error {
	vehicle, err := g.Catalogue.Choose(cmp.Or(setup.Vehicle, DefaultVehicle))
	if err != nil {
		return err
	}
	start := Placement{Vehicle: vehicle, Team: Blue}
	if setup.Start != nil {
		start.X, start.Z = setup.Start.X, setup.Start.Z
	} else {
		start.X, start.Z = g.Land.Source().Start()
		if g.Catalogue.Vehicles[vehicle].Class == catalogue.Ships || setup.Field == Carrier {
			g.PutToSea(&start)
		}
	}
	if err := g.Stand(&start, setup.Field); err != nil {
		return err
	}
	if g.State.PlayerUnit(g.AddPlayer(start)) == nil {
		return fmt.Errorf("this world has nowhere to start a %s; choose another world or vehicle", g.Catalogue.Vehicles[vehicle].Name)
	}
	return nil
}

// Field is where a plane starts.
type Field string

// The fields. The zero Field is the air.
const (
	Air     Field = "air"
	Runway  Field = "runway"
	Carrier Field = "carrier"
)

// Stand moves a plane's placement to a field, and brings the carrier that it may need.
func (g *Game) Stand(p *Placement, field Field) error {
	vehicle := &g.Catalogue.Vehicles[p.Vehicle]
	if p.Parked = field == Runway || field == Carrier; p.Parked && vehicle.Class != catalogue.Planes {
		return fmt.Errorf("only a plane starts on a %s, and the %s is none", field, vehicle.Name)
	}
	switch field {
	case Runway:
		site, found := town.Nearest(g.Land, fixed.Vec3{X: p.X, Z: p.Z}, town.Airfield)
		if !found {
			return errors.New("this world has no airfield within 50 km of the start; choose another world, or start in the air")
		}
		threshold, heading := site.Threshold()
		p.X, p.Z, p.Yaw = threshold.X, threshold.Z, heading
	case Carrier:
		ship := g.State.Unit(g.AddUnit(Placement{Vehicle: g.Catalogue.Platoon.Carrier, Team: p.Team, X: p.X, Z: p.Z, Orders: Patrol}))
		if ship == nil {
			return errors.New("this world has no sea for a carrier; choose another world, or start in the air")
		}
		p.X, p.Z, p.Yaw = ship.Position.X, ship.Position.Z, ship.Attitude.Yaw()
	}
	return nil
}
