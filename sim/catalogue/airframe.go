package catalogue

import "voxelstrike/fixed"

// Airframe is what all aircraft have.
type Airframe struct {
	// LookAhead is how much flying time ahead the ground is watched, and
	// Clearance how far above it the aircraft keeps itself at speed.
	LookAhead fixed.Seconds `toml:"look_ahead_s" limits:"1 20"`
	Clearance fixed.Metres  `toml:"clearance_m" limits:"1 500"`
	// Flare is the time constant with which a descent levels off, and Reflex that
	// with which lost clearance is made up.
	Reflex fixed.Seconds `toml:"reflex_s" limits:"0.1 10"`
	Flare  fixed.Seconds `toml:"flare_s" limits:"0.1 10"`
}
