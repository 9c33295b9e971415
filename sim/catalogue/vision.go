package catalogue

import "voxelstrike/fixed"

// Vision is how far units see each other, on both sides.
type Vision struct {
	// A unit is made out from Range, and RangePerSize more for each metre of its radius, up to Farthest. An aircraft
	// above Treetops is made out from Skylined at least.
	Range        fixed.Metres `toml:"range_m" limits:"1 10000"`
	RangePerSize fixed.Num    `toml:"range_per_m_of_radius" limits:"0 1000"`
	Farthest     fixed.Metres `toml:"farthest_m" limits:"1 10000"`
	Skylined     fixed.Metres `toml:"skylined_m" limits:"1 10000"`
	Treetops     fixed.Metres `toml:"treetops_m" limits:"0 100"`
	// Forest and Gloom are the shares of that distance that full canopy and the darkest night take, except for Flash
	// after each shot that the unit fires.
	Forest fixed.Num `toml:"forest_share" limits:"0 1"`
	Gloom  fixed.Num `toml:"gloom_share" limits:"0 1"`
	Flash  Ticks     `toml:"flash_s" limits:"0 60"`
	// Memory is how long a team knows of a unit that it no longer sees.
	Memory Ticks `toml:"memory_s" limits:"1 600"`
}
