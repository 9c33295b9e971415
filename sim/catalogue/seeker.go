package catalogue

import (
	"cmp"

	"voxelstrike/fixed"
)

// Prey is what a seeker hunts.
type Prey string

// The kinds of prey. Surface is every vehicle that does not fly, and Sea the ships among them. Radars are the vehicles
// that carry seekers of aircraft, which are heard through smoke and hills.
const (
	Air      Prey = "air"
	Surface  Prey = "surface"
	Sea      Prey = "sea"
	Machines Prey = "machines"
	Radars   Prey = "radars"
)

// Guidance is how a missile or a torpedo comes by its goal.
type Guidance string

// The kinds of guidance.
const (
	// ByLock homes on what its shooter had a lock on.
	ByLock Guidance = "lock"
	// ByReticle follows its shooter's aim for as long as it flies.
	ByReticle Guidance = "reticle"
	// ByItself picks its prey in flight, from those that were within its cone of the reticle.
	ByItself Guidance = "self"
	// ByLoitering circles the place that was aimed at, and picks its prey from those that come there.
	ByLoitering Guidance = "loiter"
	// ToPlace makes for the place that was aimed at.
	ToPlace Guidance = "place"
	// Unguided comes round to the course that would meet what was aimed at, and holds it.
	Unguided Guidance = "none"
)

// Seeker guides a missile or a torpedo.
type Seeker struct {
	Prey     Prey     `toml:"prey"`
	Guidance Guidance `toml:"guidance" limits:"optional"`
	// A lock takes LockTime of holding its prey within LockCone of the reticle, and within LockRange. The computer
	// needs one whatever the Guidance, so that its prey is warned.
	LockTime  Ticks        `toml:"lock_s" limits:"0.02 10"`
	LockCone  Degrees      `toml:"lock_cone_deg" limits:"0.5 30"`
	LockRange fixed.Metres `toml:"lock_range_m" limits:"10 10000"`
	// Steadiness is the share of a decoy's chance that it takes away.
	Steadiness fixed.Num `toml:"steadiness" limits:"0 1"`

	// Its motor, if it has one, runs for Burn. After that it glides, and steers the less as it slows.
	Burn         Ticks                  `toml:"burn_s" limits:"0 600"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"0 2000"`
	TopSpeed     fixed.MetresPerSecond  `toml:"top_speed_mps" limits:"5 2000"`
	TurnRate     Degrees                `toml:"turn_deg_per_s" limits:"1 720"`
	// Loft is how far above its prey it steers, for each metre that is left to fly.
	Loft fixed.Num `toml:"loft" limits:"0 1"`
	// Hug, if given, is the height that a missile keeps over land, roofs and water until its last second.
	Hug fixed.Metres `toml:"hug_m" limits:"0 300"`
	// Watch is how far from its place a loiterer takes prey.
	Watch fixed.Metres `toml:"watch_m" limits:"0 1000"`
	// Fan is the angle between the unguided shots of a volley.
	Fan Degrees `toml:"fan_deg" limits:"0 30"`

	// It bursts as it passes within Proximity of its prey.
	Proximity fixed.Metres `toml:"proximity_m" limits:"0 50"`
	// It is a dud within Arming of where it was launched, and a torpedo is one if it falls more than a given Drop.
	Arming fixed.Metres `toml:"arming_m" limits:"0 2000"`
	Drop   fixed.Metres `toml:"drop_m" limits:"0 2000"`
	// Kinetic makes its weapon's damage that at TopSpeed, and less in proportion at any lower speed.
	Kinetic bool `toml:"kinetic"`
}

// Hunts reports whether a vehicle is the seeker's prey.
func (s *Seeker) Hunts(v *Vehicle) bool {
	switch s.Prey {
	case Air:
		return v.Flies()
	case Sea:
		return v.Class == Ships
	case Radars:
		return v.AntiAir
	case Machines:
		return v.Class != Infantry
	}
	return !v.Flies() && v.Class != Infantry
}

// Picks reports whether it finds its own prey in flight.
func (s *Seeker) Picks() bool { return s.Guidance == ByItself || s.Guidance == ByLoitering }

// Homes reports whether it follows a unit by itself, and so can be blinded and decoyed.
func (s *Seeker) Homes() bool { return s.Guidance == ByLock || s.Picks() }

// Drone reports whether what a weapon sends has wings and a propeller, and no flame.
func (w *Weapon) Drone() bool { return w.Seeker != nil && w.Seeker.Guidance == ByLoitering }

func (s *Seeker) check(l *lint) {
	s.Guidance = cmp.Or(s.Guidance, ByLock)
	oneOf(l, &s.Prey, Air, Surface, Sea, Machines, Radars)
	oneOf(l, &s.Guidance, ByLock, ByReticle, ByItself, ByLoitering, ToPlace, Unguided)
	demand(l, s.Burn == 0 || s.Acceleration >= fixed.One, &s.Acceleration, "must be at least 1, unless burn_s is 0")
	demand(l, (s.Watch > 0) == (s.Guidance == ByLoitering), &s.Watch, "goes with the guidance loiter")
	demand(l, s.Hug > 0 || s.Guidance != ByLoitering, &s.Hug, "is needed for the guidance loiter")
	demand(l, s.Fan == 0 || s.Guidance == Unguided, &s.Fan, "goes with the guidance none")
}
