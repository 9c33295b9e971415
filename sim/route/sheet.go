package route

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// pen draws tiles. It belongs to one goroutine.
type pen struct {
	surveyor world.Surveyor
	// bits turns whole metres into cells.
	bits int

	samples    []world.Sample
	structures []structure.Structure
	legs       [][2]fixed.Vec3
}

// Damp cells are sounded on a grid that is finer by soundings, a square of soundedCells at a time: a surveyor takes
// little longer over a few hundred points than over one.
const soundings, soundedCells = 4, tileCells / 2

func newPen(surveyor world.Surveyor, bits int) pen {
	const side, nearby = max(tileCells+2, soundings*soundedCells), 512
	return pen{surveyor, bits, make([]world.Sample, side*side), make([]structure.Structure, 0, nearby), make([][2]fixed.Vec3, 0, nearby)}
}

// nearest returns the cell whose grid point is nearest to a place.
func (p *pen) nearest(at fixed.Vec3) (column, row int) {
	half := 1 << p.bits / 2
	return (at.X.Floor() + half) >> p.bits, (at.Z.Floor() + half) >> p.bits
}

func (p *pen) draw(t *tile, column, row int) {
	sheet{p, t, world.Square(column, row, tileCells)}.fill()
}

// sheet is a tile that is being drawn.
type sheet struct {
	*pen
	tile *tile
	area world.Rect
}

func (s sheet) fill() {
	c := s.pen
	s.drawLand()
	if c.bits != landBits {
		return
	}
	reach := structure.MaxReach.Floor()
	metres := world.Rect{X0: s.area.X0 << c.bits, Z0: s.area.Z0 << c.bits, X1: s.area.X1 << c.bits, Z1: s.area.Z1 << c.bits}.Grow(reach)
	c.structures = c.surveyor.Structures(c.structures[:0], metres)
	if roads, has := c.surveyor.(world.Roadmap); has {
		c.legs = roads.Roads(c.legs[:0], metres)
		for _, leg := range c.legs {
			s.drawRoad(leg[0], leg[1], road)
		}
	}
	for i := range c.structures {
		s.drawStructure(&c.structures[i])
	}
	for column, row := range s.area.Squares(soundedCells).Points {
		s.sound(world.Square(column, row, soundedCells))
	}
}

// finer gives the soundings of some cells.
func finer(cells world.Rect) world.Rect {
	at := func(cell int) int { return cell*soundings - soundings/2 }
	return world.Rect{X0: at(cells.X0), Z0: at(cells.Z0), X1: at(cells.X1), Z1: at(cells.Z1)}
}

// sound gives each damp cell of a square the greatest depth on a finer grid, unless it has a road.
func (s sheet) sound(square world.Rect) {
	var cells world.Rect
	for x, z := range square.Points {
		if s.tile[s.area.Index(x, z)].marks&damp != 0 {
			cells = cells.Union(world.Square(x, z, 1))
		}
	}
	if cells.Empty() {
		return
	}
	fine := finer(cells)
	s.surveyor.Survey(s.samples[:fine.Area()], fine, fixed.Int(1<<s.bits/soundings))
	for x, z := range cells.Points {
		here := &s.tile[s.area.Index(x, z)]
		if here.marks&damp == 0 {
			continue
		}
		here.marks &^= damp
		for east, south := range finer(world.Square(x, z, 1)).Points {
			if depth := depthOf(&s.samples[fine.Index(east, south)]); depth > 0 {
				if here.marks |= awkward; here.marks&road == 0 {
					here.depth = max(here.depth, depth)
				}
			}
		}
	}
}

func depthOf(s *world.Sample) uint8 { return uint8(min((s.Top()-s.Ground).Metres()>>depthShift, 255)) }

func (s sheet) drawLand() {
	const bank, shallows = 3 * world.Metre, 4 * world.Metre
	wide := s.area.Grow(1)
	s.surveyor.Survey(s.samples[:wide.Area()], wide, fixed.Int(1<<s.bits))
	for x, z := range s.area.Points {
		i := wide.Index(x, z)
		here := &s.samples[i]
		rise := func(step int) fixed.Metres {
			return max((s.samples[i+step].Top() - here.Top()).Metres().Abs(), (s.samples[i-step].Top() - here.Top()).Metres().Abs())
		}
		drawn := cell{
			heightM: int16(here.Top().Metres().Round()),
			depth:   depthOf(here),
			grade:   uint8(min(fixed.Hypot(rise(1), rise(wide.Width()))>>s.bits>>gradeShift, 255)),
		}
		if here.Water > here.Ground+shallows {
			drawn.marks = awkward
		} else if here.Water > here.Ground-bank && s.bits == landBits {
			drawn.marks = damp
		}
		s.tile[s.area.Index(x, z)] = drawn
	}
}

// drawRoad moves the point of each cell that a line crosses onto it. A deck has the line's height.
func (s sheet) drawRoad(from, to fixed.Vec3, marks mark) {
	const strideM = 3
	strides := fixed.Apart(to, from).Floor()/strideM + 1
	for stride := range strides + 1 {
		at := from.Lerp(to, fixed.Ratio(stride, strides))
		column, row := s.nearest(at)
		if !s.area.Holds(column, row) {
			continue
		}
		here := &s.tile[s.area.Index(column, row)]
		east, south := at.X.Round()-column<<s.bits, at.Z.Round()-row<<s.bits
		nearer := east*east+south*south < int(here.eastM)*int(here.eastM)+int(here.southM)*int(here.southM)
		if here.marks&marks != marks || nearer && here.marks&deck == marks&deck {
			here.eastM, here.southM, here.marks = int8(east), int8(south), here.marks|marks
			if marks&deck != 0 {
				here.heightM = int16(at.Y.Round())
			}
		}
	}
}

func (s sheet) drawStructure(b *structure.Structure) {
	const approach, clearance = 24 * fixed.One, 3 * fixed.One
	ahead := fixed.Direction(b.Yaw, 0)
	if b.Kind == structure.Span {
		half, runUp := ahead.Scale(b.Length/2).Add(fixed.Vec3{Y: b.Rise / 2}), ahead.Scale(b.Length/2+approach)
		s.drawRoad(b.At.Sub(runUp), b.At.Add(runUp), road|awkward)
		s.drawRoad(b.At.Sub(half), b.At.Add(half), road|deck|awkward)
		return
	}
	column, row := s.nearest(b.At)
	for x, z := range world.Square(column, row, 1).Grow(b.Reach().Floor()>>s.bits + 1).Intersect(s.area).Points {
		here := &s.tile[s.area.Index(x, z)]
		offset := fixed.Vec3{X: fixed.Int(x<<s.bits) - b.At.X, Z: fixed.Int(z<<s.bits) - b.At.Z}
		if here.marks |= awkward; offset.Dot(ahead).Abs() < b.Length/2+clearance && offset.Cross(ahead).Y.Abs() < b.Width/2+clearance {
			here.marks |= built
		}
	}
}
