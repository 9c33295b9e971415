package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
)

// Centre returns the point of a unit that the computer sees from and aims at:
// half-way up its hit boxes.
func (g *Game) Centre(u *Unit) fixed.Vec3 {
	var bottom, top fixed.Metres
	for _, box := range g.Vehicle(u).HitBoxes {
		bottom, top = min(bottom, box.Min.Y), max(top, box.Max.Y)
	}
	return u.Position.Add(fixed.Vec3{Y: (bottom + top) / 2})
}

// InSight reports whether neither land nor a structure lies between two points.
func (g *Game) InSight(from, to fixed.Vec3) bool {
	_, blocked := g.Land.Trace(from, to)
	return !blocked
}

// World is what the machines move in. It belongs to the tick that is being played.
func (g *Game) World() *motion.World { return &g.world }

// Near returns the indices of the units that may be within a level distance of a point, in order. They are those of
// the latest move, and good until the next search or until a unit is added or removed.
func (g *Game) Near(point fixed.Vec3, distance fixed.Metres) []int32 {
	return g.grid.near(point, point, distance)
}

// NearestEnemy returns the nearest living enemy that u is aware of, or nil.
func (g *Game) NearestEnemy(u *Unit) (nearest *Unit) {
	tactics := &g.Catalogue.Driver
	best := tactics.EngageRange
	reach := extentOf(u.Position, u.Position, best)
	for _, i := range g.grid.within(&reach) {
		if filed := &g.grid.filings[i]; filed.team == u.Team || !filed.alive || !filed.meets(&reach) {
			continue
		}
		other := &g.State.Units[i]
		distance := other.Position.Sub(u.Position).Length()
		loud := other.Shots > 0 && g.State.Tick-other.LastShot < tactics.Memory
		if other.Alive() && distance < best && (u.Driver.Orders != Patrol || loud || distance < tactics.NoticeRange) {
			nearest, best, reach = other, distance, extentOf(u.Position, u.Position, distance)
		}
	}
	return nearest
}
