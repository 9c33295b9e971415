package structure

import "voxelstrike/fixed"

// plan is the solids of one structure in its own frame. It lives on the stack.
type plan struct {
	width, height, length fixed.Metres
	dice                  fixed.Stream
	count                 int
	solids                [MaxSolids]Solid
}

// draw fills an empty plan. A table of functions would move it to the heap.
func (p *plan) draw(s *Structure) {
	p.width, p.height, p.length = s.Width, s.Height, s.Length
	p.dice = fixed.NewStream(uint64(s.Style))
	switch s.Kind {
	case Tower:
		p.tower()
	case Block:
		p.block()
	case House:
		p.house()
	case Church:
		p.church()
	case Barn:
		p.barn()
	case Warehouse:
		p.warehouse()
	case Hangar:
		p.hangar()
	case ControlTower:
		p.controlTower()
	case FuelTank:
		p.fuelTank()
	case Crane:
		p.crane()
	case Containers:
		p.containers()
	case Lighthouse:
		p.lighthouse()
	case Pier:
		p.pier()
	case Barracks:
		p.barracks()
	case Bunker:
		p.bunker()
	case Wall:
		p.wall()
	case Watchtower:
		p.watchtower()
	case Radar:
		p.radar()
	case Span:
		p.span(s.Rise)
	case Ship:
		p.ship()
	case Pylon:
		p.pylon()
	}
}

// roll returns a number below n that follows from the style.
func (p *plan) roll(n int) int { return int(p.dice.Uint64() >> 32 * uint64(n) >> 32) }

func (p *plan) pick(from []Colour) Colour { return from[p.roll(len(from))] }

// side returns 1 or -1.
func (p *plan) side() fixed.Num { return fixed.Num(2*p.roll(2) - 1) }

// finish is how a solid looks.
type finish struct {
	facade Facade
	colour Colour
}

// box adds an upright box on the structure's axis, between two heights.
func (p *plan) box(f finish, width, length, low, high fixed.Metres) *Solid {
	const thinnest = m / 64
	s := &p.solids[p.count]
	p.count++
	s.At.Y, s.Facade, s.Colour = low, f.facade, f.colour
	s.Width, s.Height, s.Length = max(width, thinnest), max(high-low, thinnest), max(length, thinnest)
	s.TopWidth, s.TopLength = s.Width, s.Length
	return s
}

// walls adds a box that stands on foundations.
func (p *plan) walls(f finish, width, length, high fixed.Metres) *Solid {
	return p.box(f, width, length, -foundation, high)
}

// gable adds a roof with its ridge along Z, and eaves, over walls of that size.
func (p *plan) gable(f finish, width, length, low, high fixed.Metres) *Solid {
	return p.box(f, width+m, length+m*6/10, low, high).taper(0, length+m*6/10)
}

// beam adds a sloping bar at x, whose underside runs from (z0, y0) to (z1, y1).
// Its depth is measured upright.
func (p *plan) beam(f finish, width, depth, x, z0, y0, z1, y1 fixed.Metres) {
	if z0 > z1 {
		z0, y0, z1, y1 = z1, y1, z0, y0
	}
	s := p.box(f, width, z1-z0, (y0+y1)/2, (y0+y1)/2+depth).move(x, (z0+z1)/2)
	s.Rise = y0 - y1
}

// drum adds an eight-sided column, as four planks that cross on its axis.
func (p *plan) drum(f finish, across, topAcross, low, high fixed.Metres) {
	const side = m * 4143 / 10000 // tan(π/8)
	for i := range fixed.Num(4) {
		s := p.box(f, across.Mul(side), across, low, high).taper(topAcross.Mul(side), topAcross)
		s.Yaw, s.Round = i*fixed.Pi/4, true
	}
}

// heap adds a mound of rubble on ground at a height. No side of it is steeper
// than two in five.
func (p *plan) heap(colour Colour, width, length, ground, tallest fixed.Metres) *Solid {
	const buried = m / 2
	height := min(min(width, length)/6, tallest+buried)
	s := p.box(finish{Debris, colour}, width, length, ground-buried, ground-buried+height)
	s.Rubble = true
	return s.taper(width-5*height, length-5*height)
}

// ruin adds heaps, each askew: a low one over the footprint, and the others in
// its corners.
func (p *plan) ruin(colour Colour, heaps int) {
	x, z := p.width+2*Overhang, p.length+2*Overhang
	squareness := min(x, z).Div(max(x, z))
	p.mound(colour, x, z, min(x, z)/fixed.Num(4+4*heaps), squareness/10*p.side())
	for i := 1; i < heaps; i++ {
		share := fixed.Num(70 + p.roll(16))
		s := p.mound([...]Colour{colour, cinders}[i&1], x*share/100, z*share/100, p.height, squareness/4*p.side())
		s.move(fixed.Num(i&2-1)*x*(100-share)/200, fixed.Num((i+1)&2-1)*z*(100-share)/200)
	}
}

// mound adds a heap that is turned by a small angle, and still fits a rectangle.
func (p *plan) mound(colour Colour, x, z, tallest fixed.Metres, yaw fixed.Angle) *Solid {
	s := p.heap(colour, x-z.Mul(yaw.Abs()), z-x.Mul(yaw.Abs()), 0, min(tallest, p.height/5))
	s.Yaw = yaw
	return s
}

func (s *Solid) move(x, z fixed.Metres) *Solid {
	s.At.X, s.At.Z = x, z
	return s
}

func (s *Solid) taper(width, length fixed.Metres) *Solid {
	s.TopWidth, s.TopLength = width.Clamp(0, s.Width), length.Clamp(0, s.Length)
	return s
}

// across turns a solid so that its length lies along the structure's X.
func (s *Solid) across() { s.Yaw = fixed.HalfPi }
