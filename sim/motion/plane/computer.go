package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// Pass is the computer's place in an attack: it runs in, flies on past its target, and turns back.
type Pass struct {
	// Until is the tick at which it stops flying on.
	Until catalogue.Ticks
	// RunningIn says that it has had its target ahead.
	RunningIn bool
}

// Route implements [motion.Mover]. It goes round a mountain that would take a steep climb.
func (*Plane) Route(m motion.Machine, wanted fixed.Angle) fixed.Angle {
	spec := m.Vehicle.Plane
	reach := spec.CruiseSpeed.Mul(2 * spec.LookAhead)
	for _, twelfths := range [...]fixed.Num{0, 1, -1, 2, -2} {
		heading := fixed.WrapAngle(wanted + twelfths*fixed.Turn/12)
		ahead, _ := motion.Compass(heading)
		if there := m.Position.Add(ahead.Scale(reach)); m.Land.Above(there.X, there.Z) < m.Position.Y+reach/3 {
			return heading
		}
	}
	return wanted
}

// Steer implements [motion.Mover]. An aim that is level along the heading is at no target, and is flown at the
// plane's usual height. Any other is attacked in passes, unless it is below a gunship, which circles it.
func (p *Plane) Steer(m motion.Machine, in pilot.Input, heading fixed.Angle, throttle fixed.Num) pilot.Input {
	const ahead, abeam = fixed.One * 19 / 20, fixed.One * 3 / 4 // cosines of the target's angle off the nose
	const flyOn = 5 * catalogue.TicksPerSecond / 2
	nose := m.Attitude.Ahead()
	if p.grounded() || p.Phase >= Arrested {
		in.Forward = pilot.FullAxis
		return in.AimedAlong(nose)
	}
	cruising := in.Aimed(heading, 0) == in
	if m.Vehicle.Plane.Circling > 0 && in.AimPitch() < -shallowestCircle {
		p.Pass, in.Right = Pass{}, pilot.FullAxis
		return in
	}
	switch facing := in.Direction().Dot(nose); {
	case cruising:
		p.Pass.RunningIn = false
	case facing > ahead:
		p.Pass.RunningIn = true
	case facing < abeam && p.Pass.RunningIn:
		p.Pass = Pass{Until: m.Tick + flyOn}
	}
	switch {
	case m.Tick < p.Pass.Until:
		return in.Aimed(nose.Yaw(), pitchToUsualHeight(m))
	case cruising:
		in.Forward = pilot.AxisOf(throttle - fixed.Half)
		return in.Aimed(heading, pitchToUsualHeight(m))
	case !p.Pass.RunningIn && in.Direction().Dot(nose) < abeam:
		return in.Aimed(in.AimYaw(), max(in.AimPitch(), pitchToUsualHeight(m)))
	}
	return in
}

func pitchToUsualHeight(m motion.Machine) fixed.Angle {
	const steepest = fixed.Pi / 8
	return (m.Vehicle.SpawnHeight - m.Height).Div(2*m.Vehicle.Plane.CruiseSpeed).Clamp(-steepest, steepest)
}
