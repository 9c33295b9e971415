package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
)

// Spotted reports whether a team knows where a unit is: it is their own, or one of them has lately seen it or been
// fired on by it.
func (s *State) Spotted(u *Unit, by Team) bool { return u.Team == by || s.Tick < u.Known }

// Spot makes a unit known to its enemies for as long as they remember.
func (g *Game) Spot(u *Unit) { u.Known = max(u.Known, g.State.Tick+g.Catalogue.Vision.Memory) }

// Eye returns the point from which a unit sees, and at which it is seen.
func (g *Game) Eye(u *Unit) fixed.Vec3 { return u.Position.Add(motion.Up(g.Vehicle(u).Eye)) }

// Sees reports whether one unit can make out another, whichever way it faces.
func (g *Game) Sees(u, other *Unit) bool { return g.seenFrom(g.Eye(u), other) }

func (g *Game) seenFrom(eye fixed.Vec3, u *Unit) bool {
	return g.Discerns(eye, u) && g.InSight(eye, g.Eye(u))
}

// Discerns reports whether distance, forest, gloom and smoke leave a unit plain to an eye. It ignores the land, and is
// the same for a player as for the computer.
func (g *Game) Discerns(eye fixed.Vec3, other *Unit) bool {
	vision, vehicle, at := &g.Catalogue.Vision, g.Vehicle(other), g.Eye(other)
	reach := min(vision.Range+vision.RangePerSize.Mul(vehicle.Radius), vision.Farthest)
	if vehicle.Flies() && other.Height > vision.Treetops {
		reach = max(reach, vision.Skylined)
	}
	return at.Sub(eye).Length() <= reach.Mul(g.Clarity(other)) && !g.Screened(eye, at)
}

// Clarity returns the share of the usual distance from which forest, gloom and its own stealth let a unit be seen.
func (g *Game) Clarity(u *Unit) fixed.Num {
	if g.Loud(u) {
		return fixed.One
	}
	vision := &g.Catalogue.Vision
	clarity := (fixed.One - vision.Gloom.Mul(g.State.Gloom.Clamp(0, fixed.One))).Mul(fixed.One - g.Vehicle(u).Stealth)
	if u.Height < vision.Treetops && g.Vehicle(u).Eye+g.Vehicle(u).Stance < vision.Treetops {
		return clarity.Mul(fixed.One - vision.Forest.Mul(g.Land.Canopy(u.Position.X, u.Position.Z)))
	}
	return clarity
}

// Loud reports whether a unit has fired so lately that neither trees, darkness nor stealth hide it.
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
			if u.Team != eyes.Team && u.Alive() && !fresh && g.seenFrom(g.SightPoint(eyes), u) {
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
