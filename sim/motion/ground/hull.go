package ground

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
)

// No blast or well makes a hull faster than this, so that its bumper cannot jump a wall.
const (
	fastest     fixed.MetresPerSecond = 90 * fixed.One
	fastestSpin fixed.PerSecond       = 12 * fixed.One
	longestStep fixed.Metres          = fastest / catalogue.TicksPerSecond
)

// hull is a ground vehicle for the length of a tick.
type hull struct {
	motion.Machine
	*Chassis
	spec     *catalogue.Ground
	assisted bool
	throttle fixed.Num

	// The body's axes, and its centre of mass, in the world. The base is where the middle of its corners would be if
	// it were level.
	right, up, back, centre, base fixed.Vec3
	// middle is what is under the base. The hull floats with its corners a draught below the water's mean level.
	middle  motion.Support
	draught fixed.Metres
	// balked says that a wall or deep water has cut its step short.
	balked bool
	impact fixed.MetresPerSecond

	contact
	// velocity is along the body's axes.
	velocity fixed.Vec3
}

// inward returns a direction of the world along the body's axes.
func (h *hull) inward(v fixed.Vec3) fixed.Vec3 {
	return fixed.Vec3{X: v.Dot(h.right), Y: v.Dot(h.up), Z: v.Dot(h.back)}
}

// outward is the reverse of inward.
func (h *hull) outward(v fixed.Vec3) fixed.Vec3 {
	return h.right.Scale(v.X).Add(h.up.Scale(v.Y)).Add(h.back.Scale(v.Z))
}

func (h *hull) orient() {
	var ahead fixed.Vec3
	h.right, h.up, ahead = h.Attitude.Axes()
	h.back = fixed.Vec3{}.Sub(ahead)
}

// centreOffset reaches from the origin to the centre of mass.
func (h *hull) centreOffset() fixed.Vec3 { return h.up.Scale(h.spec.CentreHeight - h.Vehicle.Stance) }

// shift moves the centre of mass, and turns the hull about it.
func (h *hull) shift(step, turn fixed.Vec3) {
	h.Attitude = h.Attitude.Turned(turn)
	h.orient()
	h.centre = h.centre.Add(step)
	h.base, h.Position = h.centre.Sub(motion.Up(h.spec.CentreHeight)), h.centre.Sub(h.centreOffset())
}

// travel moves the hull by its velocity and spin, as far as walls and deep water let it.
func (h *hull) travel() {
	if h.Velocity.Largest() > fastest/2 || h.Spin.Largest() > fastestSpin/2 {
		h.Velocity, h.Spin = h.Velocity.Limit(fastest), h.Spin.Limit(fastestSpin)
	}
	h.orient()
	h.centre = h.Position.Add(h.centreOffset())
	from := h.centre.Sub(motion.Up(h.spec.CentreHeight))
	h.Locale.Visit(h.Machine, h.Vehicle.Radius+h.spec.Wheelbase+longestStep)
	step := motion.Travel(h.Velocity)
	if h.Locale.AmongStructures {
		step = h.scrape(from, step)
	}
	h.middle = h.BedAt(from.Add(step), h.Locale.AmongStructures)
	if h.middle.Depth > h.Vehicle.Ford && h.Grounded && !h.Afloat && h.assisted {
		step = h.balk(step, h.Skirt(from, step.Flat(), h.Locale.AmongStructures))
		h.middle = h.BedAt(from.Add(step), h.Locale.AmongStructures)
	}
	h.shift(step, motion.Travel(h.Spin))
	h.Tread(from, h.base)
	h.float()
}

// scrape returns what walls leave of a step.
func (h *hull) scrape(from, step fixed.Vec3) fixed.Vec3 {
	h.GatherWalls(longestStep + h.spec.CentreHeight)
	if h.Height < motion.Ledge {
		from.Y -= h.Height // a bounce does not lift it over a parapet
	}
	return h.balk(step, h.Slide(motion.BumperAt(from.Add(motion.Up(h.Vehicle.Stance)), h.Vehicle), step.Flat()))
}

// balk replaces the level part of a step, and of the velocity, by what is left of it.
func (h *hull) balk(step, left fixed.Vec3) fixed.Vec3 {
	if left == step.Flat() {
		return step
	}
	// Being pushed out of a wall moves it, but gives it no speed.
	level := h.Velocity.Flat()
	kept := left.Scale(fixed.Int(catalogue.TicksPerSecond)).Limit(level.Length())
	h.balked, h.impact, h.Velocity = true, level.Sub(kept).Length(), kept.Add(motion.Up(h.Velocity.Y))
	return left.Add(motion.Up(step.Y))
}

// float works out how the water bears the hull, and what surface it is on.
func (h *hull) float() {
	const lookTicks = 4
	h.draught, h.Afloat = h.Vehicle.Ford, h.middle.Depth > h.Vehicle.Ford && !h.Has(motion.Wrecked)
	if h.Has(motion.Wrecked) {
		h.draught = fixed.Max
	} else if h.Afloat {
		h.draught -= h.SwellUnder(h.base)
	}
	h.middle = h.middle.Buoyed(h.draught)
	h.Height = max(h.base.Y-h.middle.Height, 0)
	switch {
	case h.middle.Built && len(h.Solids) > 0:
		h.Surface = world.Road
	case h.middle.Built:
		h.Surface = world.Rock // what is built with no wall near is rubble
	case h.Turn(lookTicks) == 0:
		h.Surface = h.Land.Surface(h.base.X, h.base.Z)
	}
}

// bearing returns what would bear a part of the hull at a point. A structure that rises more than a step above the
// land, or above a hull that is on a deck, is a wall, which is the bumper's business.
func (h *hull) bearing(at fixed.Vec3) motion.Support {
	under := h.BedAt(at, h.Locale.AmongStructures).Buoyed(h.draught)
	if !under.Built {
		return under
	}
	instead, level := h.middle, max(at.Y, h.middle.Height)
	if !h.middle.Built {
		instead = h.BedAt(at, false).Buoyed(h.draught)
		level = max(instead.Height, h.middle.Height)
	}
	if under.Height > level+h.Vehicle.Bumper.Step {
		return instead
	}
	return under
}
