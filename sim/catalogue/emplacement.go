package catalogue

import "voxelstrike/fixed"

// Emplacement is built into the ground, which bears it at the radius of its bumper. Nothing shifts it.
type Emplacement struct {
	// Settling is how fast it sinks when that ground is dug away.
	Settling fixed.MetresPerSecond `toml:"settling_mps" limits:"0.5 20"`
}

func (*Emplacement) check(l *lint) {
	demand(l, l.vehicle.EnemyOnly, &l.vehicle.EnemyOnly, "must be true for an emplacement")
	demand(l, l.vehicle.TopSpeed == 0, &l.vehicle.TopSpeed, "must be left out of an emplacement")
	demand(l, l.vehicle.Stance == 0, &l.vehicle.Stance, "must be left out of an emplacement")
}

// Inertia returns the tonnes with which a vehicle resists a push or a pull. An emplacement has the land behind it.
func (v *Vehicle) Inertia() fixed.Num {
	const landTonnes = 1_000_000_000 * fixed.One
	if v.Class == Emplacements {
		return landTonnes
	}
	return v.MassTonnes
}
