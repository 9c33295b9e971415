package structure

import "voxelstrike/fixed"

// storey is the height of one floor of a tower or a block.
const storey = 7 * m / 2

// storeys rounds a height down to whole floors, of which there is at least one,
// and a parapet.
func storeys(height fixed.Metres) fixed.Metres { return max((height-m)/storey, 1)*storey + m }

func (p *plan) tower() {
	switch p.roll(5) {
	case 0:
		p.steppedTower()
	case 1:
		p.taperedTower()
	case 2:
		p.clusteredTower()
	default:
		p.slabTower()
	}
	p.ruin(concrete.colour, 4)
}

// steppedTower is stone, with setbacks and a pointed cap.
func (p *plan) steppedTower() {
	w, h, l := p.width, p.height, p.length
	stone := finish{Piers, p.pick(stones)}
	first, second, third := storeys(h*45/100), storeys(h*70/100), storeys(h*84/100)
	p.walls(stone, w, l, first)
	p.box(stone, w*78/100, l*78/100, first, second)
	p.box(stone, w*54/100, l*54/100, second, third)
	p.box(finish{Paint, p.pick(slates)}, w*44/100, l*44/100, third, h).taper(0, 0)
}

// taperedTower is a glass obelisk with a needle.
func (p *plan) taperedTower() {
	w, h, l := p.width, p.height, p.length
	glass := finish{Glass, p.pick(glazes)}
	shoulder, crown := storeys(h*80/100), h*88/100
	p.walls(glass, w, l, shoulder).taper(w*68/100, l*68/100)
	p.box(glass, w*68/100, l*68/100, shoulder, crown).taper(w/8, l*fixed.Num(1+4*p.roll(2))/8)
	p.box(white, m*3/2, m*3/2, crown, h).taper(m/3, m/3)
}

// clusteredTower is three shafts of different heights that run through each other.
func (p *plan) clusteredTower() {
	w, h, l := p.width, p.height, p.length
	glass, wing := finish{Glass, p.pick(glazes)}, finish{Ribbon, p.pick(stones)}
	roof := storeys(h - 4*m)
	p.walls(wing, w, l*55/100, storeys(h*62/100)).move(0, p.side()*l/8)
	p.walls(wing, w*50/100, l, storeys(h*80/100)).move(p.side()*w/10, 0)
	p.walls(glass, w*76/100, l*72/100, roof)
	p.box(plant, w*40/100, l*36/100, roof, h)
}

// slabTower is one shaft on a podium, with a plant room and a mast.
func (p *plan) slabTower() {
	w, h, l := p.width, p.height, p.length
	shaft := finish{Glass, p.pick(glazes)}
	if kind := p.roll(4); kind < 2 {
		shaft = finish{Flats + Facade(kind), p.pick(stones)}
	}
	podium, roof := storeys(min(h/4, 15*m)), storeys(h*88/100)
	plantTop := min(roof+5*m, h)
	p.walls(finish{Flats, p.pick(stones)}, w, l, podium)
	p.box(shaft, w*84/100, l*76/100, podium, roof)
	p.box(plant, w*48/100, l*40/100, roof, plantTop)
	p.box(mast, m, m, roof, h).taper(m/3, m/3).move(p.side()*w/6, 0)
}

func (p *plan) block() {
	w, h, l := p.width, p.height, p.length
	walls := [...]finish{
		{Brick, p.pick(bricks)}, {Flats, p.pick(plasters)}, {Flats, p.pick(stones)}, {Ribbon, p.pick(stones)},
	}[p.roll(4)]
	eaves := storeys(h - 3*m)
	p.walls(walls, w, l, eaves)
	switch top := p.roll(4); {
	case top < 2 && walls.facade != Ribbon && h < 30*m:
		inset := min(w, l) * fixed.Num(3+4*top) / 8
		p.box(finish{Tiles, p.pick(roofs)}, w+m, l+m, eaves, h-m/2).taper(w-inset, l-inset)
		p.box(finish{Paint, bricks[2]}, m, 3*m, eaves, h).move(p.side()*w/5, p.side()*l/6)
	case top == 2:
		p.box(finish{Lookout, walls.colour}, w*6/10, l*6/10, eaves, min(eaves+storey, h)).move(p.side()*w/8, p.side()*l/8)
	default:
		x, z := p.side()*w/5, p.side()*l/5
		p.box(finish{Concrete, walls.colour}, w/4, l/4, eaves, min(eaves+storey, h)).move(x, z)
		p.box(plant, w/5, l/3, eaves, min(eaves+3*m/2, h)).move(-x, -z/2)
	}
	p.ruin(walls.colour, 2)
}
