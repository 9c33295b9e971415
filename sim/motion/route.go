package motion

import "voxelstrike/fixed"

// detours are the nine headings that a ground unit tries, in order, as 24ths of a turn from the one it wants.
var detours = [...]fixed.Num{0, 1, -1, 3, -3, 5, -5, 8, -8}

// RouteOverland returns the heading nearest to wanted that is free of walls, deep water and steep ground. A slope that
// is a little too steep is better than a wide detour.
func (m Machine) RouteOverland(wanted fixed.Angle) fixed.Angle {
	const gradePerDetour = fixed.One / 24
	// Trying first the side it already faces keeps it from dithering before a wall.
	step := fixed.Turn / 24
	if fixed.WrapAngle(m.Attitude.Yaw()-wanted) < 0 {
		step = -step
	}
	m.GatherWalls(LookAhead)
	best, least := wanted, fixed.Max
	for _, detour := range detours {
		price := gradePerDetour * detour.Abs()
		if price >= least {
			break
		}
		heading := fixed.WrapAngle(wanted + detour*step)
		if price += max(m.hazardAlong(heading)-m.Vehicle.MaxGrade, 0); price < least {
			best, least = heading, price
		}
	}
	return best
}

// A driver looks ahead in strides that are shorter than a tank is wide.
const (
	lookStrides              = 6
	lookStride  fixed.Metres = 4 * fixed.One
	// LookAhead is how far that is.
	LookAhead = lookStrides * lookStride
)

// hazardAlong returns the grade on a heading. One of the gathered walls, or deep
// water, counts as a cliff that is steeper the nearer it is.
func (m Machine) hazardAlong(heading fixed.Angle) fixed.Num {
	const cliff = 2 * fixed.One
	vehicle := m.Vehicle
	ahead, _ := Compass(heading)
	at, last := m.Position, m.SupportAt(m.Position)
	afloat, built := last.Depth > vehicle.Ford, last.Built
	for left := fixed.Num(lookStrides); left > 0; left-- {
		at = at.Add(ahead.Scale(lookStride))
		at.Y = max(last.Height, m.GroundUnder(at))
		if m.Overlap(BumperAt(at, vehicle)) > 0 {
			return left * cliff
		}
		if last = m.SupportAt(at); last.Depth > vehicle.Ford && !afloat {
			return left * cliff
		}
		built = built || last.Built
	}
	if built {
		return 0 // decks and rubble are never steep, whatever lies under them
	}
	return m.GradeAlong(m.Position, heading)
}

// GradeAlong returns the steepest rise over run, in any direction, of the ground
// in the next two strides.
func (w *World) GradeAlong(from fixed.Vec3, heading fixed.Angle) fixed.Num {
	const strideMetres = 12
	ahead, right := Compass(heading)
	stride := ahead.Scale(strideMetres * fixed.One)
	near := w.OnGround(from.Add(stride))
	along := max((near.Y - from.Y).Abs(), (w.GroundUnder(near.Add(stride)) - near.Y).Abs())
	across := w.GroundUnder(near.Add(right.Scale(strideMetres*fixed.One))) - near.Y
	return fixed.Hypot(along, across) / strideMetres
}
