package catalogue

import (
	"math"

	"voxelstrike/fixed"
)

// Prey is what a seeker locks on.
type Prey string

// The kinds of prey. Surface is every vehicle that does not fly, and Sea the ships among them.
const (
	Air     Prey = "air"
	Surface Prey = "surface"
	Sea     Prey = "sea"
)

// Seeker guides a missile or a torpedo.
type Seeker struct {
	Prey Prey `toml:"prey"`
	// A lock takes LockTime of holding its prey within LockCone of the reticle, and within LockRange.
	LockTime  Ticks        `toml:"lock_s" limits:"0.02 10"`
	LockCone  Degrees      `toml:"lock_cone_deg" limits:"0.5 30"`
	LockRange fixed.Metres `toml:"lock_range_m" limits:"10 10000"`

	// Its motor runs for Burn. After that it glides, and steers the less as it slows.
	Burn         Ticks                  `toml:"burn_s" limits:"0.1 600"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"1 2000"`
	TopSpeed     fixed.MetresPerSecond  `toml:"top_speed_mps" limits:"5 2000"`
	TurnRate     Degrees                `toml:"turn_deg_per_s" limits:"1 720"`
	// Loft is how far above its prey it steers, for each metre that is left to fly.
	Loft fixed.Num `toml:"loft" limits:"0 1"`
	// It bursts as it passes within Proximity of its prey.
	Proximity fixed.Metres `toml:"proximity_m" limits:"0 50"`
}

// Hunts reports whether the seeker can lock on a vehicle.
func (s *Seeker) Hunts(v *Vehicle) bool {
	switch s.Prey {
	case Air:
		return v.Flies()
	case Sea:
		return v.Class == Ships
	}
	return !v.Flies() && v.Class != Infantry
}

func (s *Seeker) check(l *lint) { oneOf(l, &s.Prey, Air, Surface, Sea) }

// Decoy is a flare. Each has one Chance to draw off each missile that hunts its owner and comes within Reach.
type Decoy struct {
	Chance fixed.Num    `toml:"chance" limits:"0 1"`
	Reach  fixed.Metres `toml:"reach_m" limits:"1 5000"`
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
}

// FullHeat is the heat at which a beam cuts out.
const FullHeat = math.MaxUint16

// Ray is a beam, which does its weapon's damage at each interval. It overheats after Endurance, and is then dead
// until it is cold, which takes Cooling.
type Ray struct {
	Range     fixed.Metres `toml:"range_m" limits:"10 4000"`
	Endurance Ticks        `toml:"endurance_s" limits:"0.1 60"`
	Cooling   Ticks        `toml:"cooling_s" limits:"0.1 60"`
}

// Gravity is the field of a well, which opens at the aim, pulls for Open, and collapses in its weapon's blast.
type Gravity struct {
	Open Ticks `toml:"open_s" limits:"0.5 60"`
	// Hover is the least height that it keeps above the ground.
	Hover fixed.Metres `toml:"hover_m" limits:"1 100"`
	// Pull is strongest at Core from the middle. It falls linearly to nothing at the middle and at Reach.
	Pull  fixed.MetresPerSecond2 `toml:"pull_mps2" limits:"1 200"`
	Core  fixed.Metres           `toml:"core_m" limits:"1 50"`
	Reach fixed.Metres           `toml:"reach_m" limits:"10 500"`
	// Swirl is the share of the pull that is added sideways, which makes things spiral.
	Swirl fixed.Num `toml:"swirl" limits:"0 1"`
	// A shot that is faster than BendSpeed is turned as quickly as one at that speed, or no bend would show.
	BendSpeed fixed.MetresPerSecond `toml:"bend_speed_mps" limits:"5 2000"`
}

func (g *Gravity) check(l *lint) {
	demand(l, g.Reach > 2*g.Core, &g.Reach, "must be over twice core_m")
}
