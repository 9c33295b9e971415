package motion

import "voxelstrike/fixed"

// detours are the headings that a ground unit tries, in order, as twelfths of a
// turn from the one it wants.
var detours = [...]fixed.Num{0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6}

// RouteOverland returns the heading nearest to wanted that is free of walls, deep
// water and steep ground or, failing that, the least bad.
func (m Machine) RouteOverland(wanted fixed.Angle) fixed.Angle {
	// Trying first the side it already faces keeps it from dithering before a wall.
	step := fixed.Turn / 12
	if fixed.WrapAngle(m.Attitude.Yaw()-wanted) < 0 {
		step = -step
	}
	m.GatherWalls(lookStrides * lookStride)
	gentlest, least := wanted, fixed.Max
	for _, detour := range detours {
		heading := fixed.WrapAngle(wanted + detour*step)
		grade := m.hazardAlong(heading)
		if grade <= m.Vehicle.MaxGrade {
			return heading
		}
		if grade < least {
			gentlest, least = heading, grade
		}
	}
	return gentlest
}

// A driver looks ahead in strides that are shorter than a tank is wide.
const (
	lookStrides              = 6
	lookStride  fixed.Metres = 4 * fixed.One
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
