package catalogue

import "voxelstrike/fixed"

// Armour is the thickness of a vehicle's plates, in millimetres. Its belly is as its top. The zero Armour is none.
type Armour struct {
	Front Count `toml:"front_mm" limits:"0 5000"`
	Side  Count `toml:"side_mm" limits:"0 5000"`
	Rear  Count `toml:"rear_mm" limits:"0 5000"`
	Top   Count `toml:"top_mm" limits:"0 5000"`
}

// Outcome is what becomes of a shot on a plate.
type Outcome uint8

// The outcomes.
const (
	Penetrated Outcome = iota
	Stopped
	Ricocheted
)

// Facing returns the plate that has an outward normal along one of the body's axes.
func (a *Armour) Facing(normal fixed.Vec3) Count {
	switch {
	case normal.Z < 0:
		return a.Front
	case normal.Z > 0:
		return a.Rear
	case normal.X != 0:
		return a.Side
	}
	return a.Top
}

// Against returns what becomes of the weapon's shot on a plate, and the share of its damage that it does. The cosine
// is that of its angle from square on.
//
// By the cosine rule a slanted plate is as thick as the line of sight through it. That does not hold for a beam, for a
// warhead, or for a shot that overmatches the plate by having twice its thickness in calibre; and none of those ricochets.
func (w *Weapon) Against(plate Count, cosine fixed.Num) (Outcome, fixed.Num) {
	const (
		glancing = fixed.One * 42 / 100 // 65 degrees
		grazing  = fixed.One / 100
		scratch  = fixed.One / 50
	)
	if plate == 0 || w.IgnoresArmour {
		return Penetrated, fixed.One
	}
	if w.Look != Tracer || w.Lobbed || w.Calibre >= 2*plate {
		cosine = fixed.One
	}
	// Half of the damage is done by a shot that only just gets through.
	reach := max(cosine, grazing) * fixed.Num(w.Penetration) / fixed.Num(plate)
	if reach >= fixed.One {
		return Penetrated, fixed.One - fixed.Half.Div(reach)
	}
	share := max(reach.Mul(reach)/2, scratch)
	if cosine < glancing {
		return Ricocheted, share
	}
	return Stopped, share
}
