package voxelspace

import "voxelstrike/world/structure"

// facade is a pattern of structure_facade.glsl, brought down to a grid of cells with a pane in each.
type facade struct {
	cellM             spot
	width, foot, head float32 // of a pane, as shares of its cell
	upToM             float32 // over the ground, where panes end; 0 is the top
	tone, variety     float32 // a pane is the wall's colour times tone, and every other one is that times variety
	pane              vec     // and this is added to it
	lit               float32 // the share of the panes that have a lamp behind them; any makes them glass
	flatRoof          bool
}

var (
	windowTint, whitewash = vec{0.084, 0.12, 0.156}, vec{0.44, 0.44, 0.42}
	lamplight             = vec{1, 0.68, 0.34}

	roadway = facade{cellM: spot{endless, 8}, width: 0.03, foot: 0.3, head: 0.7, variety: 1, pane: whitewash}
	facades = [...]facade{
		structure.Concrete:   {cellM: spot{4, 2}, width: 0.95, foot: 0.04, head: 0.96, tone: 1.1, variety: 0.9},
		structure.Cottage:    {cellM: spot{3.3, 2.9}, width: 0.36, foot: 0.34, head: 0.78, upToM: 5.8, variety: 1.6, pane: windowTint, lit: 0.4, flatRoof: true},
		structure.Brick:      {cellM: spot{3, 3.5}, width: 0.42, foot: 0.26, head: 0.8, variety: 1.8, pane: windowTint, lit: 0.3, flatRoof: true},
		structure.Flats:      {cellM: spot{3.8, 3.5}, width: 0.6, foot: 0.26, head: 0.8, variety: 1.8, pane: windowTint, lit: 0.3, flatRoof: true},
		structure.Ribbon:     {cellM: spot{2, 3.5}, width: 0.94, foot: 0.3, head: 0.82, variety: 1.4, pane: windowTint.scaled(1.2), lit: 0.3, flatRoof: true},
		structure.Piers:      {cellM: spot{4, 3.5}, width: 0.56, foot: 0.08, head: 0.92, variety: 1.6, pane: windowTint, lit: 0.3, flatRoof: true},
		structure.Glass:      {cellM: spot{2.4, 3.5}, width: 0.92, foot: 0.2, head: 1, tone: 1.6, variety: 1.2, pane: grey(0.04), lit: 0.22, flatRoof: true},
		structure.Stone:      {cellM: spot{5, 8}, width: 0.28, foot: 0.3, head: 0.8, variety: 1, pane: vec{0.04, 0.05, 0.09}, lit: 0.6, flatRoof: true},
		structure.Tiles:      {cellM: spot{0.9, 0.45}, width: 1, foot: 0, head: 0.75, tone: 1.2, variety: 0.85, flatRoof: true},
		structure.Corrugated: {cellM: spot{0.7, 2.4}, width: 0.6, foot: 0, head: 1, tone: 1.2, variety: 0.92},
		structure.Depot:      {cellM: spot{10, 4.4}, width: 0.44, foot: 0, head: 1, upToM: 4.4, variety: 0.8, pane: vec{0.11, 0.12, 0.13}},
		structure.Planks:     {cellM: spot{0.5, 5}, width: 0.85, foot: 0.01, head: 0.99, tone: 1.15, variety: 0.75},
		structure.Hazard:     {cellM: spot{1.4, 1.4}, width: 0.5, foot: 0, head: 1, variety: 1, pane: grey(0.02)},
		structure.Bands:      {cellM: spot{endless, 10}, width: 1, foot: 0, head: 0.5, variety: 1, pane: whitewash},
		structure.Cargo:      {cellM: spot{12, 2.6}, width: 0.97, foot: 0.04, head: 0.96},
		structure.Lookout:    {cellM: spot{1.8, endless}, width: 0.9, foot: 0.3, head: 0.85, variety: 1, pane: windowTint.scaled(1.3), lit: 0.9, flatRoof: true},
		structure.Debris:     {cellM: spot{2.4, 1.3}, width: 0.8, foot: 0.12, head: 0.9, tone: 1.7, variety: 0.4},
	}
	cargoLiveries = [4]vec{{0.33, 0.05, 0.03}, {0.03, 0.11, 0.28}, {0.45, 0.19, 0.03}, {0.3, 0.32, 0.3}}
)

// wall is a facade on one facet.
type wall struct {
	across, up ramp // in cells, times nearness
	pane, half spot // the middle of a pane in its cell, and half its size
	rows       float32
	ground     pixel
	panes      [4]pixel // the last is for the lit share
	lit, seed  uint32   // the first is out of whole
}

const topFace = 3

// paintBlock colours a face of a block, and gives it a wall if its pattern can be made out.
func (s *sheet) paintBlock(f *facet, h *hull, k *block, face int, normal vec, style uint32, pxPerM float32) {
	a, _, c, _ := h.face(face)
	look, albedo, light := &facades[int(k.facade)%len(facades)], k.albedo, s.matt(a.at.towards(c.at, 0.5), normal)
	switch level := face/2 == 1; {
	case k.facade == structure.Lamp:
		light, look = light.plus(lamplight.scaled((1+12*s.light.night)/structurePaint)), nil
	case face == topFace && k.facade == structure.Road:
		albedo, look = vec{0.046, 0.046, 0.052}, &roadway
	case face == topFace && look.flatRoof:
		albedo, look = vec{0.07, 0.07, 0.08}.towards(vec{0.21, 0.19, 0.16}, float32(style&7)/7), nil
	case k.facade == structure.Road:
		albedo, look = albedo.scaled(0.6), nil
	case look.width == 0, level && (look.upToM > 0 || look.lit > 0 || k.facade == structure.Bands):
		look = nil
	case k.facade == structure.Glass, k.facade == structure.Debris, k.facade == structure.Cargo:
		albedo = albedo.scaled(0.5)
	}
	if f.colour = s.shown(albedo.times(light)); look == nil {
		return
	}
	w := s.wallOf(look, k, light, normal)
	w.ground, w.seed = f.colour, style+uint32(face)
	pane, cover := w.panes[0].towards(w.panes[1], whole/3).towards(w.panes[3], w.lit), uint32(whole*look.width*(look.head-look.foot))
	f.colour = f.colour.towards(pane, cover)
	const leastCellPx, roomsInStretch = 2, 3
	cellM := look.cellM
	if lesser(cellM.x, cellM.y)*pxPerM < leastCellPx && look.lit > 0 && s.light.night > 0.3 {
		// Far off, stretches of floor shine in the place of rooms.
		cellM = spot{cellM.x * roomsInStretch, cellM.y * roomsInStretch}
		w.panes[3] = w.panes[0].towards(w.panes[3], whole*7/10)
	}
	if lesser(cellM.x, cellM.y)*pxPerM >= leastCellPx {
		w.fit(s.view, f, h, k, face, look, cellM)
		f.fill, f.detail, s.walls = facadeFill, int32(len(s.walls)), append(s.walls, w)
	}
}

// wallOf lights a facade's panes. Glass is a tinted mirror.
func (s *sheet) wallOf(look *facade, k *block, light, normal vec) wall {
	w := wall{pane: spot{0.5, (look.foot + look.head) / 2}, half: spot{look.width / 2, (look.head - look.foot) / 2}, lit: whole / 4}
	if k.facade == structure.Cargo {
		for i, livery := range cargoLiveries {
			w.panes[i] = s.shown(livery.times(light))
		}
		return w
	}
	var sheen vec
	if look.lit > 0 {
		var around vec
		sheen, around = s.sheen(normal, 1)
		light, sheen, w.lit = light.towards(around, 0.89), sheen.scaled(0.5), uint32(look.lit*whole)
	}
	pane := look.pane.along(k.albedo, look.tone).times(light)
	w.panes[0], w.panes[1] = s.shown(pane.plus(sheen)), s.shown(sheen.along(pane, look.variety))
	w.panes[2], w.panes[3] = w.panes[0], w.panes[0]
	if look.lit > 0 && s.light.night > 0 {
		w.panes[3] = s.shown(pane.along(lamplight, 1.1*s.light.night))
	}
	return w
}

// fit lays a whole number of cells across a face. An upright one's rows are counted from the ground.
func (w *wall) fit(v *view, f *facet, h *hull, k *block, face int, look *facade, cellM spot) {
	// For each face: a corner, the one across from it, and the one above or along from it.
	ends := [6][3]uint8{{0, 4, 2}, {1, 5, 3}, {0, 1, 4}, {2, 3, 6}, {0, 1, 2}, {4, 5, 6}}[face]
	origin := h[ends[0]].at
	across, up := h[ends[1]].at.minus(origin), h[ends[2]].at.minus(origin)
	widthM := across.length()
	across = across.scaled(1 / widthM)
	if face/2 != 1 && k.slope != 0 {
		up = vec{y: up.y}
	} else {
		up = up.along(across, -up.dot(across))
	}
	heightM, footM := up.length(), k.offset.y
	if cellM.y == endless {
		cellM.y, footM = heightM, 0
	} else if face/2 == 1 {
		footM = 0
	}
	w.rows = endless
	if look.upToM > 0 {
		w.rows = look.upToM / cellM.y
	} else if look.lit > 0 {
		w.rows = greater(float32(int((footM+heightM)/cellM.y+1-look.head)), 1)
	}
	counted := func(perM vec, first float32) ramp {
		r, shift := v.rampOf(perM), first-perM.dot(origin)
		return ramp{r.perX + shift*f.nearness.perX, r.perY + shift*f.nearness.perY, r.first + shift*f.nearness.first}
	}
	w.across = counted(across.scaled(greater(float32(int(widthM/cellM.x+0.5)), 1)/widthM), cellsBelow)
	w.up, w.rows = counted(up.scaled(1/(heightM*cellM.y)), footM/cellM.y+cellsBelow), w.rows+cellsBelow
}

// cellsBelow is added to the count of cells each way, which keeps it positive.
const cellsBelow = 64

// paintWall averages the pattern over each pixel, so that it melts into the facet's own colour with distance.
func (c *scanner) paintWall(p *facetRun) {
	const stretchPx = 32 // over which a pixel is taken to stay the same size
	f, w := p.facet, &p.sheet.walls[p.facet.detail]
	nearness, colours := c.view.nearnessRow(p.y)[:p.right], c.view.row(p.y)[:p.right]
	atRow, acrossAt, upAt := f.nearness.atRow(p.y), w.across.atRow(p.y), w.up.atRow(p.y)
	for left := p.left; left < p.right; left += stretchPx {
		right := min(left+stretchPx, p.right)
		middle := (left + right) / 2
		aheadM := 1 / stepped(atRow, f.nearness.perX, middle)
		cellsInPixel := func(r ramp, at float32) float32 {
			cells := stepped(at, r.perX, middle) * aheadM
			return (abs(r.perX-cells*f.nearness.perX)+abs(r.perY-cells*f.nearness.perY))*aheadM + 1e-4
		}
		wide, high := cellsInPixel(w.across, acrossAt), cellsInPixel(w.up, upAt)
		contrast := uint32(whole * fall(0.3, 0.6, greater(wide, high)))
		if contrast == 0 {
			continue
		}
		ground, panes := f.colour.towards(w.ground, contrast), w.panes
		for i := range panes {
			panes[i] = f.colour.towards(panes[i], contrast)
		}
		perWide, perHigh := 1/wide, 1/high
		for x := left; x < right; x++ {
			if n := stepped(atRow, f.nearness.perX, x); n == nearness[x] {
				aheadM = 1 / n
				across, up := stepped(acrossAt, w.across.perX, x)*aheadM, stepped(upAt, w.up.perX, x)*aheadM
				column, row := int32(across), int32(up)
				inX := (w.half.x-abs(across-float32(column)-w.pane.x))*perWide + 0.5
				inY := (w.half.y-abs(up-float32(row)-w.pane.y))*perHigh + 0.5
				if colours[x] = ground; inX > 0 && inY > 0 && up < w.rows {
					colours[x] = ground.towards(panes[w.paneOf(column, row)], uint32(whole*lesser(inX, 1)*lesser(inY, 1)))
				}
			}
		}
	}
}

func (w *wall) paneOf(column, row int32) uint32 {
	luck := scramble(uint32(column+4099*row) + w.seed<<16)
	if luck%whole < w.lit {
		return 3
	}
	return luck >> 16 * 3 >> 16
}
