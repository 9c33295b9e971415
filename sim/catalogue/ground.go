package catalogue

import "voxelstrike/fixed"

// Ground drives on tracks, which span its first hit box.
type Ground struct {
	ReverseSpeed fixed.MetresPerSecond  `toml:"reverse_speed_mps" limits:"1 100"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"1 50"`
	TurnRate     Degrees                `toml:"turn_deg_per_s" limits:"1 360"`
	// A climb slows it in proportion, down to CrawlShare of its speed at CrawlSlope.
	CrawlSlope Degrees   `toml:"crawl_slope_deg" limits:"5 90"`
	CrawlShare fixed.Num `toml:"crawl_share" limits:"0 1"`
	Pace       Pace      `toml:"pace"`
}

// Pace is the share of its top speed that a vehicle makes on each surface.
type Pace struct {
	Grass fixed.Num `toml:"grass" limits:"0.1 2"`
	Sand  fixed.Num `toml:"sand" limits:"0.1 2"`
	Rock  fixed.Num `toml:"rock" limits:"0.1 2"`
	Road  fixed.Num `toml:"road" limits:"0.1 2"`
	Snow  fixed.Num `toml:"snow" limits:"0.1 2"`
	Water fixed.Num `toml:"water" limits:"0.1 2"`
}
