package structure

import "voxelstrike/fixed"

func (p *plan) warehouse() {
	w, h, l := p.width, p.height, p.length
	walls, roof := finish{Depot, p.pick(sheets)}, finish{Corrugated, sheets[p.roll(2)*2]}
	eaves := h * 70 / 100
	p.walls(walls, w, l, eaves)
	if p.roll(2) == 0 {
		p.gable(roof, w/2, l, eaves, h*92/100).move(w/4, 0)
		p.gable(roof, w/2, l, eaves, h*92/100).move(-w/4, 0)
	} else {
		p.gable(roof, w, l, eaves, h*92/100)
		p.box(finish{Lookout, roof.colour}, w/5, l*8/10, h*84/100, h)
	}
	p.ruin(walls.colour, 2)
}

// crane is a gantry on four legs, with a boom that hangs from a mast.
func (p *plan) crane() {
	const leg = 3 * m / 2
	w, h, l := p.width, p.height, p.length
	paint := finish{Paint, p.pick(cranes)}
	x, front, rear, deck := w/2-leg, l/20, l*36/100, h*60/100
	for _, side := range [...]fixed.Num{-1, 1} {
		p.walls(paint, leg, leg, deck).move(side*x, front)
		p.walls(paint, leg, leg, deck).move(side*x, rear)
		p.beam(paint, m, leg, side*x, front, deck-2*m, rear, deck*4/10)
		p.walls(hazard, leg+m, rear-front+4*m, 2*m).move(side*x, (front+rear)/2)
	}
	p.box(paint, w, leg+m/4, deck, deck+2*m).move(0, front)
	p.box(paint, w, leg+m/4, deck, deck+2*m).move(0, rear)
	p.box(paint, 3*m, l, deck+m/4, deck+9*m/4)
	p.box(paint, 5*m/2, 2*m, deck+2*m, h).taper(m, m).move(0, front)
	p.beam(white, m/2, m*6/10, 0, front, h-m, -l*42/100, deck+2*m)
	p.beam(white, m/2, m*6/10, 0, front, h-m, l*47/100, deck+2*m)
	p.box(finish{Corrugated, white.colour}, w/2, l/6, deck+2*m, deck+6*m).move(0, l/4)
	p.box(finish{Lookout, white.colour}, 7*m/2, 4*m, deck-3*m, deck+m/4).move(0, -l/6)
	p.heap(paint.colour, w, l*45/100, 0, 2*m).move(0, l/5)
}

// The size of a shipping container.
const (
	CargoWidth  = 5 * m / 2
	CargoHeight = 13 * m / 5
	CargoLength = 12 * m
)

// containers are up to three stacks side by side, each of whole containers.
func (p *plan) containers() {
	rows, tiers := max(p.width/CargoWidth, 1), max(p.height/CargoHeight, 1)
	x := -p.width / 2
	for left := min(rows, 3); left > 0; left-- {
		taken := rows / left
		width := min(taken*CargoWidth, p.width)
		high := min((1+fixed.Num(p.roll(int(tiers))))*CargoHeight, p.height)
		p.walls(finish{Cargo, sheets[3]}, width, p.length, high).move(x+width/2, 0)
		x, rows = x+width, rows-taken
	}
	p.ruin(sheets[3], 2)
}

func (p *plan) lighthouse() {
	w, h := min(p.width, p.length), p.height
	gallery := h * 80 / 100
	p.box(concrete, w, w, -pileDepth, 0)
	p.drum(mast, w*7/10, w*45/100, 0, gallery)
	p.drum(darkIron, w*66/100, w*66/100, gallery, gallery+h/40)
	p.box(beacon, w*30/100, w*30/100, gallery+h/40, h*91/100)
	p.box(finish{Paint, signalRed}, w*42/100, w*42/100, h*91/100, h).taper(0, 0)
	p.ruin(white.colour, 2)
}

// pier is a deck on rows of piles. Its rubble lies under the water.
func (p *plan) pier() {
	w, h, l := p.width, p.height, p.length
	p.box(finish{Concrete, Colour{130, 128, 122}}, w, l, -m, 0)
	for row := range fixed.Num(5) {
		p.box(finish{Concrete, Colour{84, 82, 76}}, w-m, 2*m, -pileDepth, -m).move(0, (row-2)*(l-4*m)/4)
	}
	for _, side := range [...]fixed.Num{-1, 1} {
		p.box(hazard, m/2, l, 0, min(h, m/3)).move(side*(w/2-m/4), 0)
	}
	p.heap(concrete.colour, w, l, -5*m, 2*m)
}

// ship carries containers between a pointed bow and a bridge at the stern. Its
// rubble lies awash.
func (p *plan) ship() {
	const rootHalf = m * 707 / 1000
	w, h, l := p.width, p.height, p.length
	hull, deck, bow := finish{Paint, p.pick(hulls)}, h/4, w/2-l/2
	for _, layer := range [...]struct {
		finish
		inset, low, high fixed.Metres
	}{{finish{Paint, bricks[2]}, m / 4, -foundation, m}, {hull, 0, m, deck}} {
		beam := w - 2*layer.inset
		p.box(layer.finish, beam, l-w/2, layer.low, layer.high).move(0, w/4)
		p.box(layer.finish, beam.Mul(rootHalf), beam.Mul(rootHalf), layer.low, layer.high).move(0, bow).Yaw = fixed.Pi / 4
	}
	hold := (l*72/100 - w/2) / 3
	for i := range fixed.Num(3) {
		top := min(deck+fixed.Num(2+p.roll(3))*CargoHeight, h)
		p.box(finish{Cargo, sheets[3]}, w*85/100, hold-m, deck, top).move(0, bow+hold*(2*i+1)/2)
	}
	p.box(finish{Ribbon, white.colour}, w*8/10, l/9, deck, h*76/100).move(0, l*31/100)
	p.box(finish{Lookout, white.colour}, w, l/14, h*76/100, h*88/100).move(0, l*29/100)
	p.box(finish{Paint, p.pick(cranes)}, w/4, l/16, deck, h).taper(w/5, l/22).move(0, l*42/100)
	p.heap(hull.colour, w, l*8/10, -m, 2*m)
}
