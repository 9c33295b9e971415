package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// soundingTicks is the time between a ship's looks round it. In open water it touches the land at no other time.
const soundingTicks catalogue.Ticks = 30

// sound measures the water amidships.
func (v *voyage) sound() {
	level := v.GroundUnder(v.Position)
	v.Level, v.Depth, v.Sloping = level, v.Land.Depth(v.Position.X, v.Position.Z), level != v.Level
	if v.Depth >= v.spec.Draught {
		v.Afloat = v.Position
	}
}

// keepWatch finds what the ship may touch before the next sounding, and what the helm must do about what lies ahead.
func (v *voyage) keepWatch() {
	const spare = 4 * fixed.One
	spec := v.spec
	run := v.Velocity.Flat().Scale(soundingTicks.Seconds())
	room := spare + v.swing.Abs().Mul(spec.Length/2).Mul(soundingTicks.Seconds())
	v.Shoaling = v.Depth < 2*spec.Draught
	for _, corner := range outline {
		offset := v.offset(fixed.Vec3{X: (spec.Beam + 2*room) * corner.x / 8, Z: (spec.Length + 2*room) * corner.z / 8})
		if offset.Dot(run) > 0 {
			offset = offset.Add(run)
		}
		v.Shoaling = v.Shoaling || charted(v.World, v.Position.Add(offset), fineChart) < spec.Draught*3/2
	}
	room += run.Length()
	v.GatherWalls(v.Vehicle.Radius + room)
	v.Walled = false
	for i := 0; i < len(spec.Fenders) && len(v.Solids) > 0 && !v.Walled; i++ {
		v.Walled = v.Overlap(v.bumper(&spec.Fenders[i], room)) > 0
	}
	if v.Limit = fastest; v.Throttle > 0 && !v.Input.Holds(pilot.Manual) {
		v.lookAhead()
	}
}

// lookAhead turns the helm's course away from danger, and allows no more speed than can be lost before it.
func (v *voyage) lookAhead() {
	reach := lookout(v.Vehicle)
	free := seaRoom(v.Machine, v.Position, v.ahead, reach)
	if free == reach {
		return
	}
	v.Limit = max(v.braking().Mul(max(free, 0)).Sqrt(), v.crawl())
	if v.Input.Right == 0 {
		v.Course = v.Route(v.Machine, v.Course)
	}
}

// crawl is the speed that the helm always allows, at which no contact does harm.
func (v *voyage) crawl() fixed.MetresPerSecond {
	return min(v.Vehicle.TopSpeed/8, v.Vehicle.SafeImpact/2)
}

// Route implements [motion.Mover].
func (*Hull) Route(m motion.Machine, wanted fixed.Angle) fixed.Angle {
	const points = 16
	// Trying first the side that it already faces keeps it from dithering before a headland.
	reach, step := lookout(m.Vehicle), fixed.Turn/points
	if fixed.WrapAngle(m.Attitude.Yaw()-wanted) < 0 {
		step = -step
	}
	best, most := wanted, -fixed.Max
	for try := range fixed.Num(points) {
		heading := fanned(wanted, step, try)
		ahead, _ := motion.Compass(heading)
		free := seaRoom(m, m.Position, ahead, reach)
		if free == reach {
			return heading
		}
		// Where every way is barred as soon, the deeper is the better.
		if free += charted(m.World, m.Position.Add(ahead.Scale(m.Vehicle.Radius)), fineChart); free > most {
			best, most = heading, free
		}
	}
	return best
}

// fanned returns one of the headings that spread from a wanted one, to either side in turn.
func fanned(wanted, step fixed.Angle, try fixed.Num) fixed.Angle {
	return fixed.WrapAngle(wanted + step*((try+1)/2)*(try%2*2-1))
}
