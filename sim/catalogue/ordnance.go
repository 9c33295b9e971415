package catalogue

import "voxelstrike/fixed"

// Decoy is a flare. Each has one Chance to draw off each missile that hunts its owner and comes within Reach.
type Decoy struct {
	Chance fixed.Num    `toml:"chance" limits:"0 1"`
	Reach  fixed.Metres `toml:"reach_m" limits:"1 5000"`
	// Jams makes it chaff, which hangs in the air. While its owner is within Reach, no lock on them holds or builds.
	Jams bool `toml:"jams"`
	// Stops, if given, makes it a charge that stays with its owner. It is spent on the first shot of at least that
	// calibre that comes within Reach on its way to them.
	Stops Count `toml:"stops_mm" limits:"0 2000"`
}

// Screen is the ball of smoke that a canister makes when it lands, or after Fuse. It takes Billow to reach its Radius,
// and as long to fade at the end of its weapon's lifetime.
type Screen struct {
	Radius fixed.Metres `toml:"radius_m" limits:"2 200"`
	Fuse   Ticks        `toml:"fuse_s" limits:"0.1 10"`
	Billow Ticks        `toml:"billow_s" limits:"0.1 10"`
}

// Fuse is a mine's. From Arming after it comes to rest, it is set off by any enemy within Reach.
type Fuse struct {
	Arming Ticks        `toml:"arming_s" limits:"0 60"`
	Reach  fixed.Metres `toml:"reach_m" limits:"2 50"`
	// WetReach is its Reach when it floats.
	WetReach fixed.Metres `toml:"wet_reach_m" limits:"2 50"`
	// Most is how many one unit may have laid. Another takes the place of the oldest.
	Most Count `toml:"most" limits:"1 64"`
	// Hangs has it come to rest in the air.
	Hangs bool `toml:"hangs"`
	// It leaps at an aircraft that comes within Leap.
	Leap fixed.Metres `toml:"leap_m" limits:"0 300"`
}

func (f *Fuse) check(l *lint) {
	demand(l, f.Leap == 0 || f.Leap > f.Reach, &f.Leap, "must be 0, or over reach_m")
}

// Gravity is the field of a well, which opens at the aim, pulls for Open, and collapses in its weapon's blast.
type Gravity struct {
	Open Ticks `toml:"open_s" limits:"0.5 60"`
	// Hover is the least height that it keeps above the ground.
	Hover fixed.Metres `toml:"hover_m" limits:"1 100"`
	// Pull is strongest at Core from the middle. It falls linearly to nothing at the middle and at Reach.
	Pull  fixed.MetresPerSecond2 `toml:"pull_mps2" limits:"0 200"`
	Core  fixed.Metres           `toml:"core_m" limits:"1 50"`
	Reach fixed.Metres           `toml:"reach_m" limits:"10 500"`
	// Swirl is the share of the pull that is added sideways, which makes things spiral.
	Swirl fixed.Num `toml:"swirl" limits:"0 1"`
	// A shot that is faster than BendSpeed is turned as quickly as one at that speed, or no bend would show.
	BendSpeed fixed.MetresPerSecond `toml:"bend_speed_mps" limits:"5 2000"`
	// Pushes turns the pull outward.
	Pushes bool `toml:"pushes"`
	// Worn has it open at once on its owner, and stay with them. Its collapse also ends the enemy's missiles in its blast.
	Worn bool `toml:"worn"`
}

func (g *Gravity) check(l *lint) {
	demand(l, g.Reach > 2*g.Core, &g.Reach, "must be over twice core_m")
}
