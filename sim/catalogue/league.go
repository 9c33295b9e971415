package catalogue

import (
	"slices"

	"voxelstrike/fixed"
)

// League is the machines that are measured against each other: a class, but for the ground and the sea, which have two.
type League struct {
	Key, Name string
	Vehicles  []VehicleID
}

// enemyLeague is the key of the league of those that no player can have.
const enemyLeague = "enemy"

var everyLeague = []League{
	{Key: "helicopter", Name: "Helicopters"}, {Key: "plane", Name: "Planes"}, {Key: "tracked", Name: "Tracks"},
	{Key: "wheeled", Name: "Wheels"}, {Key: "boat", Name: "Boats"}, {Key: "ship", Name: "Ships"},
	{Key: "robot", Name: "Robots"}, {Key: "soldier", Name: "On foot"}, {Key: enemyLeague, Name: "Enemy only"},
}

func leagueKeys() (keys []string) {
	for _, league := range everyLeague {
		keys = append(keys, league.Key)
	}
	return keys
}

// Leagues sorts some vehicles into those that have any, and keeps their order.
func (c *Catalogue) Leagues(vehicles []VehicleID) []League {
	leagues := slices.Clone(everyLeague)
	for _, id := range vehicles {
		i := slices.IndexFunc(leagues, func(l League) bool { return l.Key == c.Vehicles[id].League() })
		leagues[i].Vehicles = append(leagues[i].Vehicles, id)
	}
	return slices.DeleteFunc(leagues, func(l League) bool { return len(l.Vehicles) == 0 })
}

// Roster lists every vehicle but the folded forms of robots.
func (c *Catalogue) Roster() (ids []VehicleID) {
	for id := range c.Vehicles {
		if !c.Vehicles[id].Folded {
			ids = append(ids, VehicleID(id))
		}
	}
	return ids
}

// League returns the key of the vehicle's.
func (v *Vehicle) League() string {
	const longestBoat = 60 * fixed.One
	switch {
	case v.EnemyOnly:
		return enemyLeague
	case v.Ground != nil && v.Ground.Tracked:
		return "tracked"
	case v.Ground != nil:
		return "wheeled"
	case v.Ship != nil && v.Ship.Length < longestBoat:
		return "boat"
	}
	return v.Class.String()
}
