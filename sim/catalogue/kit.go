package catalogue

// Kit is something that a machine may have, and that a muster or the radio may count on.
type Kit string

// The kits. The locks are seekers that need one, on aircraft, on ships, or on whatever does not fly.
const (
	AnyWeapon   Kit = "weapon"
	Artillery   Kit = "artillery"
	Rockets     Kit = "rockets"
	Torpedoes   Kit = "torpedoes"
	Mines       Kit = "mines"
	Flares      Kit = "flares"
	AirLock     Kit = "air lock"
	SeaLock     Kit = "sea lock"
	SurfaceLock Kit = "surface lock"
	Shielding   Kit = "shield"
)

var kits = []Kit{"", AnyWeapon, Artillery, Rockets, Torpedoes, Mines, Flares, AirLock, SeaLock, SurfaceLock, Shielding}

// has reports whether a vehicle has some kit: on a trigger or, if that is empty, anywhere. It is artillery only if
// that is what its sight is for.
func (c *Catalogue) has(v *Vehicle, kit Kit, trigger Trigger) bool {
	switch kit {
	case Shielding:
		return v.Shield != nil
	case Artillery:
		return c.Weapons[v.Mounts[Primary].Weapon].Lobbed
	}
	for i := range v.Mounts {
		if m := &v.Mounts[i]; (trigger == "" || m.Trigger == trigger) && c.Weapons[m.Weapon].is(kit) {
			return true
		}
	}
	return false
}

func (w *Weapon) is(kit Kit) bool {
	locks := func(prey Prey) bool { return w.Seeker != nil && w.Seeker.Guidance == ByLock && w.Seeker.Prey == prey }
	switch kit {
	case Rockets:
		return w.Look == Rocket
	case Torpedoes:
		return w.Look == Torpedo
	case Mines:
		return w.Look == Mine
	case Flares:
		return w.Decoy != nil && !w.Decoy.Jams && w.Decoy.Stops == 0
	case AirLock:
		return locks(Air)
	case SeaLock:
		return locks(Sea)
	case SurfaceLock:
		return locks(Surface)
	}
	return w.Aimed() && (w.Seeker == nil || w.Seeker.Prey == Machines || w.Seeker.Prey == Surface) && (w.Ray == nil || !w.Ray.Gentle())
}
