package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// MaxRipples is how many of its hits a shield keeps.
const MaxRipples = 6

// Shield is the state of a unit's force shield. It changes only when it is struck: its charge at any later tick
// follows from that. The zero Shield is fully charged.
type Shield struct {
	// Spent is the strength that it lacked after its last damage, at Struck.
	Spent  int32
	Struck Tick
	// Failed is when it last collapsed, or 0.
	Failed Tick
	// Ripples has the newest first. Only the picture reads it.
	Ripples [MaxRipples]Ripple
}

// Ripple is a hit on a shield. The zero Ripple is none.
type Ripple struct {
	Tick Tick
	// From is a point of the unit sphere that the shield's radii stretch.
	From Way
	// Force is as a Wound's.
	Force uint8
}

// Charge returns the damage that the shield could soak at a tick, if it stood.
func (s *Shield) Charge(kind *catalogue.Shield, now Tick) int32 {
	regained := int64(max(now-s.Struck-kind.Delay, 0)) * int64(kind.Recharge) / TicksPerSecond
	return int32(kind.Strength) - int32(max(int64(s.Spent)-regained, 0))
}

// Shielded reports whether a unit's shield stands.
func (g *Game) Shielded(u *Unit) bool {
	kind := g.Vehicle(u).Shield
	return kind != nil && u.Alive() && (u.Shield.Failed == 0 || g.State.Tick-u.Shield.Failed >= kind.Outage)
}

// domed reports whether a unit is under the dome of a friend, and a point of the world is not.
func (g *Game) domed(u *Unit, from fixed.Vec3) bool {
	const skin = fixed.One // what bursts on a dome is no farther inside than this
	for i := range g.State.Units {
		friend := &g.State.Units[i]
		if kind := g.Vehicle(friend).Shield; kind != nil && kind.Dome && friend != u && friend.Team == u.Team && g.Shielded(friend) &&
			fixed.Apart(u.Position, friend.Position) < g.Vehicle(friend).Radius &&
			kind.Outside(friend.ToBody(g.Centre(u))) < 0 && kind.Outside(friend.ToBody(from)) > -skin {
			return true
		}
	}
	return false
}

// blastGap returns how far a blast is from the first of a unit that it harms: its dome, or else its hit boxes.
func (g *Game) blastGap(u *Unit, at fixed.Vec3) fixed.Metres {
	if kind := g.Vehicle(u).Shield; kind != nil && kind.Dome && g.Shielded(u) && !kind.Holds(u.ToBody(at)) {
		return kind.Outside(u.ToBody(at)).Abs()
	}
	return g.distanceTo(u, at)
}

// soak takes damage from the charge, and returns what is left over.
func (s *Shield) soak(kind *catalogue.Shield, now Tick, damage int32) int32 {
	if damage <= 0 {
		return 0
	}
	charge := s.Charge(kind, now)
	soaked := min(damage, charge)
	s.Spent, s.Struck = int32(kind.Strength)-charge+soaked, now
	if soaked == charge {
		s.Failed = now
	}
	return damage - soaked
}

// ripple keeps a blow as the newest of a shield's ripples. A shot's own blast adds none.
func (g *Game) ripple(u *Unit, b *blow) {
	ripples := &u.Shield.Ripples
	if b.mark == Scorched && ripples[0].Tick == g.State.Tick {
		return
	}
	copy(ripples[1:], ripples[:])
	ripples[0] = Ripple{Tick: g.State.Tick, From: wayOf(g.Vehicle(u).Shield.Sphered(b.at)), Force: b.packedForce()}
}

// meetShield returns how far along a segment in a unit's own space it is stopped by the shield, if that stands.
func (g *Game) meetShield(u *Unit, from, to fixed.Vec3) (share fixed.Num, met bool) {
	if !g.Shielded(u) {
		return 0, false
	}
	return g.Vehicle(u).Shield.Enter(from, to)
}
