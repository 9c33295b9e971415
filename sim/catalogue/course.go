package catalogue

import "voxelstrike/fixed"

// Course is how a bullet's flight ends. With the zero Course it ends on the first thing that it meets.
type Course struct {
	// It bursts as it passes within Proximity of an enemy aircraft, or when it has come down to OpensAt over the ground.
	Proximity fixed.Metres `toml:"proximity_m" limits:"0 50"`
	OpensAt   fixed.Metres `toml:"opens_at_m" limits:"0 500"`
	Ranged    *Ranged      `toml:"ranged"`
	// Pierce is how many units it goes on through, if it penetrates them.
	Pierce Count   `toml:"pierce" limits:"0 16"`
	Bounce *Bounce `toml:"bounce"`
	// Delay is how long it stays in what it has struck before its blast.
	Delay Ticks  `toml:"delay_s" limits:"0 30"`
	Split *Split `toml:"split"`
}

// Fused reports whether a bullet can burst in the air.
func (c *Course) Fused() bool { return c.Proximity > 0 || c.OpensAt > 0 || c.Ranged != nil }

// Ranged is a fuse that is set, as it is fired, to the range of the aim.
type Ranged struct {
	// Over is how far it is thrown above the aim. One that does not split goes straight at a unit that is aimed at.
	Over fixed.Metres `toml:"over_m" limits:"0 50"`
	// Beyond is how far past the aim it bursts or, if negative, how far short.
	Beyond fixed.Metres `toml:"beyond_m" limits:"-500 500"`
}

// Bounce lets a bullet go on from open ground some Times, with a share of its speed, unless an enemy is close by.
type Bounce struct {
	Times Count     `toml:"times" limits:"1 16"`
	Keep  fixed.Num `toml:"keep" limits:"0.05 1"`
	// Skips lets it go on from water too.
	Skips bool `toml:"skips"`
}

// Split releases Shots of a submunition where a bullet ends. Each has a share of the bullet's velocity, and up to that
// weapon's muzzle speed in any direction.
type Split struct {
	IntoKey string    `toml:"into"`
	Shots   Count     `toml:"shots" limits:"1 32"`
	Keep    fixed.Num `toml:"keep" limits:"0 1"`
	// Trail gives them even steps of that share, from none to all, which strings them out.
	Trail bool `toml:"trail"`

	Into WeaponID `toml:"-"`
}

func (s *Split) check(l *lint) {
	s.Into = WeaponID(resolve(l, &s.IntoKey, l.catalogue.Weapons, "weapon"))
	into := &l.catalogue.Weapons[s.Into]
	demand(l, into.Key != s.IntoKey || into.Submunition, &s.IntoKey, "must be a weapon with submunition = true")
}

func (w *Weapon) checkCourse(l *lint) {
	const fault = "must be tracer, rocket, bomb or flame to have proximity_m, opens_at_m, ranged, pierce, bounce, delay_s or split"
	demand(l, w.Ballistic() || w.Course == Course{}, &w.Look, fault)
	demand(l, !w.Submunition || w.Split == nil && w.Ranged == nil, &w.Submunition, "does not go with split or ranged")
	demand(l, !w.Submunition || w.Ballistic() || w.Look == Mine || w.Look == Smoke || w.Look == Fire, &w.Submunition,
		"is for bullets, mines, smoke and fire")
	demand(l, w.Look != Fire || w.Burn != nil && w.BlastRadius > 0, &w.Look, "needs burn and blast_radius_m to be fire")
}

// Payload returns the submunition that a weapon splits into, or else the weapon itself.
func (c *Catalogue) Payload(w *Weapon) *Weapon {
	if w.Split != nil {
		return &c.Weapons[w.Split.Into]
	}
	return w
}

// Footprint returns about how far from where it comes down a weapon's shot does harm.
func (c *Catalogue) Footprint(w *Weapon) fixed.Metres {
	if w.Split != nil {
		return max(w.BlastRadius, 2*c.Payload(w).BlastRadius)
	}
	return w.BlastRadius
}
