package catalogue

import (
	"cmp"

	"voxelstrike/fixed"
)

// Effects is what a weapon does beyond its plain damage. One with a blast radius does it to every enemy that the
// blast reaches, and any other to the one that it strikes.
type Effects struct {
	// Stun is how long the victim cannot fire.
	Stun Ticks `toml:"stun_s" limits:"0 20"`
	// Shove is an impulse in tonnes times m/s, away and upward. A negative one pulls.
	Shove  fixed.Num `toml:"shove_t_mps" limits:"-100000 100000"`
	Burn   *Burn     `toml:"burn"`
	Tether *Tether   `toml:"tether"`

	Bonus         Bonus `toml:"bonus"`
	IgnoresArmour bool  `toml:"ignores_armour"`
	// IgnoresCover lets its blast round land and walls.
	IgnoresCover bool `toml:"ignores_cover"`
}

// Afflicts reports whether the effects do anything to a unit that they do not damage.
func (e *Effects) Afflicts() bool {
	return e.Stun > 0 || e.Shove != 0 || e.Burn != nil || e.Tether != nil
}

// Burn sets a unit on fire, whatever its armour, unless its shield stands.
type Burn struct {
	Rate Count `toml:"damage_per_s" limits:"1 1000"`
	For  Ticks `toml:"for_s" limits:"0.25 30"`
}

// Tether reels its victim in to the shooter. One that is over the Heaviest comes more slowly, in proportion.
type Tether struct {
	For      Ticks                 `toml:"for_s" limits:"0.1 20"`
	Speed    fixed.MetresPerSecond `toml:"speed_mps" limits:"1 60"`
	Heaviest fixed.Num             `toml:"heaviest_t" limits:"0.1 100000"`
}

// Bonus multiplies damage by what takes it. A figure that is left out is 1.
type Bonus struct {
	Shields    fixed.Num `toml:"shields" limits:"0 20"`
	Structures fixed.Num `toml:"structures" limits:"0 20"`
	Ships      fixed.Num `toml:"ships" limits:"0 20"`
}

// On returns the bonus against a vehicle's body, which may be left out.
func (b *Bonus) On(v *Vehicle) fixed.Num {
	switch v.Class {
	case Ships:
		return b.Ships
	case Emplacements:
		return b.Structures
	}
	return 0
}

// Boosted returns some damage times one of the figures of a [Bonus].
func Boosted(damage int32, bonus fixed.Num) int32 {
	return int32((cmp.Or(bonus, fixed.One) * fixed.Num(damage)).Round())
}

// Pulses reports whether a weapon's blast is one that stuns.
func (w *Weapon) Pulses() bool { return w.Stun > 0 && w.BlastRadius > 0 }

// Concusses reports whether a weapon's blast is one of air, which shoves and digs nothing.
func (w *Weapon) Concusses() bool { return w.Shove != 0 && w.BlastRadius > 0 && w.CraterRadius == 0 }

// BreaksShields reports whether a weapon does more to a shield than to anything else.
func (w *Weapon) BreaksShields() bool { return w.Bonus.Shields > fixed.One }
