package foot

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Nothing throws a soldier faster than this, so that its bumper cannot jump a wall.
const fastest fixed.MetresPerSecond = 24 * fixed.One

// travel moves the feet by a tick, and returns the speed at which they land.
func (f *figure) travel() (impact fixed.MetresPerSecond) {
	if v := f.Velocity; v.X.Abs()+v.Y.Abs()+v.Z.Abs() > fastest {
		f.Velocity = v.Limit(fastest)
	}
	f.Locale.Visit(f.Machine, f.Vehicle.Radius+fixed.One)
	step, under := f.pick(motion.Travel(f.Velocity.Flat()))
	if step != motion.Travel(f.Velocity.Flat()) {
		f.Velocity = step.Scale(fixed.Int(catalogue.TicksPerSecond)).Limit(f.Velocity.Flat().Length()).Add(motion.Up(f.Velocity.Y))
	}
	f.Velocity.Y -= motion.PerTick(ballistics.Gravity)
	f.feet = f.feet.Add(step).Add(motion.Up(motion.PerTick(f.Velocity.Y)))
	stepsDown := f.Height == 0 && f.Velocity.Y <= 0 && f.feet.Y-under.Height < f.Vehicle.Bumper.Step
	if f.Height = f.feet.Y - under.Height; f.Height <= 0 || stepsDown {
		if under.Depth <= f.Vehicle.Ford {
			impact = max(-f.Velocity.Y, 0)
		}
		f.feet.Y, f.Height, f.Velocity.Y = under.Height, 0, 0
	}
	return impact
}

// pick returns what walls, deep water and steep ground leave of a level step, and what is then underfoot.
func (f *figure) pick(step fixed.Vec3) (fixed.Vec3, motion.Support) {
	amongStructures := f.Locale.AmongStructures
	if amongStructures {
		f.GatherWalls(fixed.One)
		step = f.Slide(motion.BumperAt(f.feet.Add(motion.Up(f.Vehicle.Stance)), f.Vehicle), step)
	}
	under := f.bearing(step)
	if under.Depth > f.Vehicle.Ford && f.Height == 0 && f.Dazed == 0 {
		step = f.Skirt(f.feet, step, amongStructures)
		under = f.bearing(step)
	}
	if rise, most := under.Height-f.feet.Y, motion.PerTick(f.spec.Climb); rise > most && !under.Built && under.Depth <= f.Vehicle.Ford {
		step = step.Scale(most.Div(rise))
		under = f.bearing(step)
	}
	return step, under
}

// bearing returns what is underfoot a step away. The living swim, and the dead sink.
func (f *figure) bearing(step fixed.Vec3) motion.Support {
	at := f.feet.Add(step)
	under := f.BedAt(at, f.Locale.AmongStructures)
	if under.Depth > f.Vehicle.Ford && !f.Has(motion.Wrecked) {
		return under.Buoyed(f.Vehicle.Ford - f.SwellUnder(at))
	}
	return under
}
