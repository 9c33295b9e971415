// Package walker walks giant robots. The body goes where its pilot sends it; the feet are planted on the ground
// under its path, and the hips ride as high over them as the legs allow. [Robot.Pose] gives every bone, for hit
// boxes, muzzles and the picture alike.
package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Robot is a robot's own state. It lasts while the robot is folded into another vehicle.
type Robot struct {
	// Feet holds the left and then the right.
	Feet [2]Foot
	// Heading, Pitch and Roll are the attitude of the hips, which Sway to the right of the origin.
	Heading, Pitch, Roll fixed.Angle
	Sway                 fixed.Metres
	// Facing is the bearing of the torso, and Elevation that of the arms, which point at what is Range away.
	Facing, Elevation fixed.Angle
	Range             fixed.Metres
	// Crouch is how far the hips have been asked to sink.
	Crouch fixed.Metres
	// Beat runs from 0 to 1 between one step and the next, which is that of the foot Next.
	Beat fixed.Num
	// Burnt is the share of the jets' fuel that is gone.
	Burnt fixed.Num
	// Harm is the damage that each limb has taken.
	Harm [catalogue.LimbCount]int32
	// Steps counts the times that it has Struck the ground.
	Steps uint32
	Lost  Limbs
	Next  uint8
	// Squat counts the ticks for which it has gathered itself to leap.
	Squat uint8
	// Folded counts the ticks of its way into its other form. It rises while it is Folding, and falls otherwise.
	Folded  uint8
	Folding bool
	// Acting says that the button that folds it was held in the latest tick.
	Acting bool
	// Aloft says that its legs do not bear it.
	Aloft bool
	// Lit rises while its jets burn, and falls when they stop.
	Lit uint8
	// Struck is what came down in the latest tick: either leg, or the Trunk for a landing or a fall.
	Struck Limbs
}

// walk is a robot in its world, for the length of a call.
type walk struct {
	motion.Machine
	*Robot
	spec *catalogue.Robot
	// under is the height of what would bear it, below its hips.
	under fixed.Metres
	// burning says that its jets have fired in this tick.
	burning bool
}

func (r *Robot) in(m motion.Machine) walk {
	w := walk{Machine: m, Robot: r, spec: m.Vehicle.Robot}
	w.under = w.floor(m.Position)
	return w
}

// Place implements [motion.Mover].
func (r *Robot) Place(m motion.Machine, _ fixed.Metres) bool {
	const steepest = fixed.Half
	site, found := m.Nearest(m.Position, func(site fixed.Vec3) bool { return m.Open(site) && m.GradeAlong(site, 0) < steepest })
	if !found {
		site, _ = m.Nearest(m.Position, m.Open) // with no dry land at all, it treads water
	}
	m.Position, r.Heading = site.Add(motion.Up(m.Vehicle.Stance)), m.Attitude.Yaw()
	r.Facing, r.Range, r.Beat = r.Heading, m.Vehicle.Sight.Range, fixed.One
	w := r.in(m)
	m.Position.Y = w.under + m.Vehicle.Stance
	for side := range r.Feet {
		at := w.foothold(w.home(side), 0)
		r.Feet[side] = Foot{At: at, Yaw: r.Heading, Slope: w.slopeAt(at)}
	}
	m.Position.Y = w.rideHeight()
	return true
}

// Move implements [motion.Mover].
func (r *Robot) Move(m motion.Machine) motion.Outcome {
	w := r.in(m)
	r.Struck, r.Lit = 0, max(r.Lit, 1)-1
	if m.Has(motion.Wrecked) {
		w.topple()
		return motion.Outcome{}
	}
	w.aim()
	wish, turn := w.wish()
	push := w.accelerate(wish)
	w.lean(turn, push)
	impact := w.travel()
	switch {
	case r.Folded > 0 || r.Folding:
		w.transform()
	case r.Aloft:
		impact = max(impact, w.fly())
	default:
		w.step()
		w.ride()
		w.leap()
	}
	if w.burning {
		r.Lit = min(r.Lit+4, fullFlame)
	}
	if m.Height = 0; r.Aloft {
		m.Height = max(m.Position.Y-w.stance()-w.under, 0)
	}
	return motion.Outcome{Impact: impact}
}
