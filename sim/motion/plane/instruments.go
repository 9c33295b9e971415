package plane

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Throttle returns the engine's power from 0 to 1, without the afterburner.
func (p *Plane) Throttle() fixed.Num { return p.Power.Clamp(0, fixed.One) }

// Afterburner returns how far it is lit, from 0 to 1.
func (p *Plane) Afterburner() fixed.Num { return max(p.Power-fixed.One, 0) }

// Braking returns how hard the airbrake and the wheels' brakes are on, from 0 to 1.
func (p *Plane) Braking() fixed.Num { return max(-p.Power, 0) }

// Strain returns the angle of attack in flight as a share of the stall's: beyond 1 the wing has stalled.
func (p *Plane) Strain(spec *catalogue.Plane) fixed.Num {
	if p.grounded() || p.Phase >= Arrested {
		return 0
	}
	return p.Attack.Abs().Div(spec.StallAngle.Radians())
}

// StallWarning reports whether the wing has stalled, or is nearer to the stall than the autopilot ever takes it.
func (p *Plane) StallWarning(spec *catalogue.Plane) bool {
	return p.Stall > 0 || p.Strain(spec) > fixed.One*19/20
}

// Caption returns what to tell the pilot about a phase, if anything.
func (p Phase) Caption() string {
	return [...]string{
		Circuit: "JOINING THE CIRCUIT", Final: "LANDING", Arrested: "TRAPPED",
		Towed: "REARMING", Ready: "THROTTLE UP TO LAUNCH", Launching: "LAUNCH",
	}[p]
}
