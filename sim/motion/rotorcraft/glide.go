package rotorcraft

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/air"
)

const (
	// A helicopter glides at glideSpeed times its downwash, and flares at its flywheel's height over flareShare.
	glideSpeed, flareShare = 2, 13
	// Below that it flies no faster than lowPace for each metre of height.
	lowPace fixed.PerSecond = 2 * fixed.One
	// spare is the rotor's speed above which the pilot may spend it to stretch the glide.
	spare = 7 * fixed.One / 8
	// recovery is the descent that the autopilot adds for a stopped rotor, and so in proportion for a slow one.
	recovery fixed.MetresPerSecond = 60 * fixed.One
)

// glide returns the velocity for a dead engine. High up it flies fast enough for the air to turn the rotor, the
// way of the keys or else of the nose. From a height that the rotor's spin can let it down, it flares and lands.
func (h *Helicopter) glide(m motion.Machine, d *disc, wish, ahead fixed.Vec3) (fixed.Vec3, air.Lookout) {
	spec := m.Vehicle.Helicopter
	flare := d.Flywheel / flareShare
	high := (m.Height - flare).Div(flare).Clamp(0, fixed.One)
	way := wish.Unit()
	if way == (fixed.Vec3{}) {
		way = ahead
	}
	wish = wish.Limit(m.Height.Mul(lowPace)).Lerp(way.Scale(min(glideSpeed*d.Downwash, spec.BoostSpeed)), high)

	// It has no power to outclimb what lies ahead, and stops short instead.
	look := air.Lookout{Course: course(m, wish, wish.Length()), Watchful: lowProbes}
	safeClimb := h.ClimbToClear(m, &spec.Airframe, -touchdown)
	wish = wish.Scale((fixed.One - 2*safeClimb.Div(spec.LiftSpeed)).Clamp(0, fixed.One)).Limit(speedToStop(m, look.Course))
	// Only speed pays for a climb. Without any it keeps coming down, to land before the rotor is spent.
	zoom := min(wish.Length(), m.Velocity.Flat().Length())/2 - d.safeDescent(0)
	wish.Y = max(min(safeClimb, zoom), -d.autorotation(m), (-touchdown - m.Height).Div(spec.Flare))
	// Pushing down would waste the rotor's spin.
	wish.Y = max(wish.Y, m.Velocity.Y-gravity.Div(spec.LiftResponse))
	h.Held = min(h.Held, max(m.Height, spec.Clearance))
	return wish, look
}

// autorotation returns the descent at which the air keeps the rotor's speed up, as far as the pilot leaves it so.
func (d *disc) autorotation(m motion.Machine) fixed.MetresPerSecond {
	sink := max(d.induced+d.Profile+m.Velocity.Flat().Dot(d.axis)+(fixed.One-d.speed).Mul(recovery), d.safeDescent(0))
	if d.speed > spare {
		return sink.Mul(fixed.One - m.Input.Up.Share()*5/6)
	}
	return sink
}
