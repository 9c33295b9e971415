package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// protect keeps a course above the climb that clears the ground, and below both the ceiling and the climb that
// would run out of speed. Where the two conflict the speed wins, since a stalled plane clears nothing.
func (c *craft) protect(way *course, frame *catalogue.Airframe, climb fixed.MetresPerSecond) {
	const steep = fixed.One / 3 // the sine of a path's pitch
	steepest := c.pitchFor(c.steepestClimb())
	way.floor = c.pitchFor(climb)
	if climb < 0 && c.path.Y < -steep/2 {
		way.floor = max(way.floor, -c.steepestDive(-climb.Mul(frame.Flare)))
	}
	way.floor = min(way.floor, steepest)
	if room := c.spec.MaxAltitude - c.Position.Y; room < 2*frame.Flare.Mul(c.speed) {
		steepest = min(steepest, c.pitchFor(room.Div(2*frame.Flare)))
	}
	way.pitch = max(min(way.pitch, steepest), way.floor)
	// A slow plane cannot pull hard, so it keeps some speed for as long as it may have to.
	if c.path.Y < -steep || climb-c.Velocity.Y > c.speed.Mul(steep) {
		way.speed = max(way.speed, c.spec.SlowSpeed*3/2)
	}
}

// manoeuvringRoom returns the clearance that is lost to a low wing tip, and to the time that it takes to roll level.
func (c *craft) manoeuvringRoom() fixed.Metres {
	return (fixed.One - c.up.Y.Clamp(0, fixed.One)).Mul(c.Vehicle.Radius + max(-c.Velocity.Y, 0)/2)
}

// steepestDive returns the angle from which the plane can still pull out within a height. An arc of radius r
// loses no more than r a²/2 in turning through an angle a.
func (c *craft) steepestDive(height fixed.Metres) fixed.Angle {
	const delay fixed.Seconds = fixed.One * 3 / 4
	pull := max(c.slope.Mul(c.mostAttack())-ballistics.Gravity, fixed.One)
	return (2 * max(height+c.Velocity.Y.Mul(delay), 0).Mul(pull)).Sqrt().Div(c.speed)
}

// steepestClimb returns the vertical speed that the engine and the speed in hand can pay for. Near the ground
// more of the speed may be spent, which is what flares a glide.
func (c *craft) steepestClimb() fixed.MetresPerSecond {
	const spending fixed.PerSecond = fixed.One * 2 / 3
	keep := c.spec.SlowSpeed
	if c.Height < c.spec.Clearance {
		keep = c.spec.StallSpeed * 6 / 5
	}
	excess := spending.Mul(c.speed-keep) - c.drag
	if !c.Has(motion.EngineOut) {
		excess += c.thrust(fixed.One)
	}
	return excess.Div(ballistics.Gravity).Clamp(-fixed.Half, fixed.One).Mul(c.speed)
}

// pitchFor returns the pitch of the path that gives a vertical speed, or the vertical if none does.
func (w *wing) pitchFor(climb fixed.MetresPerSecond) fixed.Angle {
	switch {
	case climb >= w.speed:
		return fixed.HalfPi
	case climb <= -w.speed:
		return -fixed.HalfPi
	}
	return fixed.Atan2(climb, (w.speed - climb).Mul(w.speed+climb).Sqrt())
}
