package sim

import "voxelstrike/fixed"

// Spotted reports whether a team knows where a unit is: it is their own, or one of them has lately seen it or been
// fired on by it.
func (s *State) Spotted(u *Unit, by Team) bool { return u.Team == by || s.Tick < u.Known }

// Spot makes a unit known to its enemies for as long as they remember.
func (g *Game) Spot(u *Unit) { u.Known = max(u.Known, g.State.Tick+g.Catalogue.Vision.Memory) }

// Sees reports whether one unit can make out another, whichever way it faces. It is the same for a player's unit as
// for the computer's.
func (g *Game) Sees(u, other *Unit) bool {
	from, to := g.Centre(u), g.Centre(other)
	return to.Sub(from).Length() <= g.Conspicuity(other) && g.InSight(from, to)
}

// Conspicuity returns the distance from which a unit can be made out, with nothing in the way.
func (g *Game) Conspicuity(u *Unit) fixed.Metres {
	vision := &g.Catalogue.Vision
	reach := min(vision.Range+vision.RangePerSize.Mul(g.Vehicle(u).Radius), vision.Farthest)
	if g.Vehicle(u).Flies() && u.Height > vision.Treetops {
		reach = max(reach, vision.Skylined)
	}
	if g.Loud(u) {
		return reach
	}
	if u.Height < vision.Treetops && g.Vehicle(u).Radius < vision.Treetops {
		reach = reach.Mul(fixed.One - vision.Forest.Mul(g.Land.Canopy(u.Position.X, u.Position.Z)))
	}
	return reach.Mul(fixed.One - vision.Gloom.Mul(g.State.Gloom.Clamp(0, fixed.One)))
}

// Loud reports whether a unit has fired so lately that neither trees nor darkness hide it.
func (g *Game) Loud(u *Unit) bool {
	return u.Shots > 0 && g.State.Tick-u.LastShot < g.Catalogue.Vision.Flash
}

// keepLookout spots what the players see, each unit in its turn. The computer's units spot as they think.
func (g *Game) keepLookout() {
	const period = TicksPerSecond / 3
	s := &g.State
	for id := range s.Players {
		eyes := s.PlayerUnit(PlayerID(id))
		for i := int(s.Tick) % period; eyes != nil && i < len(s.Units); i += period {
			u := &s.Units[i]
			fresh := u.Known-s.Tick > g.Catalogue.Vision.Memory*3/4
			if u.Team != eyes.Team && u.Alive() && !fresh && g.Sees(eyes, u) {
				g.Spot(u)
			}
		}
	}
}

// betray spots a unit that fires at a player.
func (g *Game) betray(u *Unit) {
	if u.Holder != 0 || u.Aim.Unit == NoUnit {
		return
	}
	if target := g.State.Unit(u.Aim.Unit); target != nil && target.Holder != 0 {
		g.Spot(u)
	}
}
