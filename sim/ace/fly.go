package ace

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/sim/pilot"
)

// fly flies a plane, which goes where it looks.
func (f *flight) fly() pilot.Input {
	phase, landing := f.self.Plane.Phase, f.errand.chosen && f.errand.Kind == sim.LandAt
	if f.thinking {
		f.watchForCollisions()
	}
	switch {
	case landing:
		line := f.lineTo(&f.errand)
		in := f.look(line.Yaw(), line.Pitch())
		in.Forward = -pilot.FullAxis
		return in
	case phase != plane.Flying && phase != plane.Circuit && phase != plane.Final:
		in := f.look(f.self.Attitude.Yaw(), fixed.Pi/20)
		in.Forward = pilot.FullAxis
		return in
	case f.State.Tick < f.swerving:
		return f.fire(f.look(f.heading, fixed.Pi/8))
	case f.errand.chosen && f.errand.Kind == sim.Destroy:
		return f.fire(f.attack())
	case f.errand.chosen:
		return f.fire(f.cruise(f.towards(&f.errand).Yaw()))
	}
	return f.fire(f.cruise(f.self.Attitude.Yaw() + fixed.Pi/16))
}

// watchForCollisions swerves up and away from any aircraft that is about to be met.
func (f *flight) watchForCollisions() {
	const warning, miss = 3 * fixed.One / 2, 30 * fixed.One // seconds, and metres
	for i := range f.State.Units {
		u := &f.State.Units[i]
		if u.ID == f.self.ID || !f.Vehicle(u).Flies() || !f.State.Spotted(u, f.self.Team) || f.State.Tick < f.swerving {
			continue
		}
		offset, closing := u.Position.Sub(f.self.Position), f.self.Velocity.Sub(u.Velocity).Scale(warning)
		if along := offset.Dot(closing.Unit()); along > 0 && along < closing.Length() && offset.Sub(closing.Unit().Scale(along)).Length() < miss {
			f.swerving, f.heading = f.State.Tick+sim.TicksPerSecond, f.self.Attitude.Yaw()+fixed.Pi/3
		}
	}
}

// cruise holds a heading at the usual height, or well under a ceiling.
func (f *flight) cruise(heading fixed.Angle) pilot.Input {
	const glide, steepest = 400, fixed.One / 3 // metres in which to regain the height, and radians
	height := f.vehicle.SpawnHeight
	if f.errand.Ceiling > 0 {
		height = f.errand.Ceiling / 4
	}
	return f.look(heading, ((height-f.self.Height)/glide).Clamp(-steepest, steepest))
}

// attack chases an aircraft. At anything else it makes a slow run, flies on for room, and turns back.
func (f *flight) attack() pilot.Input {
	const flyOn, tooNear, room = 4 * sim.TicksPerSecond, 120 * fixed.One, 500 * fixed.One
	if !f.seen {
		f.quarry = f.errand
	}
	line, prey := f.lineTo(&f.quarry), f.State.Unit(f.quarry.Unit)
	distance, ahead := line.Flat().Length(), line.Unit().Dot(f.self.Attitude.Ahead())
	chasing := prey != nil && f.Vehicle(prey).Plane != nil
	if !chasing && f.State.Tick >= f.breaking && (distance < tooNear || distance < room && ahead < fixed.Half) {
		f.breaking = f.State.Tick + flyOn
	}
	if f.State.Tick < f.breaking {
		return f.cruise(f.self.Attitude.Yaw())
	}
	if !chasing && (!f.seen || ahead < fixed.Half) {
		return f.cruise(line.Yaw())
	}
	in := f.look(line.Yaw(), line.Pitch())
	if !chasing || distance < room {
		in.Forward = -pilot.FullAxis / 2
	} else if ahead > fixed.Half {
		in.Forward = pilot.FullAxis
	}
	return in
}
