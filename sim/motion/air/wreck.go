package air

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/motion"
)

const (
	// A falling wreck winds up at wreckWindUp to wreckSpin radians a second, and is slowed by wreckDrag. On the
	// ground it is stopped by wreckFriction.
	wreckSpin                     = 5 * fixed.One
	wreckWindUp   fixed.PerSecond = fixed.One
	wreckDrag     fixed.PerSecond = fixed.One / 10
	wreckFriction fixed.PerSecond = 6 * fixed.One
	// It falls with its nose down by wreckDive, and comes to lie on its side by wreckHeel.
	wreckDive, wreckHeel fixed.Angle = fixed.Half, fixed.One / 3
)

// Fall moves the wreck of an aircraft. One that lies still only feels for the ground now and then.
func (f *Flight) Fall(m motion.Machine) motion.Outcome {
	const dozeTicks, creep = 8, fixed.One / 32
	if f.Still && m.Velocity == (fixed.Vec3{}) && (uint32(m.Tick)+m.Serial)%dozeTicks != 0 {
		return motion.Outcome{}
	}
	side := fixed.Num(m.Serial&1)*2 - 1
	drag, response, spin, dive := wreckDrag, wreckWindUp, side*wreckSpin, wreckDive
	var floor fixed.Vec3
	if m.Height == 0 {
		drag, response, spin, dive, floor = wreckFriction, wreckFriction, 0, 0, floorVelocity(m)
	}
	m.Spin = motion.Up(motion.Ease(m.Spin.Y, spin, response))
	yaw, pitch, roll := m.Attitude.Yaw(), m.Attitude.Pitch(), m.Attitude.Roll()
	turning := m.Height > 0 || max(m.Spin.Y.Abs(), pitch.Abs(), (roll-side*wreckHeel).Abs()) > fixed.One/256
	if turning {
		m.Attitude = fixed.Euler(yaw-motion.PerTick(m.Spin.Y), motion.Ease(pitch, -dive, response), motion.Ease(roll, side*wreckHeel, response))
	}
	m.Velocity = m.Velocity.Sub(motion.Travel(m.Velocity.Sub(floor).Scale(drag)))
	m.Velocity.Y -= motion.PerTick(ballistics.Gravity)
	impact := f.advance(m)
	if f.Still = !turning && m.Height == 0 && floor == (fixed.Vec3{}) && m.Velocity.Length() < creep; f.Still {
		m.Velocity = fixed.Vec3{}
	}
	return motion.Outcome{Impact: impact}
}
