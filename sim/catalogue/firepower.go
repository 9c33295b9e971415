package catalogue

import "voxelstrike/fixed"

// Firepower estimates the damage that one vehicle does to another in a second, if every shot meets its side.
func (c *Catalogue) Firepower(by, against VehicleID) (rate fixed.Num) {
	v, other := &c.Vehicles[by], &c.Vehicles[against]
	for slot := range v.Mounts {
		if v.Matches[against].Mounts&(1<<slot) == 0 {
			continue
		}
		w := &c.Weapons[v.Mounts[slot].Weapon]
		harm := w.harm(other)
		if w.Split != nil {
			harm += c.Payload(w).harm(other)
		}
		rate += harm.Mul(w.shotsPerSecond())
	}
	return rate
}

func (w *Weapon) harm(v *Vehicle) fixed.Num {
	_, share := w.Against(v.Armour.Side, fixed.One)
	return share*fixed.Num(w.Damage) + fixed.Int(int(w.BlastDamage))
}

// shotsPerSecond is the rate of fire that the weapon keeps up through its reloads.
func (w *Weapon) shotsPerSecond() fixed.Num {
	volley, pull := max(int(w.Volley), 1), max(int(w.Interval+w.Charge), 1)
	if w.Magazine == 0 {
		return fixed.Ratio(volley*TicksPerSecond, pull)
	}
	return fixed.Ratio(int(w.Magazine)*TicksPerSecond, (int(w.Magazine)-1)/volley*pull+int(w.Reload))
}
