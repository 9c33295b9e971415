package world

import "voxelstrike/fixed"

// Trace finds where a segment first meets the ground, as a share of its length. It looks at the
// ground once for each cell crossed, and only in blocks whose ceiling the segment is under.
func (l *Land) Trace(from, to fixed.Vec3) (share fixed.Num, hit bool) {
	path := to.Sub(from)
	steps := max(path.X.Abs(), path.Z.Abs()).Floor() + 1
	stride := fixed.Vec3{X: path.X / fixed.Num(steps), Y: path.Y / fixed.Num(steps), Z: path.Z / fixed.Num(steps)}
	at := func(step int) fixed.Vec3 {
		n := fixed.Num(step)
		return fixed.Vec3{X: from.X + stride.X*n, Y: from.Y + stride.Y*n, Z: from.Z + stride.Z*n}
	}
	for step := 0; step <= steps; {
		p := at(step)
		last := min(step+min(stepsInBlock(p.X, stride.X), stepsInBlock(p.Z, stride.Z)), steps)
		ceiling := l.Ceiling(p.X, p.Z)
		if min(p.Y, at(last).Y) > ceiling {
			step = last + 1
			continue
		}
		for ; step <= last; step++ {
			if p = at(step); p.Y > ceiling || l.clearance(p) > 0 {
				continue
			}
			if step == 0 {
				return 0, true
			}
			above, below := l.clearance(at(step-1)), l.clearance(p)
			return (fixed.Int(step-1) + above.Div(above-below)) / fixed.Num(steps), true
		}
	}
	return 0, false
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
