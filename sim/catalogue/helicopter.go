package catalogue

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
)

// Helicopter hangs under a rotor. Its Acceleration is what it makes at MaxTilt in level flight.
type Helicopter struct {
	Airframe
	Rotor  Rotor  `toml:"rotor"`
	Engine Engine `toml:"engine"`
	// TurnResponse is how eagerly the nose follows the aim, up to TurnRate.
	TurnResponse fixed.PerSecond `toml:"turn_response_per_s" limits:"0.1 30"`
	TurnRate     Degrees         `toml:"turn_deg_per_s" limits:"1 720"`
	// TiltResponse is how eagerly the body takes up its lean.
	TiltResponse fixed.PerSecond        `toml:"tilt_response_per_s" limits:"0.1 30"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"1 200"`
	// MaxTilt is the most that the cyclic tilts the disc, and CruiseTilt the tilt that matches the drag at top speed.
	MaxTilt    Degrees `toml:"max_tilt_deg" limits:"5 35"`
	CruiseTilt Degrees `toml:"cruise_tilt_deg" limits:"0.5 15"`
	// Agility is the most that the cyclic and the pedals add to its spin in a second.
	Agility Degrees `toml:"agility_deg_per_s2" limits:"100 10000"`

	// The rest is for the assisted controls.
	BoostSpeed fixed.MetresPerSecond `toml:"boost_speed_mps" limits:"1 200"`
	// Sidestep is the share of full speed that it makes sideways and backward.
	Sidestep fixed.Num `toml:"sidestep_share" limits:"0.1 1"`
	// Response is how eagerly the horizontal velocity follows the controls, and
	// LiftResponse the vertical.
	Response     fixed.PerSecond `toml:"response_per_s" limits:"0.1 30"`
	LiftResponse fixed.PerSecond `toml:"lift_response_per_s" limits:"0.1 30"`
	// LiftSpeed is the climb and descent that the controls ask for; following
	// the ground may climb at up to MaxClimb.
	LiftSpeed fixed.MetresPerSecond `toml:"lift_speed_mps" limits:"1 100"`
	MaxClimb  fixed.MetresPerSecond `toml:"max_climb_mps" limits:"1 200"`
	// Skim is the least clearance that it keeps at speed when it is flown low on
	// purpose, and Treetops the least height that it keeps over a wood.
	Skim     fixed.Metres `toml:"skim_m" limits:"0.5 50"`
	Treetops fixed.Metres `toml:"treetops_m" limits:"0 100"`
	// MaxHeight is the most that it holds above the ground.
	MaxHeight fixed.Metres `toml:"max_height_m" limits:"10 10000"`

	// MaxLean is the sine of MaxTilt.
	MaxLean fixed.Num `toml:"-"`
	// Surge times the sine of the disc's tilt is the level push that the game adds to the thrust's own, to make up
	// Acceleration. A real helicopter has none.
	Surge fixed.MetresPerSecond2 `toml:"-"`
	// Drag, per metre, times the square of the level speed is the fuselage's drag.
	Drag fixed.Num `toml:"-"`
}

// Rotor is all of a helicopter's lifting rotors, taken as one disc. A blade's pitch is given as the speed of the
// flow through the disc at which it would lift nothing.
type Rotor struct {
	// Hub is the height of the disc above the origin.
	Radius fixed.Metres `toml:"radius_m" limits:"1 30"`
	Hub    fixed.Metres `toml:"hub_m" limits:"0 10"`
	// Downwash is the induced velocity of a hover in free air.
	Downwash fixed.MetresPerSecond `toml:"downwash_mps" limits:"5 50"`
	// FullPitch is the collective's top stop.
	FullPitch fixed.MetresPerSecond `toml:"full_pitch_mps" limits:"20 300"`
	// LiftSlope is the thrust, in m/s², for each m/s by which the pitch exceeds the flow.
	LiftSlope fixed.PerSecond `toml:"lift_slope_per_s" limits:"0.5 10"`
	// Stall is the most thrust, in weights.
	Stall fixed.Num `toml:"stall_g" limits:"1.5 10"`
	// Profile is the power that the blades' own drag takes, as a rate of climb.
	Profile fixed.MetresPerSecond `toml:"profile_power_mps" limits:"0.5 20"`
	// Flywheel is the energy of its spin, as the height that it would lift the helicopter by.
	Flywheel fixed.Metres `toml:"flywheel_m" limits:"20 2000"`
}

// Engine drives a rotor.
type Engine struct {
	// Power is the rate at which it would lift the helicopter if none were lost.
	Power fixed.MetresPerSecond `toml:"power_mps" limits:"5 500"`
	// It stops when a hit takes health below FailsAt of the whole, and needs Restart to start again in the air.
	FailsAt fixed.Num `toml:"fails_at_share" limits:"0 1"`
	Restart Ticks     `toml:"restart_s" limits:"0.1 600"`
}

// Fails reports whether a fall in health stops the engine.
func (e *Engine) Fails(from, to int32, whole Count) bool {
	limit := int32((e.FailsAt * fixed.Num(whole)).Round())
	return from >= limit && to < limit
}

func (h *Helicopter) check(l *lint) {
	sin, cos := fixed.SinCos(h.MaxTilt.Radians())
	h.MaxLean, h.Surge = sin, max(h.Acceleration.Div(sin)-ballistics.Gravity.Div(cos), 0)
	sin, cos = fixed.SinCos(h.CruiseTilt.Radians())
	top := l.vehicle.TopSpeed
	h.Drag = (h.Surge + ballistics.Gravity.Div(cos)).Mul(sin).Div(top.Mul(top))

	hover := h.Rotor.Downwash + ballistics.Gravity.Div(h.Rotor.LiftSlope)
	demand(l, h.BoostSpeed >= top, &h.BoostSpeed, "must be at least top_speed_mps")
	demand(l, h.Drag.Mul(h.BoostSpeed).Mul(h.BoostSpeed) < h.Acceleration, &h.CruiseTilt, "makes too much drag to reach boost_speed_mps")
	demand(l, h.Rotor.FullPitch > hover, &h.Rotor.FullPitch, "is too little to hover")
	demand(l, h.Engine.Power > h.Rotor.Downwash+h.Rotor.Profile, &h.Engine.Power, "is too little to hover")
}
