package foot

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// tipRate is how fast a soldier falls over, and gets up.
const tipRate fixed.PerSecond = 4 * fixed.One

// hips returns their height above the feet.
func (f *figure) hips() fixed.Metres {
	height := f.Vehicle.Stance + (f.spec.Kneel-f.Vehicle.Stance)*fixed.Num(f.Knelt)/KneelTicks
	if f.Tip == 0 {
		return height
	}
	_, cos := fixed.SinCos(f.Tip)
	return fixed.Lerp(f.spec.Lie, height, max(cos, 0))
}

// takePush throws a soldier who has been pushed too hard to stay standing.
func (f *figure) takePush() {
	const toss = 3 * fixed.One / 4 // of the push is added upward
	if f.Velocity == f.Going || f.Dazed > 0 {
		return
	}
	if push := f.Velocity.Sub(f.Going).Length(); push > f.spec.Footing {
		f.Dazed, f.Velocity.Y = uint8(f.spec.Daze), max(f.Velocity.Y, min(push, fastest/2).Mul(toss))
	}
}

// walk turns to the aim, and goes where the controls say: ahead is along the aim.
func (f *figure) walk() {
	const firingTicks = 90 // it stays down for this long after a shot
	f.Tip -= motion.Slew(f.Tip, tipRate)
	f.Heading = fixed.WrapAngle(f.Heading + motion.Slew(fixed.WrapAngle(f.Input.AimYaw()-f.Heading), f.spec.TurnRate.Radians()))
	wished, moving := fixed.Vec3{}, f.Input.Forward != 0 || f.Input.Right != 0
	if f.Firing = max(f.Firing, 1) - 1; f.Input.Holds(pilot.FirePrimary) {
		f.Firing = firingTicks
	}
	if f.kneel(f.Firing > 0 && !moving); moving && f.Tip == 0 {
		wished = f.wishedVelocity()
	}
	if level := f.Velocity.Flat(); f.Height == 0 && level != wished {
		f.Velocity = f.Velocity.Add(wished.Sub(level).Limit(motion.PerTick(f.spec.Acceleration)))
	}
	f.step()
}

func (f *figure) wishedVelocity() fixed.Vec3 {
	ahead, right := motion.Compass(f.Input.AimYaw())
	speed := f.Vehicle.TopSpeed
	if f.Input.Holds(pilot.Boost) {
		speed = speed.Mul(f.spec.SprintShare)
	}
	if wading := f.Land.Depth(f.feet.X, f.feet.Z) > f.spec.Kneel && f.feet.Y < f.GroundUnder(f.feet); wading {
		speed = speed.Mul(f.spec.WadeShare)
	}
	return ahead.Scale(f.Input.Forward.Share()).Add(right.Scale(f.Input.Right.Share())).Limit(fixed.One).Scale(speed)
}

// step moves the legs on. A pair of steps lengthens with speed, as a walk becomes a run.
func (f *figure) step() {
	const shortestM, longerPerMPS, strideBits = fixed.One, 2 * fixed.One / 5, 16
	if f.Velocity.X != 0 || f.Velocity.Z != 0 {
		speed := fixed.Hypot(f.Velocity.X, f.Velocity.Z)
		f.Stride += uint16(motion.PerTick(speed.Div(shortestM+speed.Mul(longerPerMPS))) >> (fixed.FracBits - strideBits))
	}
}

func (f *figure) kneel(down bool) {
	if down {
		f.Knelt = min(f.Knelt+1, KneelTicks)
	} else {
		f.Knelt = max(f.Knelt, 1) - 1
	}
}

// tumble lays a soldier who is thrown or killed along the ground, head first the way that it is going.
func (f *figure) tumble() {
	const friction fixed.MetresPerSecond2 = 12 * fixed.One
	ahead, _ := motion.Compass(f.Heading)
	flat := fixed.HalfPi
	if f.Tip < 0 || f.Tip == 0 && f.Velocity.Dot(ahead) > fixed.One {
		flat = -flat
	}
	if f.Height == 0 {
		f.Dazed = max(f.Dazed, 1) - 1
		f.Velocity = f.Velocity.Sub(f.Velocity.Flat().Limit(motion.PerTick(friction)))
		flat += f.slopeAlong(ahead)
	}
	f.Tip += motion.Slew(flat-f.Tip, tipRate)
	f.Firing = 0
	f.kneel(false)
}

// slopeAlong returns the angle at which the land rises in a direction, over the length of a body. Anything built is
// taken to be level.
func (f *figure) slopeAlong(way fixed.Vec3) fixed.Angle {
	const steepest = fixed.Pi / 4
	if f.feet.Y > f.GroundUnder(f.feet) {
		return 0
	}
	way = way.Scale(f.Vehicle.Stance)
	return fixed.Atan2(f.GroundUnder(f.feet.Add(way))-f.GroundUnder(f.feet.Sub(way)), 2*f.Vehicle.Stance).Clamp(-steepest, steepest)
}
