package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// Route implements [motion.Mover].
func (r *Robot) Route(m motion.Machine, wanted fixed.Angle) fixed.Angle {
	const detours = 12
	w := r.in(m)
	// Trying first the side that it already faces keeps it from dithering before a wall.
	turn := fixed.Turn / detours
	if fixed.WrapAngle(r.Heading-wanted) < 0 {
		turn = -turn
	}
	w.GatherWalls(lookStrides * m.Vehicle.Bumper.Radius)
	best, farthest := wanted, -1
	for try := range fixed.Num(detours) {
		heading := fixed.WrapAngle(wanted + (try+1)/2*(try%2*2-1)*turn)
		strides := w.clearStrides(heading)
		if strides == lookStrides {
			return heading
		}
		if strides > farthest {
			best, farthest = heading, strides
		}
	}
	return best
}

// lookStrides is how many radii of its bumper ahead the computer looks.
const lookStrides = 7

// clearStrides counts those on a heading before a gathered wall, a cliff or deep water.
func (w *walk) clearStrides(heading fixed.Angle) int {
	ahead, _ := motion.Compass(heading)
	stride, at, last := w.Vehicle.Bumper.Radius, w.Position, w.under
	afloat := w.Land.Depth(at.X, at.Z) >= w.Vehicle.Ford
	for count := range lookStrides {
		at = at.Add(ahead.Scale(stride))
		floor, surface := w.floor(at), w.GroundUnder(at)
		steepest := stride.Mul(w.Vehicle.MaxGrade)
		if floor > surface || last > w.GroundUnder(at.Sub(ahead.Scale(stride))) {
			steepest = w.Vehicle.Bumper.Step
		}
		at.Y = floor + w.Vehicle.Stance
		if (floor-last).Abs() > steepest || floor <= surface-w.Vehicle.Ford && !afloat || w.Overlap(motion.BumperAt(at, w.Vehicle)) > 0 {
			return count
		}
		last = floor
	}
	return lookStrides
}

// Steer implements [motion.Mover]. The computer has the assisted controls, and runs if a walk is too slow.
func (*Robot) Steer(m motion.Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input {
	if walking := throttle.Mul(m.Vehicle.TopSpeed).Div(m.Vehicle.Robot.WalkSpeed); walking > fixed.One {
		in.Buttons |= pilot.Boost
	} else {
		throttle = walking
	}
	sin, cos := fixed.SinCos(heading - in.AimYaw())
	in.Forward, in.Right = pilot.AxisOf(cos.Mul(throttle)), pilot.AxisOf(sin.Mul(throttle))
	return in
}
