package structure

import "voxelstrike/fixed"

const (
	deckDepth     = 3 * m / 2
	parapetWidth  = m * 6 / 10
	parapetHeight = m
)

// deck is the line of a span's carriageway.
type deck struct{ length, rise fixed.Metres }

// at returns the point that is some hundredths of the way from the -Z end.
func (d deck) at(percent fixed.Num) (z, y fixed.Metres) {
	return d.length * (percent - 50) / 100, d.rise * (50 - percent) / 100
}

// span keeps everything over its deck in line with the parapets, or at least
// 6 m up. The deck laps each neighbour's, which closes the gap at a bend.
func (p *plan) span(rise fixed.Metres) {
	w, d := p.width, deck{p.length, rise}
	design, paint := p.roll(3), finish{Paint, p.pick(girders)}
	lap := min(w/16, Overhang)
	end, endY := d.length/2+lap, rise/2+lap.Mul(rise.Div(max(d.length, m)))
	ground := -max(p.height, 0)
	p.beam(finish{Road, concrete.colour}, w, deckDepth, 0, -end, endY-deckDepth, end, -endY-deckDepth)
	p.box(concrete, w+m, 3*m, ground-rise.Abs()-pileDepth, rise/2-m*9/10).taper(w*8/10, 2*m).move(0, -d.length/2)
	for _, x := range [...]fixed.Metres{(parapetWidth - w) / 2, (w - parapetWidth) / 2} {
		p.beam(concrete, parapetWidth, parapetHeight, x, -end, endY, end, -endY)
		switch design {
		case 0:
			p.arch(paint, d, x)
		case 1:
			p.truss(paint, d, x)
		default:
			p.stays(paint, d, x)
		}
	}
	if top := rise/2 + d.length*4/10; design == 2 {
		p.box(paint, w, m, top-2*m, top-m/2).move(0, m-d.length/2)
	}
	p.heap(concrete.colour, w+2*m, d.length*55/100, ground, 2*m).move(0, -d.length/5)
	p.heap(cinders, w, d.length*45/100, ground, 3*m/2).move(m/2, d.length/4)
}

// member adds a bar between two places along a deck, each at a height over it.
// It is about as thick across as it is wide, however steep.
func (p *plan) member(f finish, d deck, x, width fixed.Metres, from fixed.Num, fromUp fixed.Metres, to fixed.Num, toUp fixed.Metres) {
	z0, y0 := d.at(from)
	z1, y1 := d.at(to)
	slope := (toUp - fromUp).Abs().Div(max((z1 - z0).Abs(), m))
	p.beam(f, width, width+width.Mul(slope)/2, x, z0, y0+fromUp, z1, y1+toUp)
}

// arch adds a bowstring of five lengths, with two hangers.
func (p *plan) arch(paint finish, d deck, x fixed.Metres) {
	const rib = m * 9 / 10
	shoulder, crown := d.length*14/100, d.length*22/100
	p.member(paint, d, x, rib, 1, 0, 17, shoulder)
	p.member(paint, d, x, rib, 17, shoulder, 38, crown)
	p.member(paint, d, x, rib, 38, crown, 62, crown)
	p.member(paint, d, x, rib, 62, crown, 83, shoulder)
	p.member(paint, d, x, rib, 83, shoulder, 99, 0)
	for _, percent := range [...]fixed.Num{37, 63} {
		z, y := d.at(percent)
		p.box(paint, m/3, m/3, y, y+crown+m/4).move(x, z)
	}
}

// truss adds a Warren girder of three bays.
func (p *plan) truss(paint finish, d deck, x fixed.Metres) {
	const bar = m * 55 / 100
	high := d.length * 16 / 100
	for bay := range fixed.Num(3) {
		p.member(paint, d, x, bar, 2+32*bay, 0, 18+32*bay, high)
		p.member(paint, d, x, bar, 18+32*bay, high, 34+32*bay, 0)
	}
	p.member(paint, d, x, bar+m/4, 17, high, 83, high)
}

// stays adds a mast over the pier, and a fan of cables from it.
func (p *plan) stays(paint finish, d deck, x fixed.Metres) {
	high := d.length * 4 / 10
	p.box(paint, m*11/10, 2*m, d.rise/2-deckDepth, d.rise/2+high).taper(m*8/10, m).move(x, m-d.length/2)
	for i := range fixed.Num(4) {
		p.member(white, d, x, m/4, 2, high*(13+2*i)/20, 26+20*i, m/2)
	}
}

// The size of the model in scene/model.
const (
	pylonHeight = 34 * m
	pylonFoot   = 10 * m
	pylonArm    = 8 * m
)

// pylon follows the outline of the model that is drawn in its place.
func (p *plan) pylon() {
	const waist, waistY = 13 * m / 5, 19 * m
	p.box(steel, pylonFoot, pylonFoot, -5*m, waistY).taper(waist, waist)
	p.box(steel, waist, waist, waistY, pylonHeight).taper(m, m)
	for i, reach := range [...]fixed.Metres{13 * m / 2, pylonArm, 11 * m / 2} {
		y := waistY + fixed.Num(i)*9*m/2
		p.box(steel, 2*reach, 3*m/2, y, y+2*m).taper(2*m, m)
	}
	for i := range p.count {
		p.solids[i].Unseen = true
	}
	p.heap(steel.colour, pylonFoot, pylonFoot, 0, m*7/10)
}
