package world

import "voxelstrike/fixed"

// Trace finds where a segment first meets the land, the water or a structure, as a share of its
// length. It looks at the land once for each cell crossed, and only in blocks whose bounds the segment
// is under.
func (l *Land) Trace(from, to fixed.Vec3) (share fixed.Num, hit bool) { return l.trace(from, to, true) }

// TraceStructures is Trace through land and water, which it never looks at.
func (l *Land) TraceStructures(from, to fixed.Vec3) (share fixed.Num, hit bool) {
	return l.trace(from, to, false)
}

func (l *Land) trace(from, to fixed.Vec3, solidLand bool) (share fixed.Num, hit bool) {
	path := to.Sub(from)
	steps := max(path.X.Abs(), path.Z.Abs()).Floor() + 1
	w := walk{from, fixed.Vec3{X: path.X / fixed.Num(steps), Y: path.Y / fixed.Num(steps), Z: path.Z / fixed.Num(steps)}}
	share = fixed.Max
	for step, last := 0, 0; step <= steps && fixed.Int(step-1)/fixed.Num(steps) < share; step = last + 1 {
		p := w.at(step)
		last = min(step+min(stepsInBlock(p.X, w.stride.X), stepsInBlock(p.Z, w.stride.Z)), steps)
		bounds := *l.blockAt(p.X, p.Z)
		lowest := min(p.Y, w.at(last).Y)
		if lowest-w.stride.Y.Abs() <= bounds.roof.Metres() {
			share = min(share, l.lotAt(p.X, p.Z).enter(from, to))
		}
		if solidLand && lowest <= bounds.ceiling.Metres() {
			if strides, met := l.meet(&w, step, last, bounds.ceiling.Metres()); met {
				share = min(share, strides/fixed.Num(steps))
			}
		}
	}
	if share == fixed.Max {
		return 0, false
	}
	return share, true
}

// walk is a segment in strides of at most a cell.
type walk struct{ from, stride fixed.Vec3 }

func (w *walk) at(step int) fixed.Vec3 {
	n := fixed.Num(step)
	return fixed.Vec3{X: w.from.X + w.stride.X*n, Y: w.from.Y + w.stride.Y*n, Z: w.from.Z + w.stride.Z*n}
}

// meet finds after how many strides a stretch of a walk goes under the land.
func (l *Land) meet(w *walk, first, last int, ceiling fixed.Num) (strides fixed.Num, met bool) {
	lid := l.lidAt(w.at(first).X, w.at(first).Z)
	for step := first; step <= last; step++ {
		p := w.at(step)
		if lid != nil {
			if room := p.Y - (lid.at(p.X, p.Z) + lid.rim).Metres(); room > 0 {
				// No stride can use up more of that room than the lid's slope both ways and its own descent.
				step += int(max(room-2*lidRounding.Metres(), 0) / (2*lid.steepest.Metres() - min(w.stride.Y, 0)))
				continue
			}
		}
		if p.Y > ceiling || l.clearance(p) > 0 {
			continue
		}
		if step == 0 {
			return 0, true
		}
		above, below := max(l.clearance(w.at(step-1)), 1), l.clearance(p)
		return fixed.Int(step-1) + above.Div(above-below), true
	}
	return 0, false
}

// enter is the share of a segment at which it first enters one of the lot's structures, or fixed.Max.
func (lot *lot) enter(from, to fixed.Vec3) fixed.Num {
	first := fixed.Max
	for i := range lot.structures {
		if share, hit := lot.structures[i].Enter(from, to); hit {
			first = min(first, share)
		}
	}
	return first
}

func (l *Land) clearance(p fixed.Vec3) fixed.Num { return p.Y - l.Height(p.X, p.Z) }

// stepsInBlock is how many strides along one axis stay inside the block that holds the start.
func stepsInBlock(start, stride fixed.Num) int {
	const side = BlockM * fixed.One
	room := start & (side - 1)
	if stride >= 0 {
		room = side - 1 - room
	}
	return int(room / max(stride.Abs(), 1))
}
