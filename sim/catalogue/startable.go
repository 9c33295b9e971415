package catalogue

import "slices"

// Startable reports whether a player can start in it: they cannot in a folded robot, or in what only the enemy has.
func (v *Vehicle) Startable() bool { return !v.Folded && !v.EnemyOnly }

// Startable lists the vehicles that a player can start in.
func (c *Catalogue) Startable() []VehicleID {
	return slices.DeleteFunc(c.Roster(), func(id VehicleID) bool { return !c.Vehicles[id].Startable() })
}

// Unfolded returns a vehicle or, for a folded robot, the robot. Any other id comes back as it is.
func (c *Catalogue) Unfolded(id VehicleID) VehicleID {
	if int(id) < len(c.Vehicles) && c.Vehicles[id].Folded {
		return c.Vehicles[id].Unfolds
	}
	return id
}

// Allows reports whether a player may ask for an id, which may be any number. A folded robot stands for the robot.
func (c *Catalogue) Allows(id VehicleID) bool {
	return int(id) < len(c.Vehicles) && c.Vehicles[c.Unfolded(id)].Startable()
}

// Offers reports whether a vehicle is light enough for a player to choose, where players may fight each other.
func (c *Conquest) Offers(v *Vehicle) bool {
	return v.Startable() && v.Health <= c.HeaviestOffered
}

// Census is the size of the roster as players are told it. A soldier is no machine, and a bomblet no weapon.
func (c *Catalogue) Census() (machines, weapons int) {
	for _, id := range c.Startable() {
		if c.Vehicles[id].Class != Infantry {
			machines++
		}
	}
	for i := range c.Weapons {
		if !c.Weapons[i].Submunition {
			weapons++
		}
	}
	return machines, weapons
}
