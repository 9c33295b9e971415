package sim

import (
	"math"

	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
)

// Centre returns the point of a unit that the computer aims at: half-way up its hit boxes.
func (g *Game) Centre(u *Unit) fixed.Vec3 { return u.Position.Add(motion.Up(g.Vehicle(u).Middle)) }

// InSight reports whether neither land nor a structure lies between two points.
func (g *Game) InSight(from, to fixed.Vec3) bool {
	_, blocked := g.Land.Trace(from, to)
	return !blocked
}

// World is what the machines move in. It belongs to the tick that is being played.
func (g *Game) World() *motion.World { return &g.world }

// Near returns the indices of the units that may be within a level distance of a point, in order. They are good
// until the next search or until a unit is added or removed.
func (g *Game) Near(point fixed.Vec3, distance fixed.Metres) []int32 {
	return g.filed().near(point, point, distance)
}

// filed returns the grid to a caller who may be outside a tick, or may have added or removed a unit.
func (g *Game) filed() *grid {
	if !g.grid.current {
		g.grid.rebuild(g.State.Units, g.Catalogue)
	}
	return &g.grid
}

// Prospects returns two of the living enemies within u's reach or notice that it can hurt, seen or not: the one that it
// would most like to fight, and one that luck favours. Either may be nil.
func (g *Game) Prospects(u *Unit, luck uint64) (best, lucky *Unit) {
	const luckBits = 4
	vehicle := g.Vehicle(u)
	here, reach := extentOf(u.Position, u.Position, 0), max(int64(vehicle.Reach.Floor())*5/4, int64(g.Catalogue.Driver.NoticeRange.Floor()))
	least, leastLucky := int64(math.MaxInt64), int64(math.MaxInt64)
	for i := range g.filed().filings {
		filed := &g.grid.filings[i]
		if filed.team == u.Team || !filed.alive {
			continue
		}
		east, south := int64(filed.west+filed.east)/2-int64(here.west), int64(filed.north+filed.south)/2-int64(here.north)
		squared := east*east + south*south
		if squared > reach*reach || squared >= leastLucky || vehicle.Matches[filed.vehicle].Mounts == 0 {
			continue
		}
		if squared *= int64(vehicle.Matches[filed.vehicle].Remoteness); squared < least {
			best, least = &g.State.Units[i], squared
		}
		odds := 1 + int64(fixed.Mix(luck+uint64(i))%(1<<luckBits))
		if squared *= odds * odds; squared < leastLucky {
			lucky, leastLucky = &g.State.Units[i], squared
		}
	}
	return best, lucky
}

// NearestOfClass returns the nearest other living unit of u's class within a distance, or nil. It may be asked for
// friends only.
func (g *Game) NearestOfClass(u *Unit, within fixed.Metres, friend bool) (nearest *Unit) {
	class := g.Vehicle(u).Class
	for _, i := range g.Near(u.Position, within) {
		if filed := &g.grid.filings[i]; filed.alive && (!friend || filed.team == u.Team) && g.Catalogue.Vehicles[filed.vehicle].Class == class {
			other := &g.State.Units[i]
			if distance := other.Position.Sub(u.Position).Length(); other != u && distance < within {
				nearest, within = other, distance
			}
		}
	}
	return nearest
}

// NearestEnemy returns a team's living enemy that is nearest to a place on the map, and how far that is: nil and
// fixed.Max if there is none.
func (s *State) NearestEnemy(team Team, place fixed.Vec3) (*Unit, fixed.Metres) {
	return s.nearestEnemy(team, place, func(*Unit) bool { return true })
}

// NearestOnSurface is [State.NearestEnemy] among those that keep to the ground or the water.
func (g *Game) NearestOnSurface(team Team, place fixed.Vec3) (*Unit, fixed.Metres) {
	return g.State.nearestEnemy(team, place, func(u *Unit) bool { return !g.Vehicle(u).Flies() })
}

func (s *State) nearestEnemy(team Team, place fixed.Vec3, counts func(*Unit) bool) (nearest *Unit, distance fixed.Metres) {
	distance = fixed.Max
	for i := range s.Units {
		u := &s.Units[i]
		if u.Team == team || !u.Alive() || u.Position.Sub(place).Flat().Largest() >= distance || !counts(u) {
			continue
		}
		if apart := fixed.Apart(u.Position, place); apart < distance {
			nearest, distance = u, apart
		}
	}
	return nearest, distance
}
