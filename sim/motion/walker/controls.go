package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

const (
	aimResponse  fixed.PerSecond = 16 * fixed.One
	turnResponse                 = 5 // radians a second for each radian off course
	// easyTwist is the most that it leaves its torso twisted when it stands.
	easyTwist = fixed.Pi / 6
	// Sent farther than backward from its aim, it walks in reverse.
	backward = fixed.Pi * 3 / 5
	// lowestAim and highestAim bound the arms.
	lowestAim, highestAim = -fixed.Pi * 5 / 12, fixed.Pi * 17 / 36
)

// aim turns the torso to the aim, and the arms to the point on the sight line at which its weapons converge.
func (w *walk) aim() {
	const nearest = 25 * fixed.One
	bones, rate := &w.spec.Skeleton, w.spec.TwistRate.Radians()
	sin, cos := fixed.SinCos(w.Input.AimPitch())
	eye := w.Vehicle.Sight.Height
	if w.Input.Holds(pilot.Inside) {
		eye = w.Vehicle.Sight.Cockpit.Y
	}
	reach, below := max(w.Range, nearest), eye-bones.Chest.Joint.Y-bones.UpperArm.Joint.Y-bones.Forearm.Joint.Y
	elevation := fixed.Atan2(reach.Mul(sin)+below, reach.Mul(cos)).Clamp(lowestAim, highestAim)
	follow := func(gap fixed.Angle) fixed.Angle { return motion.Slew(motion.Ease(0, gap, aimResponse), rate) }
	w.Facing = fixed.WrapAngle(w.Facing + follow(fixed.WrapAngle(w.Input.AimYaw()-w.Facing)))
	w.Elevation += follow(elevation - w.Elevation)
}

// wish returns the level velocity and the rate of turn that its pilot asks for and the ground allows.
func (w *walk) wish() (velocity fixed.Vec3, turn fixed.Angle) {
	in, rate := w.Input, w.spec.TurnRate.Radians()
	if w.lame() {
		rate /= 2
	}
	var bearing fixed.Angle
	var share fixed.Num
	var backing bool
	if in.Holds(pilot.Manual) {
		bearing, share, backing, turn = w.Heading, in.Forward.Share().Abs(), in.Forward < 0, in.Right.Share().Mul(rate)
	} else {
		aside := fixed.Atan2(in.Right.Share(), in.Forward.Share())
		share, backing = min(fixed.Hypot(in.Right.Share(), in.Forward.Share()), fixed.One), aside.Abs() > backward
		if bearing = in.AimYaw() + aside; backing {
			bearing += fixed.Pi
		}
		gap := fixed.WrapAngle(bearing - w.Heading)
		if share == 0 && !w.Aloft {
			gap -= gap.Clamp(-easyTwist, easyTwist)
		}
		turn = (gap * turnResponse).Clamp(-rate, rate)
	}
	if share == 0 {
		return fixed.Vec3{}, turn
	}
	way, _ := motion.Compass(bearing)
	if backing {
		way, share = way.Scale(-fixed.One), share.Mul(w.spec.Gait.Backing)
	}
	return way.Scale(w.speedAlong(way).Mul(share)), turn
}

// speedAlong returns the speed that it can make in a direction.
func (w *walk) speedAlong(way fixed.Vec3) fixed.MetresPerSecond {
	gait, speed := &w.spec.Gait, w.spec.WalkSpeed
	switch {
	case w.legless() && w.Lost&Arms == Arms:
		return 0
	case w.legless():
		speed = speed.Mul(gait.Crawling)
	case w.lame():
		speed = speed.Mul(gait.Hopping)
	case w.Input.Holds(pilot.Boost):
		speed = w.Vehicle.TopSpeed
	}
	if w.Aloft {
		return speed
	}
	if w.refuses(way) {
		return 0
	}
	const slowest = fixed.One * 3 / 10 // on the steepest ground that it takes
	reach := w.Vehicle.Bumper.Radius
	ahead := w.Position.Add(way.Scale(reach))
	grade := (w.GroundUnder(ahead) - max(w.under, w.GroundUnder(w.Position))).Div(reach)
	if grade > gait.MaxGrade {
		return 0
	}
	strain := min(max(grade, w.slope().along(way).Abs()).Div(gait.MaxGrade), fixed.One)
	sunk := (w.GroundUnder(w.Position) - w.under).Div(w.Vehicle.Stance).Clamp(0, fixed.One)
	return speed.Mul(fixed.Lerp(fixed.One, slowest, strain)).Mul(fixed.Lerp(fixed.One, gait.Wading, sunk))
}

// refuses reports whether, where it could just stop in a direction, there is water too deep to wade or, for an
// assisted pilot, a fall that would hurt. It looks less far as it slows, so it creeps up to an edge.
func (w *walk) refuses(way fixed.Vec3) bool {
	speed := w.Velocity.Dot(way).Clamp(0, w.Vehicle.TopSpeed)
	ahead := w.Position.Add(way.Scale(w.Vehicle.Bumper.Radius + speed.Mul(speed).Div(2*w.spec.Acceleration)))
	floor := w.floor(ahead)
	if floor <= w.GroundUnder(ahead)-w.Vehicle.Ford && w.Land.Depth(w.Position.X, w.Position.Z) < w.Vehicle.Ford {
		return true
	}
	return !w.Input.Holds(pilot.Manual) && w.under-floor > w.spec.SafeDrop
}

// accelerate brings its level velocity towards a wish, and returns the change. Beyond a run, the air brakes it too.
// One that is folding into an aircraft gathers speed for its wings instead.
func (w *walk) accelerate(wish fixed.Vec3) (push fixed.Vec3) {
	const (
		airBrake fixed.PerSecond        = fixed.One * 3 / 2
		hardest  fixed.MetresPerSecond2 = 150 * fixed.One
	)
	velocity, most := w.Velocity.Flat(), w.spec.Acceleration
	speed := velocity.Length()
	if fold := w.spec.Fold; w.Folding && fold.Form.Flies() {
		ahead, _ := motion.Compass(w.Heading)
		wish = ahead.Scale(max(fold.Launch, speed))
		most += 2 * fold.Launch.Div(fold.Time.Seconds()).Mul(w.FoldShare(w.spec))
	} else {
		if w.Aloft {
			most /= 2
		}
		most += (speed - w.Vehicle.TopSpeed).Mul(airBrake).Clamp(0, hardest)
	}
	push = wish.Sub(velocity).Limit(motion.PerTick(most))
	w.Velocity = w.Velocity.Add(push)
	return push
}
