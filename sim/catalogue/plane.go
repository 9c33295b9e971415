package catalogue

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
)

// Plane is a wing, an engine and three wheels. Its forces are given by the speeds at which they balance.
type Plane struct {
	Airframe
	// LowClearance takes the place of Clearance when the pilot asks to fly low.
	LowClearance fixed.Metres `toml:"low_clearance_m" limits:"1 100"`
	// MaxAltitude is the height above sea level beyond which the engine fades.
	MaxAltitude fixed.Metres `toml:"max_altitude_m" limits:"3000 30000"`

	// At StallSpeed the wing just bears the plane's weight, at StallAngle of attack.
	StallSpeed fixed.MetresPerSecond `toml:"stall_speed_mps" limits:"15 100"`
	StallAngle Degrees               `toml:"stall_angle_deg" limits:"10 30"`
	// InducedDrag is the drag that lift brings with it at StallAngle, as a share of that lift.
	InducedDrag fixed.Num `toml:"induced_drag" limits:"0.01 0.5"`
	// CruiseSpeed is held hands-off, and BoostSpeed reached in level flight on the afterburner.
	CruiseSpeed fixed.MetresPerSecond `toml:"cruise_speed_mps" limits:"20 600"`
	BoostSpeed  fixed.MetresPerSecond `toml:"boost_speed_mps" limits:"20 700"`
	// Thrust is at full throttle.
	Thrust fixed.MetresPerSecond2 `toml:"thrust_mps2" limits:"3 100"`
	// Propeller says that the engine is no jet, so that its boost has no flame.
	Propeller bool `toml:"propeller"`
	// Airbrake is the share of its speed that the open airbrake takes in a second.
	Airbrake fixed.PerSecond `toml:"airbrake_per_s" limits:"0.05 1"`

	// These are the rates at which each control, hard over, starts to turn the plane.
	PitchRate Degrees `toml:"pitch_deg_per_s" limits:"20 360"`
	YawRate   Degrees `toml:"yaw_deg_per_s" limits:"10 360"`
	RollRate  Degrees `toml:"roll_deg_per_s" limits:"30 720"`
	// Response is how eagerly it takes those rates up.
	Response fixed.PerSecond `toml:"response_per_s" limits:"5 20"`
	// Circling makes it a gunship, which flies round its aim so as to keep that this far below the horizon, to the left.
	Circling Degrees `toml:"circling_deg" limits:"0 60"`

	Gear Gear `toml:"gear"`

	// SlowSpeed is held with the throttle back, and to land.
	SlowSpeed fixed.MetresPerSecond `toml:"-"`
	// Lift is the acceleration from each radian of attack, over the square of the speed.
	Lift fixed.Num `toml:"-"`
	// Drag is the parasitic drag at the top speed, and BoostThrust the afterburner's thrust.
	Drag, BoostThrust fixed.MetresPerSecond2 `toml:"-"`
	// Low is the Airframe of a plane that is flown low. It looks less far, and so follows a winding valley.
	Low Airframe `toml:"-"`

	perTopSpeed fixed.Num
}

// Gear is a plane's undercarriage.
type Gear struct {
	// The nose wheel is Nose ahead of the origin. The main wheels are Main behind it, and Track apart.
	Nose  fixed.Metres `toml:"nose_m" limits:"1 15"`
	Main  fixed.Metres `toml:"main_m" limits:"0.2 2"`
	Track fixed.Metres `toml:"track_m" limits:"1.5 10"`
	// Leg is how far an unloaded wheel reaches below the belly, and Sag how far the plane's weight presses it back.
	Leg fixed.Metres `toml:"leg_m" limits:"0.5 2"`
	Sag fixed.Metres `toml:"sag_m" limits:"0.1 0.4"`
	// Brakes is how hard the wheels can stop the plane.
	Brakes fixed.MetresPerSecond2 `toml:"brakes_mps2" limits:"2 30"`

	// Wheels are the nose, the left and the right.
	Wheels [3]Strut `toml:"-"`
	// Nimbleness is the reciprocal of the square of the plane's radius of gyration.
	Nimbleness fixed.Num `toml:"-"`
}

// Strut is the spring over a wheel.
type Strut struct {
	// At is the foot of the wheel when it bears nothing.
	At fixed.Vec3
	// Stiffness is the acceleration from each metre that it is pressed in, and Damping that from each m/s.
	Stiffness, Damping fixed.Num
}

// ParasiticDrag returns the drag that does not come of lift: a part that grows with the square of the speed, and
// a steep rise near the top speed.
func (p *Plane) ParasiticDrag(speed fixed.MetresPerSecond) fixed.MetresPerSecond2 {
	const most = 2 * fixed.One // of the top speed
	share := min(speed.Mul(p.perTopSpeed), most)
	square := share.Mul(share)
	return p.Drag.Mul(square).Mul(2*fixed.One+3*square.Mul(square)) / 5
}

// levelDrag returns the induced drag in level flight.
func (p *Plane) levelDrag(speed fixed.MetresPerSecond) fixed.MetresPerSecond2 {
	share := p.StallSpeed.Div(speed)
	return ballistics.Gravity.Mul(p.InducedDrag).Mul(share).Mul(share)
}

func (p *Plane) check(l *lint) {
	top := l.vehicle.TopSpeed
	p.SlowSpeed = p.StallSpeed * 3 / 2
	demand(l, p.SlowSpeed <= p.CruiseSpeed && p.CruiseSpeed <= top, &p.CruiseSpeed, "must be from 1.5 times the stall speed to the top speed")
	demand(l, top <= p.BoostSpeed && p.BoostSpeed <= top*3/2, &p.BoostSpeed, "must be from 1 to 1.5 times the top speed")
	p.Lift = ballistics.Gravity.Div(p.StallSpeed.Mul(p.StallSpeed).Mul(p.StallAngle.Radians()))
	p.perTopSpeed, p.Drag = fixed.One.Div(top), p.Thrust-p.levelDrag(top)
	p.BoostThrust = p.ParasiticDrag(p.BoostSpeed) + p.levelDrag(p.BoostSpeed)
	p.Low = p.Airframe
	p.Low.Clearance, p.Low.LookAhead, p.Low.Flare = p.LowClearance, p.LookAhead/2, p.Flare*3/4
}

// check shares the weight among the struts so that the plane stands level.
func (g *Gear) check(l *lint) {
	const dampingRatio = fixed.One * 7 / 10
	damping := 2 * dampingRatio.Mul(ballistics.Gravity.Div(g.Sag).Sqrt())
	strut := func(x, z fixed.Metres, share fixed.Num) Strut {
		return Strut{fixed.Vec3{X: x, Y: -l.vehicle.Stance - g.Leg, Z: z}, share.Mul(ballistics.Gravity).Div(g.Sag), share.Mul(damping)}
	}
	onMain := g.Nose.Div(g.Nose+g.Main) / 2
	g.Wheels = [...]Strut{strut(0, -g.Nose, fixed.One-2*onMain), strut(-g.Track/2, g.Main, onMain), strut(g.Track/2, g.Main, onMain)}
	g.Nimbleness = fixed.One.Div(max(g.Nose.Mul(g.Main), g.Track.Mul(g.Track)/4))
}
