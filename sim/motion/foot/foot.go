// Package foot moves infantry. A soldier is a point that slides along walls, with a posture: on foot, kneeling, or
// tipped over.
package foot

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// Soldier is a soldier's own state.
type Soldier struct {
	// Going is the velocity that it last gave itself. Any other is a push.
	Going   fixed.Vec3
	Heading fixed.Angle
	// Tip is how far it has fallen over backward, or forward if negative.
	Tip    fixed.Angle
	Locale motion.Locale
	// Stride is where its legs are in a pair of steps, in 65,536ths.
	Stride uint16
	// Knelt is how far down it is, up to [KneelTicks].
	Knelt uint8
	// Firing and Dazed count down the ticks for which it stays on one knee, and on the ground.
	Firing, Dazed uint8
}

// KneelTicks is how long it takes to kneel, or to rise.
const KneelTicks = 15

// figure is a soldier for the length of a tick.
type figure struct {
	motion.Machine
	*Soldier
	spec *catalogue.Soldier
	// feet is the point under the hips, on the ground unless it is in the air.
	feet fixed.Vec3
}

// Place implements [motion.Mover].
func (s *Soldier) Place(m motion.Machine, _ fixed.Metres) bool {
	site, _ := m.Nearest(m.Position, m.Open) // with no dry land at all, it swims
	site.Y = m.SupportAt(site).Height
	m.Position, s.Heading = site.Add(motion.Up(m.Vehicle.Stance)), m.Attitude.Yaw()
	return true
}

// Route implements [motion.Mover].
func (*Soldier) Route(m motion.Machine, wanted fixed.Angle) fixed.Angle {
	return m.RouteOverland(wanted)
}

// Steer implements [motion.Mover]. The computer's soldiers halt to fire.
func (s *Soldier) Steer(_ motion.Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input {
	if s.Firing == 0 {
		sin, cos := fixed.SinCos(heading - in.AimYaw())
		in.Forward, in.Right = pilot.AxisOf(throttle.Mul(cos)), pilot.AxisOf(throttle.Mul(sin))
	}
	return in
}

// Move implements [motion.Mover].
func (s *Soldier) Move(m motion.Machine) motion.Outcome {
	// One that is still looks this often at whether the ground is there.
	const dozeTicks = 4
	f := figure{Machine: m, Soldier: s, spec: m.Vehicle.Soldier}
	f.feet = m.Position.Sub(motion.Up(f.hips()))
	heading, tip, knelt := s.Heading, s.Tip, s.Knelt

	f.takePush()
	if s.Dazed > 0 || m.Has(motion.Wrecked) {
		f.tumble()
	} else {
		f.walk()
	}
	var outcome motion.Outcome
	if m.Velocity != (fixed.Vec3{}) || m.Height > 0 || s.Tip != tip || s.Knelt != knelt || m.Turn(dozeTicks) == 0 {
		outcome.Impact = f.travel()
		m.Position = f.feet.Add(motion.Up(f.hips()))
	}
	if s.Heading != heading || s.Tip != tip {
		m.Attitude = fixed.Euler(s.Heading, s.Tip, 0)
	}
	s.Going, m.Spin = m.Velocity, fixed.Vec3{}
	return outcome
}
