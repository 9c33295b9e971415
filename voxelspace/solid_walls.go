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
		blurX, blurY := smoothstep(0.35, 0.65, wide), smoothstep(0.35, 0.65, high)
		if blurX == 1 && blurY == 1 {
			continue
		}
		panes := w.panes
		for i := range panes {
			panes[i] = panes[i].towards(w.mean, uint32(whole*smoothstep(0.5, 1, greater(wide, high))))
		}
		perWide, perHigh, leastX, leastY := 1/wide, 1/high, 2*w.half.x*blurX, 2*w.half.y*blurY
		for x := left; x < right; x++ {
			if n := stepped(atRow, f.nearness.perX, x); n == nearness[x] {
				aheadM = 1 / n
				across, up := stepped(acrossAt, w.across.perX, x)*aheadM, stepped(upAt, w.up.perX, x)*aheadM
				column, row := int32(across), int32(up)
				inX := leastX + (1-blurX)*clamp((w.half.x-abs(across-float32(column)-w.pane.x))*perWide+0.5, 0, 1)
				inY := leastY + (1-blurY)*clamp((w.half.y-abs(up-float32(row)-w.pane.y))*perHigh+0.5, 0, 1)
				if colours[x] = w.ground; inX*inY > 0 && up < w.rows {
					colours[x] = w.ground.towards(panes[w.paneOf(column, row)], uint32(whole*inX*inY))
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
