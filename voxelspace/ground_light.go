package voxelspace

// end is the run's last sample that is on the land.
func (r *run) end(b *brush) vec {
	if r.goesOn {
		return b.points[r.samples-1]
	}
	return b.points[r.samples-2]
}

// short reports whether the run may do with what is found at its end.
func (r *run) short() bool { return len(r.colour) <= runPx/4 }

// findSun carries on from the run before, if this one joins it.
func (r *run) findSun(l *light, b *brush) {
	r.sun, r.lastSun = r.lastSun, l.sunAt(r.end(b))
	if !r.joins {
		if r.sun = r.lastSun; !r.short() {
			r.sun = l.sunAt(b.points[0])
		}
	}
	r.sunPerSample = (r.lastSun - r.sun) / float32(r.samples-1)
}

// findAir does the same for the air, which it takes from a row above if that saw much the same.
func (r *run) findAir(a *air, b *brush, held *heldAir, nearness float32, row int) {
	if row >= held.untilRow || !alike(nearness, held.nearness, runLikeness/4) {
		*held = heldAir{a.to(r.end(b)), nearness, row + airRows}
	}
	if r.air, r.lastAir = r.lastAir, held.veil; !r.joins {
		if r.air = r.lastAir; !r.short() {
			r.air = a.to(b.points[0])
		}
	}
	share := 1 / float32(r.samples-1)
	r.airPerSample = veil{r.lastAir.glow.minus(r.air.glow).scaled(share), r.lastAir.through.minus(r.air.through).scaled(share)}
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
