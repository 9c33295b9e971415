package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// topple fells a dead robot as an inverted pendulum about its feet, the way that it leans, until its chest meets
// the ground. Its knees buckle as it goes.
func (w *walk) topple() {
	const (
		nudge, farthest = fixed.One / 5, fixed.Pi * 2 / 3
		friction        = 2 * fixed.One
	)
	bones := &w.spec.Skeleton
	w.Folding, w.Aloft = false, true
	sin, cos := fixed.SinCos(w.Pitch)
	thick := bones.Chest.Box.Max.Z
	chest := w.ToWorld(motion.Up(bones.Chest.Joint.Y + bones.Chest.Box.Max.Y))
	if chest.Y > min(w.floor(chest), w.Position.Y+bones.Leg()/4)+thick && w.Pitch.Abs() < farthest || w.Pitch.Abs() < nudge {
		way := max(sin.Abs(), nudge)
		if w.Pitch < 0 {
			way = -way
		}
		w.Spin.X = (w.Spin.X + motion.PerTick(way.Mul(w.spec.Gravity).Div(bones.Leg()))).Clamp(-fixed.Pi, fixed.Pi)
	} else {
		if w.Spin.X.Abs() > fixed.One {
			w.Struck = 1 << catalogue.Trunk
		}
		w.Spin.X = 0
	}
	w.Spin.Y, w.Spin.Z = 0, 0
	w.Pitch += motion.PerTick(w.Spin.X)
	w.Attitude = fixed.Euler(w.Heading, w.Pitch, w.Roll)
	w.Elevation = motion.Ease(w.Elevation, lowestAim-w.Pitch.Abs()/8, friction)
	w.Facing += motion.Ease(0, fixed.WrapAngle(w.Heading-w.Facing), friction)

	lying := min(bones.Pelvis.Box.Max.Z, w.stance())
	rest := w.under + fixed.Lerp(lying, w.stance()*9/10, max(cos, 0))
	if w.Position.Y <= rest+fixed.One {
		ahead, _ := motion.Compass(w.Heading)
		swung := ahead.Scale(-w.Spin.X.Mul(w.stance()).Mul(max(cos, 0)))
		w.Velocity = w.Velocity.Add(swung.Sub(w.Velocity.Flat()).Limit(motion.PerTick(2 * w.spec.Acceleration)))
	}
	w.travel()
	w.Velocity.Y = max(w.Velocity.Y-motion.PerTick(w.spec.Gravity), -terminal)
	if w.Position.Y += motion.PerTick(w.Velocity.Y); w.Position.Y <= rest {
		w.Position.Y, w.Velocity.Y = rest, max(w.Velocity.Y, -w.Spin.X.Abs().Mul(w.stance()))
	}
	w.Height = max(w.Position.Y-rest, 0)
	w.dangle(0)
}
