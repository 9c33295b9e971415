package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Foot is where a foot is. Nothing changes in one that is planted.
type Foot struct {
	// At is the point of the sole under the ankle. A swinging foot arches over it.
	At    fixed.Vec3
	Yaw   fixed.Angle
	Slope Slope
	// Swing runs from just over 0 to 1 while it is lifted.
	Swing fixed.Num
}

// Planted reports whether the foot bears on the ground.
func (f *Foot) Planted() bool { return f.Swing == 0 }

// arching returns how far into its arch a foot is, from 0 to 1 at a run, and how high that has it over At. It rises
// sooner than it falls.
func (f *Foot) arching(body *motion.Body, vehicle *catalogue.Vehicle) (effort fixed.Num, height fixed.Metres) {
	effort = vigour(body.Velocity.Flat().Length(), vehicle.TopSpeed).Mul(arch(f.Swing))
	return effort, vehicle.Robot.Gait.Lift.Mul(effort).Mul(fixed.One*5/4 - f.Swing/2)
}

// lifted is the Swing of a foot that has just left the ground.
const lifted = fixed.One / 1024

// step lifts, swings and plants the feet. They take turns on the beat, but one that the hips have left behind, or
// that has lost the ground under it, goes at once.
func (w *walk) step() {
	speed := w.Velocity.Flat().Length()
	dwell := w.dwell(speed)
	beat := w.spec.Gait.Swing + dwell
	if !w.lame() {
		beat /= 2
	} else if !w.hasLeg(int(w.Next)) {
		w.Next ^= 1
	}
	w.Beat = min(w.Beat+motion.PerTick(fixed.One.Div(beat)), fixed.One)
	if w.legless() {
		w.crawl(speed)
		return
	}
	for side := range w.Feet {
		foot, next := &w.Feet[side], side == int(w.Next)
		if !w.hasLeg(side) {
			continue
		}
		if foot.Planted() && (next && w.Beat == fixed.One && w.restless(speed) || w.slipping(side)) {
			if foot.Swing = lifted; next {
				w.Beat, w.Next = 0, w.Next^1
			}
		}
		if !foot.Planted() {
			w.swing(side, speed, dwell)
		}
	}
}

// dwell returns how long a foot stays down at a speed. Strides are shorter on a slope, and on one leg.
func (w *walk) dwell(speed fixed.MetresPerSecond) fixed.Seconds {
	gait := &w.spec.Gait
	longest := gait.Swing * 5 / 4
	if w.lame() {
		longest = gait.Swing * 3 / 4
	}
	stride := gait.Stride.Div(fixed.One + w.slope().grade())
	if speed.Mul(longest) <= stride {
		return longest
	}
	return stride.Div(speed)
}

// home returns the place on the map where a foot stands at rest. A lone one stands under the middle. On a slope
// they stand a little uphill, which brings the ankles under the hips and spares the lower leg.
func (w *walk) home(side int) fixed.Vec3 {
	slope := w.slope()
	middle := w.Position.Add(fixed.Vec3{X: slope.East, Z: slope.South}.Scale(w.spec.Skeleton.Ankle() * 3 / 2))
	_, right := motion.Compass(w.Heading)
	aside := w.spec.Skeleton.Thigh.Joint.X * fixed.Num(2*side-1)
	if w.lame() {
		return middle.Add(right.Scale(aside / 3))
	}
	return middle.Add(right.Scale(aside * 5 / 4))
}

// restless reports whether it has any reason to take a step.
func (w *walk) restless(speed fixed.MetresPerSecond) bool {
	const creeping, askew = fixed.Half, fixed.Pi / 12
	if speed > creeping {
		return true
	}
	for side := range w.Feet {
		foot, astray := &w.Feet[side], w.spec.Gait.Stride/8
		if !w.hasLeg(side) || !foot.Planted() {
			continue
		}
		if fixed.WrapAngle(foot.Yaw-w.Heading).Abs() > askew || foot.At.Sub(w.foothold(w.home(side), 0)).Flat().Length() > astray {
			return true
		}
	}
	return false
}

// slipping reports whether a planted foot can stay no longer.
func (w *walk) slipping(side int) bool {
	const give = fixed.One / 32
	foot := &w.Feet[side]
	return w.highestOver(side, straight) < w.Position.Y-mostSag || (w.floor(foot.At)-foot.At.Y).Abs() > give
}

// swing carries a lifted foot a tick nearer to where the hips will be half-way through its next dwell.
func (w *walk) swing(side int, speed fixed.MetresPerSecond, dwell fixed.Seconds) {
	// A footfall drives the hips down at a speed, into a crouch.
	const jolt, give = 2 * fixed.One, fixed.One * 3 / 5
	foot, gait := &w.Feet[side], &w.spec.Gait
	before := smooth(foot.Swing)
	foot.Swing = min(foot.Swing+motion.PerTick(fixed.One.Div(gait.Swing)), fixed.One)
	share, left := fixed.One, gait.Swing.Mul(fixed.One-foot.Swing)
	if before < fixed.One-lifted {
		share = (smooth(foot.Swing) - before).Div(fixed.One - before)
	}
	target := w.foothold(w.home(side).Add(w.Velocity.Flat().Scale(left+dwell*9/20)), speed.Mul(left))
	foot.At = foot.At.Lerp(target, share)
	foot.Yaw = fixed.WrapAngle(foot.Yaw + fixed.WrapAngle(w.Heading-foot.Yaw).Mul(share))
	if foot.Swing > fixed.Half {
		foot.Slope = foot.Slope.lerp(w.slopeAt(target), share)
	}
	if foot.Swing < fixed.One {
		return
	}
	if foot.At = target; w.highestOver(side, straight) < w.Position.Y-mostSag {
		foot.Swing = fixed.One - lifted // it hangs until the hips have come down to it
		return
	}
	foot.Swing = 0
	w.Struck |= 1 << legOf(side)
	weight := vigour(speed, w.spec.WalkSpeed)
	w.Velocity.Y, w.Crouch = w.Velocity.Y-jolt.Mul(weight), max(w.Crouch, give.Mul(weight))
}

// crawl keeps the beat of a robot that hauls itself along on its arms.
func (w *walk) crawl(speed fixed.MetresPerSecond) {
	for side := range w.Feet {
		w.Feet[side] = Foot{At: w.Position, Yaw: w.Heading, Swing: lifted}
	}
	if w.Beat == fixed.One && speed > 0 {
		w.Beat = 0
	}
}

// vigour returns how hard it steps at a speed: a half on the spot, and one from a speed called full.
func vigour(speed, full fixed.MetresPerSecond) fixed.Num {
	return (fixed.One + min(speed, full).Div(full)) / 2
}

// smooth eases a share in and out, by Hermite's cubic.
func smooth(t fixed.Num) fixed.Num { return t.Mul(t).Mul(3*fixed.One - 2*t) }

// arch rises from 0 to 1 and falls again, as a share goes from 0 to 1.
func arch(t fixed.Num) fixed.Num { return 4 * t.Mul(fixed.One-t) }
