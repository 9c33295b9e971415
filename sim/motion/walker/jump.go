package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

const (
	squatTicks = 9
	fullFlame  = 18
	// leapFuel is the share of the fuel that a leap takes.
	leapFuel = fixed.One / 5
	// hardLanding is the least speed at which coming down shakes the ground.
	hardLanding fixed.MetresPerSecond = 10 * fixed.One
	// terminal is the fastest that it falls.
	terminal fixed.MetresPerSecond = 120 * fixed.One
)

// Fuel returns the share of the jets' fuel that is left.
func (r *Robot) Fuel() fixed.Num { return fixed.One - r.Burnt }

// Flame returns how hard the jets burn, from 0 to 1.
func (r *Robot) Flame() fixed.Num { return fixed.Int(int(r.Lit)) / fullFlame }

// CanLeap reports whether it has the legs and the fuel to leap.
func (r *Robot) CanLeap() bool { return !r.lame() && r.Fuel() >= leapFuel }

// leap refills the jets and, when it is asked to, gathers the robot and throws it into the air.
func (w *walk) leap() {
	w.Burnt = max(w.Burnt-motion.PerTick(fixed.One.Div(w.spec.Jets.Refill)), 0)
	if !w.CanLeap() || w.Squat == 0 && w.Input.Up <= 0 {
		w.Squat = 0
		return
	}
	w.Crouch = w.Vehicle.Stance / 3
	if w.Squat++; w.Squat == squatTicks {
		w.Squat, w.Crouch, w.Aloft, w.burning = 0, 0, true, true
		w.Burnt += leapFuel
		w.Velocity.Y = w.spec.Jets.Leap + max(w.slope().along(w.Velocity), 0)
	}
}

// fly moves it up or down through the air, and returns the speed of a landing that its knees cannot take.
func (w *walk) fly() (impact fixed.MetresPerSecond) {
	jets, gap := &w.spec.Jets, w.Position.Y-w.stance()-w.under
	w.Squat = 0
	if w.Input.Up > 0 && w.Fuel() > 0 && !w.lame() {
		w.burning, w.Burnt = true, min(w.Burnt+motion.PerTick(fixed.One.Div(jets.Burn)), fixed.One)
		w.Velocity.Y += motion.PerTick(jets.Thrust)
	}
	w.Velocity.Y = max(w.Velocity.Y-motion.PerTick(w.spec.Gravity), -terminal)
	w.cushion(gap)
	w.rise()
	w.dangle(gap)
	if w.Velocity.Y > 0 || w.Position.Y-w.stance() > w.under {
		w.Position.Y = max(w.Position.Y, w.under+w.stance()/2)
		return 0
	}
	speed := -w.Velocity.Y
	if w.land(speed); speed <= w.Vehicle.SafeImpact {
		return 0
	}
	return speed
}

// cushion fires the jets of an assisted pilot, who needs no fuel for it, in time to land unhurt.
func (w *walk) cushion(gap fixed.Metres) {
	const farthest = 1000 * fixed.One
	if w.Input.Holds(pilot.Manual) {
		return
	}
	safe := w.Vehicle.SafeImpact * 9 / 10
	if fastest := (safe.Mul(safe) + 2*w.spec.Jets.Thrust.Mul(gap.Clamp(0, farthest))).Sqrt(); w.Velocity.Y < -fastest {
		w.burning, w.Velocity.Y = true, min(w.Velocity.Y+motion.PerTick(4*w.spec.Jets.Thrust), -fastest)
	}
}

// rise moves it up or down by a tick, short of any roof.
func (w *walk) rise() {
	step := motion.PerTick(w.Velocity.Y)
	if step > 0 {
		if room := max(w.Headroom(), 0); room < step {
			step, w.Velocity.Y = room, 0
		}
	}
	w.Position.Y += step
}

// land takes a fall in the knees, and plants the feet that reach the floor. Any other steps down to it.
func (w *walk) land(speed fixed.MetresPerSecond) {
	w.Aloft, w.Beat = false, fixed.One*3/4
	w.Crouch = min(speed, w.Vehicle.SafeImpact).Div(w.Vehicle.SafeImpact).Mul(w.Vehicle.Stance * 2 / 5)
	w.Velocity.Y = max(w.Velocity.Y, -w.Vehicle.SafeImpact)
	if speed > hardLanding {
		w.Struck |= 1 << catalogue.Trunk
	}
	for side := range w.Feet {
		foot := &w.Feet[side]
		hanging, at := *foot, w.foothold(foot.At, 0)
		if foot.At, foot.Slope, foot.Swing = at, w.slopeAt(at), 0; !w.hasLeg(side) || w.highestOver(side, straight) < w.Position.Y {
			*foot = hanging
		}
	}
}

// dangle hangs the feet from the body. One knee is drawn up, the more as the soles leave the floor behind.
func (w *walk) dangle(gap fixed.Metres) {
	const response = 8 * fixed.One
	bones := &w.spec.Skeleton
	tuck := gap.Clamp(0, bones.Leg()).Div(bones.Leg())
	for side := range w.Feet {
		foot, rest := &w.Feet[side], bones.Bones[catalogue.LeftThigh+catalogue.Bone(side)].Joint
		rest.X, rest.Y = rest.X*5/4, -w.Vehicle.Stance
		if drawn := bones.Reach().Mul(tuck); side == int(w.Next) {
			rest.Y, rest.Z = rest.Y+drawn*3/10, drawn/10
		} else {
			rest.Z = drawn / 4
		}
		if foot.Swing > lifted {
			_, height := foot.arching(w.Body, w.Vehicle)
			foot.At.Y += height
		}
		share := motion.PerTick(response)
		foot.At = foot.At.Add(motion.Travel(w.Velocity)).Lerp(w.ToWorld(rest), share)
		foot.At.Y = max(foot.At.Y, w.under)
		foot.Yaw = fixed.WrapAngle(foot.Yaw + fixed.WrapAngle(w.Heading-foot.Yaw).Mul(share))
		ahead, _ := motion.Compass(w.Heading)
		toes := ahead.Scale(-tuck * 3 / 4)
		foot.Slope, foot.Swing = foot.Slope.lerp(Slope{toes.X, toes.Z}, share), lifted
	}
}
