package catalogue

import "voxelstrike/fixed"

// League is the machines that are measured against each other: a class, but for the ground and the sea, which have two.
type League struct {
	Key, Name string
	Vehicles  []VehicleID
}

// Leagues sorts what a player can start in, in the catalogue's order. A league may be empty.
func (c *Catalogue) Leagues() []League {
	leagues := []League{
		{Key: "helicopter", Name: "Helicopters"}, {Key: "plane", Name: "Planes"}, {Key: "tracked", Name: "Tracks"},
		{Key: "wheeled", Name: "Wheels"}, {Key: "boat", Name: "Boats"}, {Key: "ship", Name: "Ships"},
		{Key: "robot", Name: "Robots"}, {Key: "soldier", Name: "On foot"},
	}
	for _, id := range c.Startable() {
		for i := range leagues {
			if leagues[i].Key == c.Vehicles[id].League() {
				leagues[i].Vehicles = append(leagues[i].Vehicles, id)
			}
		}
	}
	return leagues
}

// League returns the key of the vehicle's.
func (v *Vehicle) League() string {
	const longestBoat = 60 * fixed.One
	switch {
	case v.Ground != nil && v.Ground.Tracked:
		return "tracked"
	case v.Ground != nil:
		return "wheeled"
	case v.Ship != nil && v.Ship.Length < longestBoat:
		return "boat"
	}
	return v.Class.String()
}
