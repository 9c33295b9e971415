package rotorcraft

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

const (
	// spinResponse is how eagerly the body takes up the spin that the cyclic and the pedals ask for.
	spinResponse fixed.PerSecond = 36 * fixed.One
	// In the ring a vortex forms at vortexResponse. Then the thrust is at most ringLoad, in weights, since any more
	// pitch only feeds it.
	vortexResponse fixed.PerSecond = 5 * fixed.One / 2
	ringLoad                       = 9 * fixed.One / 10
	// skidGrip is the friction of the ground with the whole weight on it.
	skidGrip fixed.MetresPerSecond2 = 25 * fixed.One
	// flareHeight is the height from which the ground has a say in the tilt, so that the tail stays out of it.
	flareHeight fixed.Metres = fixed.One
)

// controls are all that a pilot has to fly with.
type controls struct {
	// collective is from -1 to 1.
	collective fixed.Num
	// cyclic is the level part of the unit vector that the disc is to thrust along, in the world.
	cyclic fixed.Vec3
	// pedals is a rate of turn to the right, in radians a second.
	pedals fixed.Num
}

// fly changes a helicopter's velocity, its attitude and its rotor's speed by a tick under some controls.
func (h *Helicopter) fly(m motion.Machine, d *disc, under *pad, c controls) {
	spec := m.Vehicle.Helicopter
	power := spec.Engine.Power
	if m.Has(motion.EngineOut) {
		power = 0
	}
	h.Pitch = c.collective.Clamp(-fixed.One, fixed.One)
	h.Ring, h.Vortex = d.ring > 0, motion.Ease(h.Vortex, min(3*d.ring, fixed.One), vortexResponse)
	load := d.load(h.Pitch)
	h.Load = fixed.Lerp(load, min(load, ringLoad), h.Vortex)
	h.Speed = d.spun(h.Load, power)

	force := d.axis.Scale(gravity.Mul(h.Load)).Sub(motion.Up(gravity))
	if m.Height > 0 || force.Y > 0 {
		force = force.Add(d.axis.Flat().Scale(spec.Surge.Mul(min(d.speed, fixed.One)))).Sub(drag(m.Velocity, spec))
		m.Velocity = m.Velocity.Add(motion.Travel(force))
	} else {
		under.bear(m)
	}

	lean := c.cyclic.Limit(spec.MaxLean)
	if m.Height < flareHeight {
		lean = under.slope.Lerp(lean, m.Height.Div(flareHeight))
	}
	turn(m, d, lean.Add(buffet(m, d.ring)), c.pedals)
}

// drag returns the fuselage's drag, which is level.
func drag(velocity fixed.Vec3, spec *catalogue.Helicopter) fixed.Vec3 {
	return velocity.Flat().Scale(fixed.Hypot(velocity.X, velocity.Z).Mul(spec.Drag))
}

// turn spins the body towards a lean, and about the vertical at a rate.
func turn(m motion.Machine, d *disc, lean fixed.Vec3, rate fixed.Num) {
	spec := m.Vehicle.Helicopter
	lean.Y = max(fixed.One-lean.Dot(lean), 0).Sqrt()
	wanted := d.axis.Cross(lean).Scale(spec.TiltResponse).Sub(motion.Up(rate))
	change := m.Attitude.Inverse().Rotate(wanted).Sub(m.Spin).Scale(spinResponse)
	m.Spin = m.Spin.Add(motion.Travel(within(change, spec.Agility.Radians())))
	m.Attitude = m.Attitude.Turned(motion.Travel(m.Spin))
}

// buffet returns the lean by which the vortex ring throws the disc about.
func buffet(m motion.Machine, ring fixed.Num) fixed.Vec3 {
	const most, gustTicks = fixed.One / 8, 8
	if ring == 0 {
		return fixed.Vec3{}
	}
	gust := fixed.NewStream(uint64(m.Serial), uint64(m.Tick/gustTicks))
	return fixed.Vec3{X: gust.Between(-most, most), Z: gust.Between(-most, most)}.Scale(ring)
}
