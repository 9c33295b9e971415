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
		structure.Glass:      {cellM: spot{2.4, 3.5}, width: 0.92, foot: 0.2, head: 1, tone: 2, variety: 1.2, pane: grey(0.04), lit: 0.22, flatRoof: true},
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
	w.mean = w.panes[0].towards(w.panes[1], whole/3).towards(w.panes[3], w.lit)
	f.colour = f.colour.towards(w.mean, uint32(whole*look.width*(look.head-look.foot)))
	const leastCellPx, leastRoomPx, mostRooms = 1.7, 2.4, 8
	cellM := look.cellM
	if look.lit > 0 && s.light.night > 0.3 {
		// Far off, stretches of floor shine in the place of rooms.
		acrossPxPerM := pxPerM * abs(normal.dot(s.toward))
		for cellM.x*acrossPxPerM < leastRoomPx && cellM.x < mostRooms*look.cellM.x {
			cellM.x *= 2
		}
		for cellM.y*pxPerM < leastRoomPx && cellM.y < mostRooms/2*look.cellM.y {
			cellM.y *= 2
		}
	}
	if greater(cellM.x, cellM.y)*pxPerM >= leastCellPx {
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
		light, sheen, w.lit = light.towards(around, 0.89), sheen.scaled(0.8), uint32(look.lit*whole)
	}
	pane := look.pane.along(k.albedo, look.tone).times(light)
	w.panes[0], w.panes[1] = s.shown(pane.plus(sheen)), s.shown(sheen.along(pane, look.variety))
	w.panes[2], w.panes[3] = w.panes[0], w.panes[0]
	if look.lit > 0 && s.light.night > 0 {
		w.panes[3] = s.shown(pane.along(lamplight, 0.85*s.light.night))
	}
	return w
}
