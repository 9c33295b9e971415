package catalogue

// Startable lists the vehicles that a player can start in: all but the folded forms of robots, and those that
// only the enemy has.
func (c *Catalogue) Startable() (ids []VehicleID) {
	for id := range c.Vehicles {
		if v := &c.Vehicles[id]; !v.Folded && !v.EnemyOnly {
			ids = append(ids, VehicleID(id))
		}
	}
	return ids
}

// Unfolded returns a vehicle or, for a folded robot, the robot. Any other id comes back as it is.
func (c *Catalogue) Unfolded(id VehicleID) VehicleID {
	if int(id) < len(c.Vehicles) && c.Vehicles[id].Folded {
		return c.Vehicles[id].Unfolds
	}
	return id
}

// Offers reports whether a vehicle is light enough for a player to choose, where players may fight each other.
func (c *Conquest) Offers(v *Vehicle) bool {
	return !v.Folded && !v.EnemyOnly && v.Health <= c.HeaviestOffered
}
