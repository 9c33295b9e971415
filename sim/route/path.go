package route

import "voxelstrike/fixed"

// maxSteps is the most cells of a path: 2 km or more on land.
const maxSteps = 128

// steps are the ways from a cell to its neighbours. The odd ones are diagonal.
var steps = [8]struct{ east, south int }{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Path is a way from cell to cell, or the first part of one. The zero Path is none.
type Path struct {
	// Column and Row are the cell that is being made for, and EndX and EndZ the goal in whole metres.
	Column, Row, EndX, EndZ int32
	// Steps has two indices into steps in each byte. Taken of their Count lie behind.
	Steps        [maxSteps / 2]uint8
	Taken, Count uint8
	// Short says that no way to the goal was found, and that this one ends as near as any.
	Short bool
}

// Serves reports whether the path was found for a goal near enough to another, as seen from a place.
func (p *Path) Serves(from, goal fixed.Vec3) bool {
	const slack, slackShare = 24 * fixed.One, 4
	moved := max((goal.X - fixed.Int(int(p.EndX))).Abs(), (goal.Z - fixed.Int(int(p.EndZ))).Abs())
	return (p.Count > 0 || p.Short) && moved < slack+max((goal.X-from.X).Abs(), (goal.Z-from.Z).Abs())/slackShare
}

// Waypoint is the place on a path to steer for.
type Waypoint struct {
	At fixed.Vec3
	// Bridge says that it is on or at a bridge, and must be made for exactly. Last says that the path ends there.
	Bridge, Last bool
}

// Follow moves a path on past all that is within a lead of a place, and returns what comes next. The lead is kept short
// on a road, so that no bend is cut.
func (t *Traveller) Follow(p *Path, from fixed.Vec3, lead fixed.Metres) Waypoint {
	const onRoad = 14 * fixed.One
	for {
		here, at := t.chart.at(int(p.Column), int(p.Row)), t.chart.point(int(p.Column), int(p.Row))
		near := lead
		if here.marks&road != 0 {
			near = min(lead, onRoad)
		}
		if reached := fixed.Apart(at, from) < near; !reached || p.Taken == p.Count {
			return Waypoint{At: at, Bridge: here.marks&deck != 0 || here.marks&road != 0 && here.depth > 0, Last: reached}
		}
		step := steps[p.Steps[p.Taken/2]>>(p.Taken%2*4)&7]
		p.Column, p.Row, p.Taken = p.Column+int32(step.east), p.Row+int32(step.south), p.Taken+1
	}
}
