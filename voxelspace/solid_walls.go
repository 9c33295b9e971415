package voxelspace

// wall is a facade on one facet.
type wall struct {
	across, up   ramp // in cells, times nearness
	pane, half   spot // the middle of a pane in its cell, and half its size
	rows         float32
	ground, mean pixel    // between the panes, and of them all
	panes        [4]pixel // the last is for the lit share
	lit, seed    uint32   // the first is out of whole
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
	w.across = counted(across.scaled(greater(float32(int(widthM/cellM.x+0.5)), 1)/widthM), 0)
	w.up = counted(up.scaled(1/(heightM*cellM.y)), footM/cellM.y)
}

// cellWalk follows one axis of a wall's cells along a stretch of pixels, with placeBits of fraction.
type cellWalk struct {
	at, step     int
	middle, half int // of a pane
	sharpness    int // a share out of whole, for each cell from the pane's edge
	even         int // the share that is covered at that edge
	least, most  int // the shares that blur leaves
}

// cellWalkOf takes the cells to run evenly from one pixel to a later one. It also gives how many there are in a pixel.
func cellWalkOf(cells, nearness ramp, y, left, right int, middle, half float32) (b cellWalk, inPixel float32) {
	cellsAt, nearnessAt := cells.atRow(y), nearness.atRow(y)
	aheadM := 1 / stepped(nearnessAt, nearness.perX, left)
	first, last := stepped(cellsAt, cells.perX, left)*aheadM, stepped(cellsAt, cells.perX, right)/stepped(nearnessAt, nearness.perX, right)
	step := (cells.perX - first*nearness.perX) * aheadM
	if right > left {
		step = (last - first) / float32(right-left)
	}
	inPixel = abs(step) + abs(cells.perY-first*nearness.perY)*aheadM + 1e-3
	blur := smoothstep(0.35, 0.65, inPixel)
	least, span := whole*2*half*blur, whole*(1-blur)
	return cellWalk{
		int(first * placeOne), int(step * placeOne), int(middle * placeOne), int(half * placeOne),
		int(span / inPixel), int(least + span/2), int(least), int(least + span),
	}, inPixel
}

// cover is the share of a pixel, out of whole, that lies in a pane.
func (b *cellWalk) cover(at int) int {
	off := at&(placeOne-1) - b.middle
	return min(max((b.half-max(off, -off))*b.sharpness>>placeBits+b.even, b.least), b.most)
}

// paintWall averages the pattern over each pixel, so that it melts into the facet's own colour with distance.
func (c *scanner) paintWall(p *facetRun) {
	const stretchPx = 24 // over which perspective is left out
	f, w := p.facet, &p.sheet.walls[p.facet.detail]
	nearness, colours, atRow := c.view.nearnessRow(p.y)[:p.right], c.view.row(p.y)[:p.right], f.nearness.atRow(p.y)
	ground, perX, top := w.ground, f.nearness.perX, int(lesser(w.rows, 1<<14)*placeOne)
	for left := p.left; left < p.right; left += stretchPx {
		right := min(left+stretchPx, p.right)
		across, wide := cellWalkOf(w.across, f.nearness, p.y, left, right-1, w.pane.x, w.half.x)
		up, high := cellWalkOf(w.up, f.nearness, p.y, left, right-1, w.pane.y, w.half.y)
		if across.sharpness == 0 && up.sharpness == 0 {
			continue
		}
		blur, cell, pane := uint32(whole*smoothstep(0.5, 1, greater(wide, high))), -1, ground
		for x, u, v := left, across.at, up.at; x < right; x, u, v = x+1, u+across.step, v+up.step {
			if stepped(atRow, perX, x) != nearness[x] {
				continue
			}
			share := up.cover(v)
			if colours[x] = ground; share == 0 || v >= top {
				continue
			}
			if now := u>>placeBits + 4099*(v>>placeBits); now != cell {
				cell, pane = now, w.panes[w.paneOf(now)].towards(w.mean, blur)
			}
			colours[x] = ground.towards(pane, uint32(share*across.cover(u))/whole)
		}
	}
}

func (w *wall) paneOf(cell int) uint32 {
	luck := scramble(uint32(cell) + w.seed<<16)
	if luck%whole < w.lit {
		return 3
	}
	return luck >> 16 * 3 >> 16
}
