package catalogue

import (
	"cmp"
	"slices"

	"voxelstrike/fixed"
)

// Match is what one vehicle can do to another, as the computer judges it.
type Match struct {
	// Mounts has a bit for each that is worth firing. With none, it leaves the other alone.
	Mounts uint8
	// Remoteness multiplies the square of the other's distance when it chooses a target.
	Remoteness uint8
	// Reach is that of the longest of those mounts, and StandOff the distance at which it likes to fight.
	Reach, StandOff fixed.Metres
}

// Engagement returns the farthest that the computer fires a weapon from a vehicle. A plane closes so fast that it
// begins sooner.
func (w *Weapon) Engagement(from *Vehicle) fixed.Metres {
	const usual = 500 * fixed.One
	reach := cmp.Or(w.Engage, usual)
	if from.Class == Planes && w.Ray == nil {
		return reach * 3 / 2
	}
	return reach
}

// Aimed reports whether a weapon is only ever fired at an enemy or a place, as defences and mending beams are not.
func (w *Weapon) Aimed() bool {
	return w.Decoy == nil && w.Screen == nil && w.Fuse == nil && (w.Field == nil || !w.Field.Worn) &&
		(w.Ray == nil || !w.Ray.Mends && w.Ray.Intercepts == 0)
}

// harms reports whether a weapon is worth firing at a vehicle or, if that is nil, at a place.
func (w *Weapon) harms(v *Vehicle) bool {
	const (
		worthwhile = fixed.One / 8 // of its damage, through the side armour
		// The least muzzle speeds that have a chance against aircraft.
		forHelicopters, forPlanes fixed.MetresPerSecond = 100 * fixed.One, 400 * fixed.One
	)
	switch {
	case w.Damage+w.BlastDamage == 0 || w.Fuse != nil:
		return false
	case w.Ray != nil && w.Ray.Mends:
		return false
	case w.Ray != nil && w.Ray.Marks > 0:
		return v != nil
	case v == nil:
		return w.Seeker == nil || w.Seeker.Guidance == ToPlace
	case w.Seeker != nil:
		return w.Seeker.Hunts(v)
	case v.Flies() && (w.Lobbed || w.Field != nil):
		return false
	case w.Ray == nil && (v.Class == Planes && w.MuzzleSpeed < forPlanes || v.Class == Helicopters && w.MuzzleSpeed < forHelicopters):
		return false
	}
	_, share := w.Against(v.Armour.Side, fixed.One)
	return w.BlastDamage > 0 || w.Burn != nil || share >= worthwhile
}

// match works out what a vehicle can do to another or, if that is nil, to a place.
func (c *Catalogue) match(v, other *Vehicle) (m Match) {
	const apt, awkward = 1, 6
	var beam *Ray // if the main weapon is one
	for slot := len(v.Mounts) - 1; slot >= 0; slot-- {
		weapon, share := &c.Weapons[v.Mounts[slot].Weapon], c.Driver.StandOff
		if !weapon.harms(other) {
			continue
		}
		if weapon.Lobbed {
			share = c.Driver.Artillery
		}
		m.Mounts, beam = m.Mounts|1<<slot, weapon.Ray
		m.Reach, m.StandOff = max(m.Reach, weapon.Engagement(v)), weapon.Engagement(v).Mul(share)
	}
	if m.Remoteness = apt; other != nil {
		m.StandOff += v.Radius + other.Radius
		if v.AntiAir && v.Flies() && !other.Flies() || !v.AntiAir && other.Class == Planes {
			m.Remoteness = awkward
		}
	}
	if beam != nil { // a short one, such as a sword, would not cross the room that two giants leave between them
		m.StandOff = min(m.StandOff, beam.Range/2)
	}
	return m
}

// matchAll fills in what the computer needs to know of each vehicle.
func (c *Catalogue) matchAll() {
	for i := range c.Vehicles {
		c.Vehicles[i].AntiAir = slices.ContainsFunc(c.Vehicles[i].Mounts, func(m Mount) bool {
			seeker := c.Weapons[m.Weapon].Seeker
			return seeker != nil && seeker.Prey == Air
		})
	}
	for i := range c.Vehicles {
		v := &c.Vehicles[i]
		var bottom, top fixed.Metres
		for _, box := range v.HitBoxes {
			bottom, top = min(bottom, box.Min.Y), max(top, box.Max.Y)
		}
		v.Middle, v.Eye, v.Siege = (bottom+top)/2, (bottom+3*top)/4, c.match(v, nil)
		for j := range c.Vehicles {
			v.Matches = append(v.Matches, c.match(v, &c.Vehicles[j]))
			v.Reach = max(v.Reach, v.Matches[j].Reach)
		}
	}
}
