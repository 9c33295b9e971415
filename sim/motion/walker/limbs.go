package walker

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Limbs is a set of limbs.
type Limbs uint8

// The pairs.
const (
	Arms Limbs = 1<<catalogue.LeftArm | 1<<catalogue.RightArm
	Legs Limbs = 1<<catalogue.LeftLeg | 1<<catalogue.RightLeg
)

// Has reports whether a limb is in the set.
func (l Limbs) Has(limb catalogue.Limb) bool { return l&(1<<limb) != 0 }

func legOf(side int) catalogue.Limb { return catalogue.LeftLeg + catalogue.Limb(side) }

func (r *Robot) hasLeg(side int) bool { return !r.Lost.Has(legOf(side)) }

func (r *Robot) lame() bool { return r.Lost&Legs != 0 }

func (r *Robot) legless() bool { return r.Lost&Legs == Legs }

// Hurt damages a limb that it still has, and reports whether that took it off.
func (r *Robot) Hurt(spec *catalogue.Robot, limb catalogue.Limb, damage int32) (severed bool) {
	whole := spec.Limbs.Health(limb)
	if r.Harm[limb] += min(damage, whole-r.Harm[limb]); r.Harm[limb] < whole {
		return false
	}
	r.Lost |= 1 << limb
	r.Folding = r.Folding && !r.lame()
	return true
}

// Mend makes every limb whole, the lost ones too.
func (r *Robot) Mend() { r.Harm, r.Lost = [catalogue.LimbCount]int32{}, 0 }

// Soundness returns the share of an arm's or a leg's health that is left, which is zero once it is lost.
func (r *Robot) Soundness(spec *catalogue.Robot, limb catalogue.Limb) fixed.Num {
	return fixed.One - fixed.Ratio(int(r.Harm[limb]), int(spec.Limbs.Health(limb)))
}
