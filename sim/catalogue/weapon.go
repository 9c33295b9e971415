package catalogue

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
)

// WeaponID is an index into [Catalogue.Weapons].
type WeaponID uint8

// Look is how a weapon's bullets are drawn.
type Look string

// The looks.
const (
	Tracer Look = "tracer"
	Rocket Look = "rocket"
	Bomb   Look = "bomb"
)

// Weapon is a gun or a launcher and the bullet it fires.
type Weapon struct {
	Key  string `toml:"key"`
	Name string `toml:"name"`
	Look Look   `toml:"look"`

	// Interval is the time between shots. A Magazine of zero never runs out;
	// any other refills Reload after its latest shot.
	Interval Ticks `toml:"interval_s" limits:"0.02 60"`
	Magazine Count `toml:"magazine" limits:"0 10000"`
	Reload   Ticks `toml:"reload_s" limits:"0 600"`

	MuzzleSpeed fixed.MetresPerSecond `toml:"muzzle_speed_mps" limits:"1 2000"`
	Drag        fixed.PerSecond       `toml:"drag_per_s" limits:"0.02 2"`
	Spread      Degrees               `toml:"spread_deg" limits:"0 10"`
	Lifetime    Ticks                 `toml:"lifetime_s" limits:"0.1 60"`
	// Recoil is the impulse that a shot gives its vehicle, in tonnes times m/s.
	Recoil fixed.Num `toml:"recoil_t_mps" limits:"0 10000"`

	// Damage goes to the unit or structure that is hit.
	Damage Count `toml:"damage" limits:"0 100000"`
	Blast

	// flight has one entry for each tick of a bullet's life.
	flight []ballistics.Moment
}

// Blast is an explosion.
type Blast struct {
	// BlastDamage goes to every unit and structure near it, falling linearly to
	// nothing at BlastRadius from their surface.
	BlastDamage  Count        `toml:"blast_damage" limits:"0 100000"`
	BlastRadius  fixed.Metres `toml:"blast_radius_m" limits:"0 200"`
	CraterRadius fixed.Metres `toml:"crater_radius_m" limits:"0.5 24"`
	CraterDepth  fixed.Metres `toml:"crater_depth_m" limits:"0.01 10"`
}

// Flight returns the state of a bullet at an age, held within its lifetime.
func (w *Weapon) Flight(age Ticks) ballistics.Moment { return w.flight[min(max(age, 0), w.Lifetime)] }

func (w Weapon) key() string { return w.Key }

func (w *Weapon) check(l *lint) {
	oneOf(l, &w.Look, Tracer, Rocket, Bomb)
	demand(l, w.Magazine == 0 || w.Reload > w.Interval, &w.Reload, "must be longer than interval_s")
	demand(l, w.BlastDamage == 0 || w.BlastRadius > 0, &w.BlastRadius, "is needed for blast_damage")
	w.flight = make([]ballistics.Moment, w.Lifetime+1)
	for age := range w.Lifetime + 1 {
		w.flight[age] = ballistics.At(w.Drag, age.Seconds())
	}
}
