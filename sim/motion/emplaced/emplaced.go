// Package emplaced seats emplacements. One keeps its place on the map and its heading for good, and only settles as
// the ground is dug from under it.
package emplaced

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// Footing is how an emplacement moves. It has no state of its own.
type Footing struct{}

// Place implements [motion.Mover]. It wants dry ground that is clear of structures and within its vehicle's grade.
func (Footing) Place(m motion.Machine, _ fixed.Metres) bool {
	site, found := m.Nearest(m.Position, func(site fixed.Vec3) bool {
		lie := lieAt(m, site)
		m.Structures = m.Land.Standing(m.Structures[:0], site, 2*m.Vehicle.Bumper.Radius)
		return !lie.wet && len(m.Structures) == 0 && fixed.Hypot(lie.ahead, lie.right) <= m.Vehicle.MaxGrade
	})
	m.Position = site
	lie := lieAt(m, site)
	m.Position.Y, m.Attitude = lie.height, lie.attitude(m.Attitude.Yaw())
	return found
}

// Move implements [motion.Mover].
func (Footing) Move(m motion.Machine) motion.Outcome {
	const dozeTicks = 15 // one at rest looks this often at whether the ground is there
	m.Velocity, m.Spin = fixed.Vec3{}, fixed.Vec3{}
	if m.Height == 0 && m.Turn(dozeTicks) != 0 {
		return motion.Outcome{}
	}
	lie := lieAt(m, m.Position)
	if gap := lie.height - m.Position.Y; gap.Abs() > firm || m.Height > 0 {
		m.Position.Y += motion.Slew(gap, m.Vehicle.Emplacement.Settling)
		m.Height = max(m.Position.Y-lie.height, 0)
		m.Attitude = lie.leaning(m.Attitude)
	}
	return motion.Outcome{}
}

// Route implements [motion.Mover].
func (Footing) Route(_ motion.Machine, wanted fixed.Angle) fixed.Angle { return wanted }

// Steer implements [motion.Mover].
func (Footing) Steer(_ motion.Machine, in pilot.Input, _ fixed.Angle, _ fixed.Num) pilot.Input {
	return in
}

// firm is how much ground may go from under it before it stirs.
const firm fixed.Metres = fixed.One / 16

// lie is the ground under the rim of an emplacement: its mean height, and its rise over run along the body and across it.
type lie struct {
	height       fixed.Metres
	ahead, right fixed.Num
	wet          bool
}

func lieAt(m motion.Machine, site fixed.Vec3) (l lie) {
	ahead, right := motion.Compass(m.Attitude.Yaw())
	radius := m.Vehicle.Bumper.Radius
	bed := func(way fixed.Vec3, reach fixed.Metres) fixed.Metres {
		under := m.BedAt(site.Add(way.Scale(reach)), false)
		l.height, l.wet = l.height+under.Height/4, l.wet || under.Depth > 0
		return under.Height
	}
	grade := func(way fixed.Vec3) fixed.Num { return (bed(way, radius) - bed(way, -radius)).Div(2 * radius) }
	along, across := grade(ahead), grade(right)
	l.ahead, l.right = along, across
	return l
}

// tilt returns the pitch and the roll that suit the ground, as far as a gun could still be worked.
func (l *lie) tilt() (pitch, roll fixed.Angle) {
	const steepest = fixed.One / 4 // at which an angle is still nearly its tangent
	return l.ahead.Clamp(-steepest, steepest), -l.right.Clamp(-steepest, steepest)
}

func (l *lie) attitude(yaw fixed.Angle) fixed.Quat {
	pitch, roll := l.tilt()
	return fixed.Euler(yaw, pitch, roll)
}

// leaning returns an attitude a tick nearer to the one that suits the ground.
func (l *lie) leaning(from fixed.Quat) fixed.Quat {
	const response fixed.PerSecond = 8 * fixed.One
	pitch, roll := l.tilt()
	return fixed.Euler(from.Yaw(), motion.Ease(from.Pitch(), pitch, response), motion.Ease(from.Roll(), roll, response))
}
