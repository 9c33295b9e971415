// Package air is what helicopters and planes share: watching the ground ahead, meeting it, and falling as a wreck.
package air

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Flight is an aircraft's memory of the ground.
type Flight struct {
	// Heave is how far the waves have lifted it, which is part of its position and not of its Height.
	Heave fixed.Metres
	// Ahead watches the land along its course, nearest first. Land off the tile
	// cache is dear, so one probe is refreshed in each tick.
	Ahead [ProbeCount]Probe
	// Still says that its wreck has come to rest.
	Still bool
}

// Fly moves an aircraft by its velocity, and refreshes one of its probes.
func (f *Flight) Fly(m motion.Machine, frame *catalogue.Airframe, look *Lookout) motion.Outcome {
	impact := f.advance(m)
	f.probe(m, frame, look, int(m.Turn(ProbeCount)))
	return motion.Outcome{Impact: impact}
}

// Launch puts a new aircraft at a height above all that it is about to cross.
func (f *Flight) Launch(m motion.Machine, frame *catalogue.Airframe, height fixed.Metres) {
	// From the sky, every structure is beneath it.
	const sky, imminent = 30_000 * fixed.One, 5
	m.Position.Y = sky
	below := m.Land.Footing(m.Position)
	highest := below
	for index := range ProbeCount {
		f.probe(m, frame, &Lookout{Course: m.Velocity}, index)
		if index < imminent {
			highest = max(highest, f.Ahead[index].Ground)
		}
	}
	m.Position.Y, m.Height = highest+height+m.Vehicle.Stance, highest+height-below
}

// Float lifts an aircraft that has flown as if the water were flat: by all of the waves when it rests on them, and by
// less as it rises. Its next move begins by taking Heave away again.
func (f *Flight) Float(m motion.Machine) {
	const aloft fixed.Metres = 5 * fixed.One
	if f.Heave = 0; m.Height < aloft && floorUnder(m, m.Position)-m.Vehicle.Stance <= m.GroundUnder(m.Position) {
		f.Heave = m.SwellUnder(m.Position).Mul(fixed.One - m.Height.Div(aloft))
	}
	m.Position.Y += f.Heave
}

// advance moves an aircraft by its velocity, but not into anything, and returns the
// speed at which it met something. Near a structure it moves by less than its
// bumper's step at a time, so nothing is thin enough to pass through.
func (f *Flight) advance(m motion.Machine) (impact fixed.MetresPerSecond) {
	distance, pieces := motion.PerTick(m.Velocity.Length()), fixed.Num(1)
	if m.GatherWalls(distance); len(m.Solids) > 0 {
		pieces += distance / m.Vehicle.Bumper.Step
	}
	for range pieces {
		from, rate := m.Position, pieces*catalogue.TicksPerSecond
		impact = max(impact, f.glance(m, rate), f.settle(m, from, rate))
	}
	return impact
}

// glance moves an aircraft for one of so many parts of a second, sliding along the
// gathered walls. It returns the speed that they took from it.
func (f *Flight) glance(m motion.Machine, rate fixed.Num) (impact fixed.MetresPerSecond) {
	step := fixed.Vec3{X: m.Velocity.X / rate, Y: m.Velocity.Y / rate, Z: m.Velocity.Z / rate}
	b := motion.BumperAt(m.Position, m.Vehicle)
	b.Flies, b.RoomBelow = true, m.Height
	slid := m.Slide(b, step)
	m.Position = m.Position.Add(slid)
	if slid == step {
		return 0
	}
	normal := slid.Sub(step).Unit()
	impact = max(-m.Velocity.Dot(normal), 0)
	m.Velocity = m.Velocity.Add(normal.Scale(impact))
	return impact
}

// settle takes an aircraft that has just moved out of what is under it: a slope
// lifts it and a cliff sends it back. It returns the speed at which the two met.
func (f *Flight) settle(m motion.Machine, from fixed.Vec3, rate fixed.Num) (impact fixed.MetresPerSecond) {
	const cliffGrade = 3
	vehicle := m.Vehicle
	floor := floorUnder(m, m.Position)
	if depth := floor - m.Position.Y; depth > 0 {
		impact = min((m.Height+depth)*rate, m.Velocity.Length())
		if depth > max(cliffGrade*m.Position.Sub(from).Length(), vehicle.Bumper.Step) {
			m.Position, m.Velocity, floor = from, fixed.Vec3{}, floorUnder(m, from)
		}
		m.Position.Y, m.Velocity.Y = max(m.Position.Y, floor), max(m.Velocity.Y, floorVelocity(m).Y)
	}
	m.Height = m.Position.Y - floor
	return impact
}
