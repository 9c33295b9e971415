package catalogue

import (
	"cmp"
	"math"

	"voxelstrike/fixed"
)

// FullHeat is the heat at which a beam cuts out.
const FullHeat = math.MaxUint16

// Glow is how a beam looks and sounds.
type Glow string

// The glows. Plain goes from blue to red as it heats, Lightning is jagged, Sword swings, and Stream is a gun's tracers.
const (
	Plain     Glow = "plain"
	Red       Glow = "red"
	Amber     Glow = "amber"
	Green     Glow = "green"
	Violet    Glow = "violet"
	Pale      Glow = "pale"
	Lightning Glow = "lightning"
	Sword     Glow = "sword"
	Stream    Glow = "stream"
)

// Ray is a beam, which does its weapon's damage at each interval. It overheats after Endurance, and is then dead
// until it is cold, which takes Cooling.
type Ray struct {
	Range     fixed.Metres `toml:"range_m" limits:"10 4000"`
	Endurance Ticks        `toml:"endurance_s" limits:"0.1 60"`
	Cooling   Ticks        `toml:"cooling_s" limits:"0.1 60"`
	Glow      Glow         `toml:"glow" limits:"optional"`

	// One that meets no enemy bends to the nearest that is within Cone of its line.
	Cone Degrees `toml:"cone_deg" limits:"0 60"`
	// From an enemy that it strikes it makes up to Jumps more, each of up to Jump.
	Jumps Count        `toml:"jumps" limits:"0 8"`
	Jump  fixed.Metres `toml:"jump_m" limits:"0 300"`
	// It must stay on one enemy for Ramp to do its whole damage, and begins with a fifth.
	Ramp Ticks `toml:"ramp_s" limits:"0 60"`
	// It keeps hold of an enemy, and can swing a mass of Lifts about. It drags a heavier one the more slowly.
	Lifts fixed.Num `toml:"lifts_t" limits:"0 10000"`
	// An enemy that it touches is spotted for Marks, and in that time takes Worse per cent more damage.
	Marks Ticks `toml:"marks_s" limits:"0 120"`
	Worse Count `toml:"worse_percent" limits:"0 200"`
	// Mends has it give its weapon's damage to a friend as health, and harm nothing.
	Mends bool `toml:"mends"`
	// While a missile, a rocket or a bomb of the enemy's is in range, each pulse has the chance Intercepts of ending it.
	Intercepts fixed.Num `toml:"intercepts" limits:"0 1"`
}

// MaxJumps is the limit of a ray's Jumps.
const MaxJumps = 8

// Bends reports whether the beam may leave its line for a unit.
func (r *Ray) Bends() bool { return r.Cone > 0 || r.Lifts > 0 || r.Mends }

// Gentle reports whether the beam is for holding or marking, and so does not burn what it meets.
func (r *Ray) Gentle() bool { return r.Lifts > 0 || r.Marks > 0 }

func (r *Ray) check(l *lint) {
	r.Glow = cmp.Or(r.Glow, Plain)
	oneOf(l, &r.Glow, Plain, Red, Amber, Green, Violet, Pale, Lightning, Sword, Stream)
	demand(l, (r.Jumps > 0) == (r.Jump > 0), &r.Jump, "goes with jumps")
	demand(l, r.Worse == 0 || r.Marks > 0, &r.Marks, "is needed for worse_percent")
}
