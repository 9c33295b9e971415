package deathmatch

import (
	"errors"
	"math/bits"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
)

const (
	// A plane needs skyRadius to turn in, whatever the arena's own.
	skyRadius fixed.Metres = 2400 * fixed.One
	// Nothing but a plane may be more than ceiling above the ground, and no plane more than skyRadius.
	ceiling fixed.Metres = 400 * fixed.One
	// The land is surveyed with at least cellsToEdge in an arena's radius, for cellsSearched round the start.
	cellsToEdge, cellsSearched = 3, 24
)

// arena is the circle that a deathmatch is fought in.
type arena struct {
	centre fixed.Vec3
	radius fixed.Metres
	// axis is the bearing from the centre to Blue's side.
	axis fixed.Angle
	// landed says that there is room in it for machines that can neither fly nor float.
	landed bool
}

// radiusFor gives some seconds of travel to a few machines, and as much ground each to many.
func radiusFor(rules Rules) fixed.Metres {
	const few = 12 // units a side
	metres := 700
	switch rules.Machines {
	case Infantry:
		metres = 110
	case Ground:
		metres = 380
	case Ships:
		metres = 900
	case Planes:
		metres = skyRadius.Floor()
	}
	return fixed.Int(metres).Mul(fixed.Ratio(max(rules.Computers+few, 2*few), 2*few).Sqrt())
}

// chooseArena finds the circle near the start with the most ground, or water, that the machines can move on.
func chooseArena(g *sim.Game, start *sim.Place, rules Rules) (arena, error) {
	var from sim.Placement
	if from.X, from.Z = g.Land.Source().Start(); start != nil {
		from.X, from.Z = start.X, start.Z
	}
	afloat := rules.Machines == Ships
	if afloat {
		g.PutToSea(&from)
	}
	dice := g.State.Random(sim.ForDirecting, 0)
	a := arena{radius: radiusFor(rules), axis: dice.Between(-fixed.Pi, fixed.Pi)}
	centre, share := surveyRound(g, from, a.radius, afloat).best()
	a.centre, a.landed = g.World().OnGround(centre), !afloat && share >= fixed.One/4
	switch {
	case afloat && share < fixed.Half:
		return a, errors.New("this world has no open water for a deathmatch of ships; choose another world, or other machines")
	case !a.landed && (rules.Machines == Ground || rules.Machines == Robots || rules.Machines == Infantry):
		return a, errors.New("this world has no open ground near its start; choose another world, or machines that fly or float")
	}
	return a, nil
}

// survey is a coarse map of the land round the start.
type survey struct {
	samples     []world.Sample
	column, row int
	cell        fixed.Metres
	// edge is the arena's radius in cells.
	edge   int
	area   world.Rect
	afloat bool
}

func surveyRound(g *sim.Game, from sim.Placement, radius fixed.Metres, afloat bool) survey {
	cell := fixed.One << (bits.Len(uint(radius.Floor()/cellsToEdge)) - 1) // the land is surveyed at powers of two
	s := survey{column: world.FloorDiv(from.X, cell), row: world.FloorDiv(from.Z, cell), cell: cell, afloat: afloat}
	s.edge = radius.Div(cell).Round()
	s.area = world.Square(s.column, s.row, 1).Grow(cellsSearched + s.edge + 1)
	s.samples = g.Land.Survey(s.area, cell)
	return s
}

func (s survey) at(column, row int) world.Sample { return s.samples[s.area.Index(column, row)] }

// open reports whether a point is deep water for ships, or else dry and no steeper than one in six.
func (s survey) open(column, row int) bool {
	const deep, run = 8 * world.Metre, 6
	here := s.at(column, row)
	if depth := here.Top() - here.Ground; s.afloat || depth > 0 {
		return s.afloat && depth >= deep
	}
	east, south := s.at(column+1, row).Ground-here.Ground, s.at(column, row+1).Ground-here.Ground
	return int(max(east, -east, south, -south))*run <= s.cell.Floor()*int(world.Metre)
}

// best returns the middle of the square of an arena's size that is most open, the nearest of equals, and its open share.
func (s survey) best() (centre fixed.Vec3, share fixed.Num) {
	side, most, nearest := 2*s.edge+1, -1, 0
	for column, row := range world.Square(s.column, s.row, 1).Grow(cellsSearched).Points {
		open, distance := 0, (column-s.column)*(column-s.column)+(row-s.row)*(row-s.row)
		for x, z := range world.Square(column, row, 1).Grow(s.edge).Points {
			if s.open(x, z) {
				open++
			}
		}
		if open > most || open == most && distance < nearest {
			centre, most, nearest = fixed.Vec3{X: fixed.Num(column) * s.cell, Z: fixed.Num(row) * s.cell}, open, distance
		}
	}
	return centre, fixed.Ratio(most, side*side)
}

func (a *arena) suits(vehicle *catalogue.Vehicle) bool {
	return a.landed || vehicle.Flies() || vehicle.Class == catalogue.Ships
}

// bounds returns how far from the centre a vehicle may go, and how high.
func (a *arena) bounds(vehicle *catalogue.Vehicle) (radius, height fixed.Metres) {
	if vehicle.Class == catalogue.Planes {
		return max(a.radius, skyRadius), skyRadius
	}
	return a.radius, ceiling
}

// point is so far from the centre along a bearing.
func (a *arena) point(bearing fixed.Angle, distance fixed.Metres) fixed.Vec3 {
	way, _ := motion.Compass(bearing)
	return a.centre.Add(way.Scale(distance))
}
