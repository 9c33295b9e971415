package structure

import "voxelstrike/fixed"

// hangar is two side walls and a back under an arched roof. It has no floor.
func (p *plan) hangar() {
	const wall = m
	w, h, l := p.width, p.height, p.length
	colour := [...]Colour{{118, 126, 130}, drabs[0], drabs[1]}[p.roll(3)]
	sheet := finish{Corrugated, colour}
	eaves, knee := h*62/100, h*88/100
	for _, side := range [...]fixed.Num{-1, 1} {
		p.walls(sheet, wall, l, eaves).move(side*(w-wall)/2, 0)
		p.walls(finish{Depot, colour}, w/10, wall, eaves).move(side*w*44/100, -l/2)
		p.walls(hazard, m*6/10, wall+m/4, eaves).move(side*w*39/100, -l/2)
	}
	p.walls(sheet, w-2*wall, wall, eaves).move(0, (l-wall)/2)
	p.box(sheet, w+m, l+2*m, eaves, knee).taper(w*58/100, l+2*m)
	p.box(sheet, w*58/100, l+2*m, knee, h).taper(w/10, l+2*m)
	p.box(finish{Paint, signalRed}, w*8/10, m/2, eaves-m/4, eaves+m*3/4).move(0, -l/2-m)
	p.ruin(colour, 3)
}

func (p *plan) controlTower() {
	w, h, l := p.width, p.height, p.length
	across := min(w, l)
	floor, roof := h*68/100, h*84/100
	p.walls(finish{Lookout, white.colour}, w, l, min(4*m, h/3))
	p.box(mast, across*36/100, across*36/100, 0, floor).taper(across*28/100, across*28/100)
	p.box(white, across*64/100, across*64/100, floor, floor+m/2)
	p.drum(finish{Glass, glazes[1]}, across*56/100, across*56/100, floor+m/2, roof)
	p.box(darkIron, across*60/100, across*60/100, roof, roof+h/40).taper(across/3, across/3)
	p.box(steel, m/2, m/2, roof, h).taper(m/6, m/6)
	p.ruin(concrete.colour, 2)
}

func (p *plan) fuelTank() {
	w, h := min(p.width, p.length), p.height
	p.drum(finish{Concrete, Colour{192, 192, 186}}, w, w, -foundation, h*86/100)
	p.drum(steel, w, w/10, h*86/100, h)
	p.drum(finish{Paint, p.pick(cranes)}, w+m/5, w+m/5, h*60/100, h*72/100)
	p.ruin(cinders, 2)
}

func (p *plan) barracks() {
	w, h, l := p.width, p.height, p.length
	walls := finish{Cottage, p.pick(drabs)}
	eaves := min(h*6/10, 16*m/5)
	p.walls(walls, w, l, eaves)
	p.gable(finish{Corrugated, Colour{78, 84, 72}}, w, l, eaves, h-m/2)
	p.box(darkIron, m*7/10, l/2, h-m, h-m/4)
	p.ruin(walls.colour, 2)
}

func (p *plan) bunker() {
	w, h, l := p.width, p.height, p.length
	cast := finish{Concrete, Colour{118, 120, 106}}
	p.box(cast, w, l, -m, h*55/100).taper(w*66/100, l*66/100)
	p.box(finish{Paint, Colour{22, 22, 22}}, w*56/100, l*56/100, h*55/100, h*70/100)
	p.box(cast, w*70/100, l*70/100, h*70/100, h).taper(w*52/100, l*52/100)
	p.walls(cast, w/4, l/3, h*6/10).move(0, l/3)
	p.ruin(cast.colour, 2)
}

// wall runs along Z, with a post at each end.
func (p *plan) wall() {
	w, h, l := p.width, p.height, p.length
	p.walls(concrete, w*6/10, l-2*w, h*88/100)
	p.walls(concrete, w, w, h).move(0, (l-w)/2)
	p.walls(concrete, w, w, h).move(0, (w-l)/2)
	p.ruin(concrete.colour, 1)
}

func (p *plan) watchtower() {
	const leg = m * 4 / 10
	w, h := min(p.width, p.length), p.height
	floor, eaves, x := h*66/100, h*88/100, w*36/100
	for _, side := range [...]fixed.Num{-1, 1} {
		p.walls(timber, leg, leg, floor).move(side*x, x)
		p.walls(timber, leg, leg, floor).move(side*x, -x)
		p.beam(timber, leg/2, 2*leg, side*x, -side*x, 0, side*x, floor-2*leg)
	}
	p.box(finish{Lookout, drabs[0]}, w*9/10, w*9/10, floor, eaves)
	p.box(finish{Corrugated, drabs[2]}, w+m/2, w+m/2, eaves, h).taper(0, 0)
	p.ruin(timber.colour, 2)
}

// radar is a dome on a tower over a hut.
func (p *plan) radar() {
	w, h := min(p.width, p.length), p.height
	dome := min(w*8/10, h*6/10)
	p.walls(finish{Depot, drabs[0]}, p.width, p.length, h/5)
	p.box(finish{Corrugated, drabs[2]}, dome*11/10, dome*11/10, h/5, h-dome*65/100).taper(dome, dome)
	p.drum(white, dome, dome*96/100, h-dome*65/100, h-dome*36/100)
	p.drum(white, dome*96/100, dome*68/100, h-dome*36/100, h-dome*12/100)
	p.drum(white, dome*68/100, dome/10, h-dome*12/100, h)
	p.ruin(concrete.colour, 1)
}
