package voxelspace

// lay spreads the wisps over some rows of the scene. Between four that lie on one surface it blends. At the edge of
// something solid a pixel takes the one that is most like it in depth, so a machine's outline stays sharp in smoke.
func (s *smoke) lay(top, bottom int) {
	if s.rows == 0 {
		return
	}
	for j := top / s.step; j*s.step < bottom; j++ {
		upper, lower := s.wisps[j*s.columns:][:s.columns], s.wisps[(j+1)*s.columns:][:s.columns]
		from, to := min(s.extents[j].left, s.extents[j+1].left), max(s.extents[j].right, s.extents[j+1].right)
		y0, y1 := max(top, j*s.step), min(bottom, (j+1)*s.step)
		for i := max(from-1, 0); i < to && i*s.step < s.view.width; i++ {
			corners := [4]*wisp{&upper[i], &upper[i+1], &lower[i], &lower[i+1]}
			if upper[i].ink|upper[i+1].ink|lower[i].ink|lower[i+1].ink != 0 {
				s.laySquare(&corners, i*s.step, y0, y1, y0-j*s.step)
			}
		}
	}
}

// laySquare starts so many rows below its upper corners.
func (s *smoke) laySquare(corners *[4]*wisp, x, top, bottom, down int) {
	v, a, b, c, d := s.view, corners[0], corners[1], corners[2], corners[3]
	front := greater(greater(a.front, b.front), greater(c.front, d.front))
	edge := differ(a, d) || differ(b, c)
	width, per := min(s.step, v.width-x), uint64(whole/s.step)
	for y := top; y < bottom; y, down = y+1, down+1 {
		row, nearness := v.colour[y*v.width+x:][:width], v.nearness[y*v.width+x:][:width]
		lower := uint64(down) * per
		west, east := (a.ink*(whole-lower)+c.ink*lower)>>8&evenBytes, (b.ink*(whole-lower)+d.ink*lower)>>8&evenBytes
		sums, stride := west*whole+0x0080_0080_0080_0080, (east-west)*per
		for i, near := range nearness {
			ink := sums >> 8 & evenBytes
			if sums += stride; near > front {
				continue
			}
			if edge {
				ink = likest(corners, near).ink
			}
			const carries = 0x0100_0100_0100_0100
			sum := ink + dimmed(row[i], ink>>48)
			sum = (sum | sum&carries>>8*0xFF) & evenBytes
			row[i] = pixel(sum|sum>>24) | opaque
		}
	}
}

// differ reports whether two wisps are unlike because they end on different things.
func differ(a, b *wisp) bool {
	const alike = 12 // out of 255
	return abs(a.solid-b.solid) > 0.06*(a.solid+b.solid) &&
		(a.alpha()-b.alpha()+alike > 2*alike || a.ink&0xFF-b.ink&0xFF+alike > 2*alike)
}

func likest(corners *[4]*wisp, nearness float32) *wisp {
	best := corners[0]
	for _, w := range corners[1:] {
		if abs(w.solid-nearness) < abs(best.solid-nearness) {
			best = w
		}
	}
	return best
}
