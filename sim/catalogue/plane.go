package catalogue

import "voxelstrike/fixed"

// Plane flies where its nose points.
type Plane struct {
	Airframe
	// CruiseSpeed is its speed hands-off, and MinSpeed with the throttle back.
	CruiseSpeed fixed.MetresPerSecond `toml:"cruise_speed_mps" limits:"1 600"`
	MinSpeed    fixed.MetresPerSecond `toml:"min_speed_mps" limits:"1 600"`
	// MaxBank is its bank at the full rate of turn.
	MaxBank Degrees `toml:"max_bank_deg" limits:"0 90"`
	// MaxAltitude is the height above sea level at which it levels off.
	MaxAltitude fixed.Metres `toml:"max_altitude_m" limits:"3000 30000"`
}
