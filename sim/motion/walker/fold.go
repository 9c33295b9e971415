package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// FoldShare returns how far it is on the way from a robot, at 0, to its other form, at 1.
func (r *Robot) FoldShare(spec *catalogue.Robot) fixed.Num {
	if r.Folded == 0 {
		return 0
	}
	return fixed.Ratio(int(r.Folded), int(spec.Fold.Time))
}

// CanFold reports whether it may begin to fold where it is. Its legs become tracks or engines, so it needs both,
// and tracks need water that they can ford.
func (r *Robot) CanFold(m motion.Machine) bool {
	fold := m.Vehicle.Robot.Fold
	if fold == nil || r.lame() {
		return false
	}
	w := r.in(m)
	return fold.Form.Flies() || w.GroundUnder(w.Position)-w.under <= fold.Form.Ford
}

// Unfold takes over the body of its other form, just as it is, and begins to stand it up.
func (r *Robot) Unfold(m motion.Machine) {
	const steepest = fixed.Pi * 4 / 9
	r.Heading, r.Pitch, r.Roll = m.Attitude.Yaw(), m.Attitude.Pitch().Clamp(-steepest, steepest), m.Attitude.Roll()
	r.Facing, r.Folding, r.Aloft, r.Crouch, r.Sway = r.Heading, false, true, 0, 0
	for side := range r.Feet {
		r.Feet[side] = Foot{At: m.ToWorld(motion.Up(-m.Vehicle.Stance)), Yaw: r.Heading, Swing: lifted}
	}
}

// transform bears it on its jets through a tick of folding or unfolding. What becomes an aircraft climbs away, and
// what becomes a ground vehicle is let down onto its tracks.
func (w *walk) transform() {
	const (
		hoist         fixed.MetresPerSecond = 16 * fixed.One
		climbResponse fixed.PerSecond       = 4 * fixed.One
	)
	fold := w.spec.Fold
	if w.Folding {
		w.Folded = min(w.Folded+1, uint8(fold.Time))
	} else {
		w.Folded--
	}
	share := w.FoldShare(w.spec)
	w.Aloft, w.burning, w.Squat = true, true, 0
	switch {
	case !fold.Form.Flies():
		w.Velocity.Y = max(w.Velocity.Y-motion.PerTick(w.spec.Gravity), -w.Vehicle.SafeImpact)
	case w.Folding:
		w.Velocity.Y = motion.Ease(w.Velocity.Y, w.spec.Jets.Leap+max(w.riseAhead(), 0), climbResponse)
	default:
		w.Velocity.Y = motion.Ease(w.Velocity.Y, 0, climbResponse/2)
	}
	from := w.Position.Y
	w.rise()
	// The hips rise while the legs straighten and swing clear.
	least := w.under + fixed.Lerp(w.stance(), fold.Form.Stance, smooth(max(share*4-fixed.One, 0)/3))
	least += (w.spec.Skeleton.Leg() - w.Vehicle.Stance).Mul(2 * arch(min(2*share, fixed.One)))
	if w.Position.Y < least {
		w.Position.Y = max(min(least, max(from+motion.PerTick(hoist), w.Position.Y)), w.under+min(fold.Form.Stance, w.stance()))
		w.Velocity.Y = max(w.Velocity.Y, min((w.Position.Y-from)*catalogue.TicksPerSecond, hoist/4))
	}
	w.dangle(w.Position.Y - w.stance() - w.under)
}

// riseAhead returns the rate of climb that would take its soles over the land that it reaches in a second.
func (w *walk) riseAhead() fixed.MetresPerSecond {
	return min(w.GroundUnder(w.Position.Add(w.Velocity))+w.stance()-w.Position.Y, w.spec.Fold.Launch)
}

// foldedPosture returns the attitude that its other form starts with: along its flight, or on the ground's slope.
func (w *walk) foldedPosture(ahead, right fixed.Vec3) (pitch, roll fixed.Angle) {
	if w.spec.Fold.Form.Flies() {
		return fixed.Atan2(w.Velocity.Y, max(w.Velocity.Dot(ahead), w.spec.Fold.Launch)), 0
	}
	slope := w.slopeAt(fixed.Vec3{X: w.Position.X, Y: w.under, Z: w.Position.Z})
	return fixed.Atan2(slope.along(ahead), fixed.One), fixed.Atan2(-slope.along(right), fixed.One)
}
