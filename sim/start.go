package sim

import (
	"errors"
	"fmt"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world/town"
)

// Field is where a plane starts.
type Field string

// The fields. The zero Field is the air.
const (
	Air     Field = "air"
	Runway  Field = "runway"
	Carrier Field = "carrier"
)

// stand moves a plane's placement to a field, and brings the carrier that it may need.
func (g *Game) stand(p *Placement, field Field) error {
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
