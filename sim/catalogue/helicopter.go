package catalogue

import "voxelstrike/fixed"

// Helicopter flies at the velocity that the controls ask for.
type Helicopter struct {
	Airframe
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
	// The body leans by SurgeLean at full acceleration and CruiseLean at top speed.
	SurgeLean  Degrees `toml:"surge_lean_deg" limits:"0 45"`
	CruiseLean Degrees `toml:"cruise_lean_deg" limits:"0 30"`
}
