package structure

func (p *plan) house() {
	w, h, l := p.width, p.height, p.length
	walls, roof := finish{Cottage, p.pick(plasters)}, finish{Tiles, p.pick(roofs)}
	if p.roll(5) == 0 {
		walls.colour = p.pick(bricks)
	}
	ridge, eaves := h-m*7/10, min(h/2, 16*m/5)
	if h > 9*m {
		eaves = 6 * m
	}
	side, main := p.side(), w
	if w > 10*m {
		main = w * 68 / 100
		z := p.side() * l / 6
		p.walls(walls, w*6/10, l/2, eaves).move(side*w/5, z)
		p.gable(roof, l/2, w*6/10, eaves, eaves+(ridge-eaves)*3/4).move(side*w/5, z).across()
	}
	x := -side * (w - main) / 2
	p.walls(walls, main, l, eaves).move(x, 0)
	if s := p.gable(roof, main, l, eaves, ridge).move(x, 0); p.roll(4) == 0 {
		s.taper(0, max(l-main, l/3))
	}
	p.box(finish{Paint, bricks[2]}, m*8/10, m*11/10, eaves, h).move(x-side*main/7, p.side()*l/5)
	p.ruin(walls.colour, 1)
}

// church has a steeple at its front, then a nave, a transept and a chancel.
func (p *plan) church() {
	w, h, l := p.width, p.height, p.length
	stone, roof := finish{Stone, stones[p.roll(3)]}, finish{Tiles, p.pick(slates)}
	nave, steeple, eaves, belfry := w*62/100, w*42/100, h/4, h*58/100
	front := steeple/2 - l/2
	p.walls(stone, nave, l*70/100, eaves)
	p.gable(roof, nave, l*70/100, eaves, h*42/100)
	p.walls(stone, w, l/5, eaves).move(0, l/7)
	p.gable(roof, l/5, w, eaves, h*38/100).move(0, l/7).across()
	p.walls(stone, nave*7/10, l/5, eaves*8/10).move(0, l*4/10)
	p.gable(roof, nave*7/10, l/5, eaves*8/10, h/3).move(0, l*4/10)
	p.walls(stone, steeple, steeple, belfry).move(0, front)
	p.box(finish{Concrete, stone.colour}, steeple+m*8/10, steeple+m*8/10, belfry, belfry+m*7/10).move(0, front)
	p.box(roof, steeple*9/10, steeple*9/10, belfry+m*7/10, h).taper(0, 0).move(0, front)
	p.ruin(stone.colour, 4)
}

// barn has a gambrel roof.
func (p *plan) barn() {
	w, h, l := p.width, p.height, p.length
	walls, roof := finish{Planks, p.pick(boards)}, finish{Corrugated, Colour{104, 106, 108}}
	eaves, knee := h*45/100, h*80/100
	p.walls(walls, w, l, eaves)
	p.box(walls, w, l, eaves, knee-m/4).taper(w*6/10, l)
	p.box(roof, w+m, l-m/4, eaves-m/4, knee).taper(w*64/100, l)
	p.box(roof, w*64/100, l+m/2, knee, h).taper(0, l+m/2)
	p.walls(finish{Planks, Colour{176, 170, 156}}, w*36/100, l+m/3, eaves*9/10)
	p.ruin(walls.colour, 2)
}
