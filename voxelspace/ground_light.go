package voxelspace

// findSun carries on from the last run's share if this one joins it, and gives its own last. The sample beyond a run
// is on the land only if that goes on.
func (g *ground) findSun(b *brush, r *run, before float32, joins, goesOn bool) float32 {
	last := r.samples - 2
	if goesOn {
		last++
	}
	end := g.light.sunAt(b.points[last])
	switch {
	case joins:
		r.sun = before
	case len(r.colour) > runPx/4:
		r.sun = g.light.sunAt(b.points[0])
	default:
		r.sun = end
	}
	r.sunPerSample = (end - r.sun) / float32(r.samples-1)
	return end
}

func (g *ground) findAir(held *heldAir, r *run, nearness float32, x, y int) {
	const nearSun, spanPx = 0.88, runPx + mostApartPx // the first is a cosine
	if y >= held.untilRow || !alike(nearness, held.nearness, runLikeness/4) {
		*held = heldAir{veil: g.air.to(r.along.scaled(r.distanceM)), nearness: nearness, untilRow: y + airRows}
		if r.along.dot(g.light.sun) > nearSun && held.through.y < 0.98 {
			glowAt := func(x int) vec {
				return g.air.to(g.view.ray(float32(x), float32(y)+0.5).unit().scaled(r.distanceM)).glow
			}
			held.glow = glowAt(x &^ (runPx - 1))
			held.glowPerPx = glowAt(x&^(runPx-1) + spanPx).minus(held.glow).scaled(1.0 / spanPx)
		}
	}
	r.air = veil{held.glow.along(held.glowPerPx, float32(x%runPx)), held.through}
	r.glowPerSample = held.glowPerPx.scaled(float32(int(1) << r.apartBits))
}

// extent gives a point in a run, and a distance from it that holds all the rest.
func (b *brush) extent(r *run) (middle vec, lengthM float32) {
	return b.points[r.samples/2], b.points[r.samples-1].minus(b.points[0]).length()
}

// sortLamps lights the whole run alike with the lamps that are far larger than it.
func (g *ground) sortLamps(b *brush, r *run) {
	const large = 60 // times the run's length
	b.near, r.ambient = b.near[:0], g.light.skylight
	if len(b.lamps) == 0 {
		return
	}
	middle, lengthM := b.extent(r)
	for i := range b.lamps {
		switch to, reachM := b.lamps[i].at.minus(middle), b.lamps[i].radiusM+lengthM; {
		case to.dot(to) > reachM*reachM:
		case reachM > large*lengthM:
			r.ambient = r.ambient.plus(lampsOn(b.lamps[i:i+1], middle, vec{0, 1, 0}))
		default:
			b.near = append(b.near, b.lamps[i])
		}
	}
}
