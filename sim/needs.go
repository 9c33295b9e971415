package sim

import "voxelstrike/sim/catalogue"

// Needs reports whether a weapon that is not aimed has work to do just now: a friend to mend, a missile to shoot down,
// fire to guard against, a lock to break, or an enemy within its burst. It is false for any other weapon.
func (g *Game) Needs(u *Unit, weapon *catalogue.Weapon) bool {
	const stinging = 2 * TicksPerSecond
	switch ray, decoy := weapon.Ray, weapon.Decoy; {
	case ray != nil && ray.Mends:
		return g.patient(u, ray) != nil
	case ray != nil && ray.Intercepts > 0:
		_, found := g.nearestMissile(u, ray.Range)
		return found
	case decoy != nil && decoy.Stops > 0:
		return g.State.Threat(u) == Incoming || u.Driver.Stung != 0 && g.State.Tick-u.Driver.Stung < stinging
	case decoy != nil && decoy.Jams:
		return g.State.Threat(u) != Unthreatened && !g.State.Jammed(u)
	case weapon.Field != nil && weapon.Field.Worn:
		return g.nearestFoe(u.Team, g.Eye(u), weapon.BlastRadius*2/3, func(*Unit) bool { return true }) != nil
	}
	return false
}
