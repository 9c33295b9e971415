package voxelspace

// column follows one column from its foot up and from near to far, so whatever it has filled hides all that is
// left. It works in its own upright plane, with the eye at the origin.
type column struct {
	east, south float32 // a unit vector along it
	// The ray of the lowest pixel that is not yet filled, and what each pixel adds to that.
	run, rise, runPerPx, risePerPx float64
	lastM, lastY                   float64   // the last point of the land
	unfilled                       []float32 // nearness; what the march leaves of it is sky
	enterM, leaveM                 float32   // where it is within the land's edges
	joined                         bool      // no stretch has been skipped since that point
}

// profile is the land along one stretch of a column.
type profile struct {
	flatM, heightsM, coarseM [stretchSteps + 1]float32
	spans                    [stretchSteps + 1]classicSpan
}

// aim takes the rays through the first and the last of some pixels.
func (c *column) aim(foot, head vec, nearness []float32) {
	flat := vec{foot.x + head.x + 1e-12, 0, foot.z + head.z}.unit()
	perPx := 1 / float64(max(len(nearness)-1, 1))
	c.east, c.south, c.unfilled = flat.x, flat.z, nearness
	c.run, c.rise = float64(foot.dot(flat)), float64(foot.y)
	c.runPerPx, c.risePerPx = (float64(head.dot(flat))-c.run)*perPx, (float64(head.y)-c.rise)*perPx
}

// begin starts at the eye, or where the column comes to the land's edge.
func (c *column) begin(l *land, eyeM, groundM float32) {
	const least = 1e-20 // so that due north is no special case
	perEast, perSouth := 1/(c.east+least), 1/(c.south+least)
	west, east, north, south := l.westM*perEast, l.eastM*perEast, l.northM*perSouth, l.southM*perSouth
	c.enterM, c.leaveM = max(min(west, east), min(north, south), 0), min(max(west, east), max(north, south))
	c.lastM, c.lastY, c.joined = 0, float64(min(groundM-eyeM, -0.01)), c.enterM == 0
	if c.enterM >= c.leaveM {
		c.leaveM = 0
	} else if !c.joined {
		c.passUnder(float64(c.enterM), float64(l.floorM-eyeM))
	}
}

// hidden reports whether the lowest unfilled ray passes over a height all along a stretch.
func (c *column) hidden(y float32, s *stretch) bool {
	return float64(y)*c.run <= c.rise*s.firstM && float64(y)*c.run <= c.rise*s.lastM
}

// ended reports whether nothing from a stretch on can show, if no land is over some height.
func (c *column) ended(topY float32, s *stretch) bool {
	return len(c.unfilled) == 0 || float32(s.firstM) >= c.leaveM || c.rise >= 0 && c.hidden(topY, s)
}

// reach gives the distances at which a stretch has to be sampled, or none if its peak is hidden.
func (c *column) reach(s *stretch, flatM []float32, p *profile, eyeM float32) []float32 {
	const underAllM = 20_000
	if float32(s.lastM) <= c.enterM || c.hidden(s.peak(c.east, c.south)-eyeM, s) {
		c.joined = false
		return nil
	}
	if float32(s.firstM) < c.enterM || float32(s.lastM) > c.leaveM {
		for i, atM := range flatM {
			p.flatM[i] = clamp(atM, c.enterM, c.leaveM)
		}
		flatM = p.flatM[:len(flatM)]
	}
	if c.joined {
		return flatM[1:]
	}
	c.lastM, c.lastY, c.joined = float64(flatM[0]), -float64(eyeM)-underAllM, true
	return flatM
}

// passUnder leaves as sky the pixels whose rays go under a point.
func (c *column) passUnder(flatM, y float64) {
	for len(c.unfilled) > 0 && y*c.run > flatM*c.rise {
		c.unfilled[0], c.unfilled = 0, c.unfilled[1:]
		c.run, c.rise = c.run+c.runPerPx, c.rise+c.risePerPx
	}
}

// peak bounds the land under the stretch, in metres over the sea.
func (s *stretch) peak(east, south float32) float32 {
	east, south = east*s.middleM, south*s.middleM
	peak := s.window.peakOver(s.window.place(east, south))
	if s.next != nil {
		peak = max(peak, s.next.peakOver(s.next.place(east, south)))
	}
	return float32(peak) * metresPerHeight
}

// cross fills the pixels that see a stretch.
func (c *column) cross(s *stretch, flatM []float32, p *profile, eyeM float32) {
	c.sample(s, flatM, p)
	c.fill(flatM, p, eyeM)
}

// sample reads a stretch's heights before any is tested, so that no read waits on a mispredicted branch.
func (c *column) sample(s *stretch, flatM []float32, p *profile) {
	heightsM := p.heightsM[:len(flatM)]
	s.window.heightsAlong(c.east, c.south, s.sharp, flatM, heightsM)
	if s.next == nil {
		return
	}
	coarseM := p.coarseM[:len(flatM)]
	s.next.heightsAlong(c.east, c.south, 2*s.sharp, flatM, coarseM)
	for i, atM := range flatM {
		heightsM[i] = mix(heightsM[i], coarseM[i], clamp(s.nextShare+(atM-float32(s.firstM))*s.nextPerM, 0, 1))
	}
}

// fill joins the points of the land with straight lines, and gives each pixel that sees one its exact nearness.
func (c *column) fill(flatM []float32, p *profile, eyeM float32) {
	run, rise, runPerPx, risePerPx, lastM, lastY := c.run, c.rise, c.runPerPx, c.risePerPx, c.lastM, c.lastY
	nearness, heightsM, filled := c.unfilled, p.heightsM[:len(flatM)], 0
	for i := range flatM {
		atM, y := float64(flatM[i]), float64(heightsM[i]-eyeM)
		if y*run > atM*rise {
			perArea := 1 / (lastY*atM - y*lastM)
			byRun, byRise := (lastY-y)*perArea, (atM-lastM)*perArea
			for uint(filled) < uint(len(nearness)) {
				nearness[filled] = float32(byRun*run + byRise*rise)
				filled++
				if run, rise = run+runPerPx, rise+risePerPx; y*run <= atM*rise {
					break
				}
			}
		}
		lastM, lastY = atM, y
	}
	c.run, c.rise, c.lastM, c.lastY, c.unfilled = run, rise, lastM, lastY, nearness[filled:]
}

// heightsAlong samples the window at some distances one way. Where steps are longer than a cell they could pass
// through the slope of a wall or a tower and miss its top, so a sharp edge is as high as its tallest corner.
func (w *window) heightsAlong(east, south float32, sharp int, flatM, heightsM []float32) {
	east, south, heightsM = east*w.perMX, south*w.perMZ, heightsM[:len(flatM)]
	for i, atM := range flatM {
		x, z := w.eyeX+int(east*atM), w.eyeZ+int(south*atM)
		nw, ne, sw, se := w.corners(x, z)
		h := bilinear(nw, ne, sw, se, x, z)
		if uint(nw-se+sharp) > 2*uint(sharp) || uint(ne-sw+sharp) > 2*uint(sharp) {
			h = max(nw, ne, sw, se)
		}
		heightsM[i] = float32(h) * metresPerHeight
	}
}
