package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Slope is the rise over run of the ground, going east and going south.
type Slope struct{ East, South fixed.Num }

// along returns how far it rises over a level step.
func (s Slope) along(step fixed.Vec3) fixed.Metres { return s.East.Mul(step.X) + s.South.Mul(step.Z) }

func (s Slope) lerp(to Slope, t fixed.Num) Slope {
	return Slope{fixed.Lerp(s.East, to.East, t), fixed.Lerp(s.South, to.South, t)}
}

func (s Slope) grade() fixed.Num { return fixed.Hypot(s.East, s.South) }

func (s Slope) normal() fixed.Vec3 { return fixed.Vec3{X: -s.East, Y: fixed.One, Z: -s.South}.Unit() }

// floor returns the height of what would bear a foot at a place on the map: the land, the bed of the water, or
// what is built there no more than a step over the soles. It treads water that is too deep to wade.
func (w *walk) floor(at fixed.Vec3) fixed.Metres {
	surface := w.GroundUnder(at)
	at.Y = w.Position.Y + min(w.Vehicle.Bumper.Step-w.stance(), 0)
	if top := w.Land.Footing(at); top > surface {
		return top
	}
	if depth := w.Land.Depth(at.X, at.Z); depth < w.Vehicle.Ford || w.Has(motion.Wrecked) {
		return surface - depth
	}
	return surface - w.Vehicle.Ford
}

// foothold returns the point of the floor at a place or, if that is in a wall or over an edge, one nearer to the
// hips. They will have gone some way before the foot comes down, which may change the floor under them as much.
func (w *walk) foothold(at fixed.Vec3, way fixed.Metres) fixed.Vec3 {
	const tries = 3
	for range tries {
		if at.Y = w.floor(at); (at.Y - w.under).Abs() <= w.Vehicle.Bumper.Step+way {
			return at
		}
		at = at.Lerp(w.Position, fixed.Half)
	}
	return fixed.Vec3{X: w.Position.X, Y: w.under, Z: w.Position.Z}
}

// slopeAt returns the slope of a sole whose middle is at a point of the floor. An edge under it does not tilt it.
func (w *walk) slopeAt(at fixed.Vec3) Slope {
	const steepest = fixed.One * 5 / 4
	half := w.spec.Skeleton.Foot.Box.Max.Z
	grade := func(offset fixed.Vec3) fixed.Num {
		far, near := (w.floor(at.Add(offset)) - at.Y).Div(half), (at.Y - w.floor(at.Sub(offset))).Div(half)
		switch {
		case (far - near).Abs() < fixed.One:
			return ((far + near) / 2).Clamp(-steepest, steepest)
		case far.Abs() < near.Abs():
			near = far
		}
		return near.Clamp(-steepest, steepest)
	}
	return Slope{grade(fixed.Vec3{X: half}), grade(fixed.Vec3{Z: half})}
}

// slope returns the mean slope under the feet that it has.
func (w *walk) slope() Slope {
	left, right := w.pair()
	return left.Slope.lerp(right.Slope, fixed.Half)
}

// pair returns its feet, or twice the one that it has.
func (r *Robot) pair() (left, right *Foot) {
	left, right = &r.Feet[0], &r.Feet[1]
	if !r.hasLeg(0) {
		return right, right
	}
	if !r.hasLeg(1) {
		return left, left
	}
	return left, right
}

// stance returns the height of its hips at rest.
func (w *walk) stance() fixed.Metres {
	if w.legless() {
		return w.spec.Skeleton.Seat()
	}
	return w.Vehicle.Stance
}

// travel moves it on the level, as far as walls and cliffs let it, and returns the speed that they took from it.
func (w *walk) travel() (impact fixed.MetresPerSecond) {
	velocity, from := w.Velocity.Flat(), w.Position
	if velocity == (fixed.Vec3{}) {
		return 0
	}
	wanted := motion.Travel(velocity)
	length := wanted.Length()
	w.GatherWalls(length)
	bumper := motion.BumperAt(from, w.Vehicle)
	bumper.At.Y = max(bumper.At.Y, w.under+min(w.Vehicle.Bumper.Step, w.stance()))
	step := w.Slide(bumper, wanted).Flat()
	under := w.floor(from.Add(step))
	if cliff := under-w.under > 2*length.Mul(w.spec.Gait.MaxGrade); cliff && under > from.Y-w.stance()/2 || under > max(from.Y, w.under) {
		step, under = fixed.Vec3{}, w.under
	}
	w.Position, w.under = from.Add(step), under
	w.trample(from)
	if step == wanted {
		return 0
	}
	// It keeps what runs along the wall, and gains nothing from being pushed out of it.
	along := step.Unit()
	left := along.Scale(velocity.Dot(along).Clamp(0, step.Length()*catalogue.TicksPerSecond))
	w.Velocity = left.Add(motion.Up(w.Velocity.Y))
	return velocity.Sub(left).Length()
}

// trample flattens the trees on either side of its path.
func (w *walk) trample(from fixed.Vec3) {
	if w.Position.Y-w.under > w.spec.Skeleton.Leg() && w.Aloft {
		return
	}
	_, right := motion.Compass(w.Heading)
	to := w.Position
	from.Y, to.Y = w.under, w.under
	for _, aside := range [...]fixed.Metres{-w.Vehicle.Bumper.Radius, w.Vehicle.Bumper.Radius} {
		offset := right.Scale(aside * 3 / 4)
		w.Tread(from.Add(offset), to.Add(offset))
	}
}

// Underfoot returns the point of the floor below a robot's hips.
func (r *Robot) Underfoot(m motion.Machine) fixed.Vec3 {
	return fixed.Vec3{X: m.Position.X, Y: r.in(m).under, Z: m.Position.Z}
}
