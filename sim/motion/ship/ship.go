// Package ship floats and steers ships.
package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Hull is a ship's own state.
type Hull struct {
	// Throttle is the order to the engines, from -1 for full astern to 1 for full ahead, and Rudder is 1 hard to starboard.
	Throttle, Rudder fixed.Num
	// Course is the heading that the helm holds, and Limit the speed that it allows for what lies ahead.
	Course fixed.Angle
	Limit  fixed.MetresPerSecond
	// Level and Depth are those of the water amidships, when it was last sounded.
	Level, Depth fixed.Metres
	// Afloat is where it last had water under its middle.
	Afloat fixed.Vec3
	// Wet is the share of its bottom that is in the water.
	Wet fixed.Num
	// Flooding is how long it has been a wreck.
	Flooding catalogue.Ticks
	// Shoaling and Walled say that it may touch the bed or a structure before the next sounding.
	Shoaling, Walled bool
	// Sloping says that it is on a river, whose level it must follow.
	Sloping, Aground bool
}

// voyage is a ship in the middle of a tick.
type voyage struct {
	motion.Machine
	*Hull
	spec *catalogue.Ship
	// ahead and right are level, and way is its speed ahead.
	ahead, right fixed.Vec3
	way          fixed.MetresPerSecond
	// vertical is the world's up in the body's space.
	vertical fixed.Vec3
	// Its spin is taken apart into swing, to starboard about the vertical, and tilt about its own axes.
	swing fixed.Num
	tilt  fixed.Vec3
	// impact is the speed of its hardest contact.
	impact fixed.MetresPerSecond
}

// Whatever pushes a ship, it moves no faster than these.
const (
	fastest     fixed.MetresPerSecond = 120 * fixed.One
	fastestSpin                       = 4 * fixed.One // radians a second
)

func (h *Hull) begin(m motion.Machine) voyage {
	right, up, ahead := m.Attitude.Axes()
	v := voyage{Machine: m, Hull: h, spec: m.Vehicle.Ship, ahead: ahead.Flat().Unit(), vertical: fixed.Vec3{X: right.Y, Y: up.Y, Z: -ahead.Y}}
	v.right = fixed.Vec3{X: -v.ahead.Z, Z: v.ahead.X}
	m.Velocity, m.Spin = within(m.Velocity, fastest), within(m.Spin, fastestSpin)
	v.way, v.swing = m.Velocity.Dot(v.ahead), -m.Spin.Dot(v.vertical)
	v.tilt = m.Spin.Add(v.vertical.Scale(v.swing))
	return v
}

func within(v fixed.Vec3, most fixed.Num) fixed.Vec3 {
	return fixed.Vec3{X: v.X.Clamp(-most, most), Y: v.Y.Clamp(-most, most), Z: v.Z.Clamp(-most, most)}
}

// Move implements [motion.Mover].
func (h *Hull) Move(m motion.Machine) motion.Outcome {
	v := h.begin(m)
	if h.Shoaling || h.Sloping || m.Turn(soundingTicks) == 0 {
		v.sound()
	}
	if m.Turn(soundingTicks) == 0 {
		v.keepWatch()
	}
	v.takeOrders()
	v.propel()
	v.float()
	if h.Aground = false; h.Shoaling && !m.Has(motion.Wrecked) {
		v.touchBottom()
	}
	if h.Walled {
		v.touchWalls()
	}
	m.Spin = v.tilt.Sub(v.vertical.Scale(v.swing))
	m.Position = m.Position.Add(motion.Travel(m.Velocity))
	m.Attitude = m.Attitude.Turned(motion.Travel(m.Spin))
	return motion.Outcome{Impact: v.impact}
}

// offset returns the level line from amidships to a point of the ship.
func (v *voyage) offset(point fixed.Vec3) fixed.Vec3 {
	return v.right.Scale(point.X).Sub(v.ahead.Scale(point.Z))
}

// pace is its way as a share of its top speed.
func (v *voyage) pace() fixed.Num { return v.way.Div(v.Vehicle.TopSpeed).Clamp(-fixed.One, fixed.One) }
