package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

const (
	// A leg likes to be no longer than easy, and is never longer than straight, as shares of its reach.
	easy, straight = fixed.One * 96 / 100, fixed.One * 995 / 1000
	// mostSag is the most that a planted foot pulls the hips down by in a tick, before it lets go.
	mostSag fixed.Metres = fixed.One / 8

	// The natural frequencies of the hips' springs, in radians a second.
	rideFrequency, leanFrequency = 9, 7
)

// spring returns the acceleration of a spring with a damping ratio of three quarters.
func spring(gap, closing fixed.Num, frequency fixed.Num) fixed.Num {
	return gap*frequency*frequency + closing*frequency*3/2
}

// hip returns where a leg hangs from.
func (r *Robot) hip(body *motion.Body, bones *catalogue.Skeleton, side int) fixed.Vec3 {
	return body.ToWorld(bones.Bones[catalogue.LeftThigh+catalogue.Bone(side)].Joint.Add(fixed.Vec3{X: r.Sway}))
}

// highestOver returns the greatest height of the origin from which a leg, stretched to a share of its reach, has
// its foot where it is. For a foot that is out of all reach, or up by the hip, that is far below.
func (w *walk) highestOver(side int, stretch fixed.Num) fixed.Metres {
	bones, foot := &w.spec.Skeleton, &w.Feet[side]
	leg := foot.At.Add(foot.Slope.normal().Scale(bones.Ankle())).Sub(w.hip(w.Body, bones, side))
	reach := bones.Reach().Mul(stretch)
	out := fixed.Hypot(leg.X, leg.Z)
	if out >= reach || leg.Y > -reach/4 {
		return w.Position.Y + min(leg.Y, 0) - bones.Leg()
	}
	return w.Position.Y + leg.Y + (reach - out).Mul(reach+out).Sqrt()
}

// rideHeight returns where the hips would like to be: over the feet, and in easy reach of one that is down or about to be.
func (w *walk) rideHeight() fixed.Metres {
	if w.legless() {
		return w.under + w.stance()
	}
	left, right := w.pair()
	mean := left.At.Lerp(right.At, fixed.Half)
	pace := min(w.Velocity.Flat().Length(), w.Vehicle.TopSpeed).Div(w.Vehicle.TopSpeed)
	slope := w.slope()
	stoop := w.stance().Mul(pace/20 + slope.grade().Mul(fixed.One+pace)/12)
	height := mean.Y + slope.along(w.Position.Sub(mean)) + w.stance() - w.Crouch - stoop
	if w.lame() {
		height += w.spec.Gait.Lift.Mul(arch(left.Swing))
	}
	for side := range w.Feet {
		if foot := &w.Feet[side]; w.hasLeg(side) && (foot.Planted() || foot.Swing > fixed.One*3/4) {
			height = min(height, w.highestOver(side, easy)+w.spec.Gait.Lift.Mul(arch(foot.Swing)))
		}
	}
	return max(height, w.under+w.stance()/2)
}

// ride bears the hips on their springs. Legs push but cannot pull, so what lifts it hard enough takes it aloft.
func (w *walk) ride() {
	const recovery fixed.PerSecond = 4 * fixed.One
	w.Crouch = motion.Ease(w.Crouch, 0, recovery)
	climb := w.slope().along(w.Velocity)
	w.Velocity.Y += motion.PerTick(max(spring(w.rideHeight()-w.Position.Y, climb-w.Velocity.Y, rideFrequency), -2*w.spec.Gravity))
	height := w.Position.Y + motion.PerTick(w.Velocity.Y)
	if lowest := w.under + min(w.stance(), w.Vehicle.Stance*2/5); height < lowest {
		height, w.Velocity.Y = min(lowest, max(height, w.Position.Y)+fixed.Half), max(w.Velocity.Y, 0)
	}
	w.Position.Y = height
	for side := range w.Feet {
		if foot := &w.Feet[side]; w.hasLeg(side) && foot.Planted() {
			w.tether(side, climb)
		}
	}
	w.Aloft = w.Position.Y-w.under > w.stance()+w.Vehicle.Bumper.Step
}

// tether keeps the hips within reach of a planted foot, or else lifts it.
func (w *walk) tether(side int, climb fixed.MetresPerSecond) {
	switch highest := w.highestOver(side, straight); {
	case highest < w.Position.Y-2*mostSag || highest < w.under:
		w.Feet[side].Swing = lifted
	case highest < w.Position.Y:
		w.Position.Y, w.Velocity.Y = highest, min(w.Velocity.Y, climb)
	}
}

// lean turns the hips, leans them into a push and into their speed, and sways them over the foot that bears them.
func (w *walk) lean(turn fixed.Angle, push fixed.Vec3) {
	const (
		spinResponse, swayResponse = 14 * fixed.One, 5 * fixed.One
		fastest                    = 8 * fixed.One // radians a second, however it is struck
	)
	pitch, roll, sway := w.posture(push)
	w.Sway = motion.Ease(w.Sway, sway, swayResponse)
	w.Spin = fixed.Vec3{
		X: w.Spin.X + motion.PerTick(spring(pitch-w.Pitch, -w.Spin.X, leanFrequency)),
		Y: motion.Ease(w.Spin.Y, -turn, spinResponse),
		Z: w.Spin.Z + motion.PerTick(spring(w.Roll-roll, -w.Spin.Z, leanFrequency)),
	}.Limit(fastest)
	w.Heading = fixed.WrapAngle(w.Heading - motion.PerTick(w.Spin.Y))
	w.Pitch, w.Roll = w.Pitch+motion.PerTick(w.Spin.X), w.Roll-motion.PerTick(w.Spin.Z)
	w.Attitude = fixed.Euler(w.Heading, w.Pitch, w.Roll)
}

// posture returns the pitch, roll and sway that the hips are drawn to.
func (w *walk) posture(push fixed.Vec3) (pitch, roll fixed.Angle, sway fixed.Metres) {
	const (
		intoSpeed, intoPush = fixed.Pi / 16, fixed.Pi / 24 // at its top speed, and at its full acceleration
		rocking, prone      = fixed.Pi / 48, fixed.Pi / 7
	)
	ahead, right := motion.Compass(w.Heading)
	pace, effort := w.Velocity.Flat().Limit(w.Vehicle.TopSpeed), push.Scale(fixed.Int(catalogue.TicksPerSecond)).Limit(w.spec.Acceleration)
	tilt := pace.Scale(intoSpeed.Div(w.Vehicle.TopSpeed)).Add(effort.Scale(intoPush.Div(w.spec.Acceleration)))
	pitch, roll = -tilt.Dot(ahead), tilt.Dot(right)
	switch {
	case w.Folded > 0:
		toPitch, toRoll := w.foldedPosture(ahead, right)
		share := smooth(min(w.FoldShare(w.spec)*3/2, fixed.One))
		return fixed.Lerp(pitch, toPitch, share), fixed.Lerp(roll, toRoll, share), 0
	case w.Aloft:
		return pitch, roll, 0
	case w.legless():
		return pitch - prone - 3*rocking.Mul(arch(w.Beat)), roll, 0
	case w.lame():
		side := fixed.One
		if w.hasLeg(0) {
			side = -side
		}
		return pitch, roll + 2*rocking.Mul(side), 0
	}
	borne := arch(w.Feet[0].Swing) - arch(w.Feet[1].Swing) // towards the right
	return pitch - w.Crouch.Div(w.Vehicle.Stance), roll + rocking.Mul(borne), w.spec.Skeleton.Thigh.Joint.X.Mul(borne) / 3
}
