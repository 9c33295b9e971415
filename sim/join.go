package sim

import "voxelstrike/fixed"

// join makes a player present and has them seated. One who is present already keeps their team and their score.
func (g *Game) join(id PlayerID, control Control) {
	s := &g.State
	if s.PlayerUnit(id) != nil {
		return
	}
	for len(s.Players) <= int(id) {
		s.Players = append(s.Players, Player{})
	}
	if player := &s.Players[id]; !player.Present {
		last, target := *player, control.Command.Target
		*player = Player{Present: true, Team: Team(target) & Red, Spawns: last.Spawns, Position: g.lastSeen()}
		if target&returning != 0 {
			player.Kills, player.Deaths = last.Kills, last.Deaths
		} else {
			s.War.Deeds[id] = Deeds{}
		}
	}
	g.direct(id, control)
}

// lastSeen is where the first player who has had a unit is or last was, or else the land's starting place.
func (g *Game) lastSeen() (at fixed.Vec3) {
	for i := range g.State.Players {
		if player := &g.State.Players[i]; player.Position != (fixed.Vec3{}) {
			return player.Position
		}
	}
	at.X, at.Z = g.Land.Source().Start()
	return at
}

// leave takes a player out with their unit, unless they had it from the computer, which gets it back. Their wrecks
// cease to be theirs, so that a shot still in the air scores nothing for whoever has the slot next.
func (g *Game) leave(id PlayerID) {
	player := &g.State.Players[id]
	player.Present, player.Unit, player.Pressure = false, NoUnit, Pressure{}
	g.RemoveUnits(func(u *Unit) bool {
		switch {
		case u.Holder != id+1:
		case !u.Alive():
			u.Holder = 0
		case u.ID>>makerShift == 0:
			u.release()
		default:
			return true
		}
		return false
	})
}

// Player returns a copy of a slot. For a spectator, or any id beyond the slots, that is the zero Player.
func (s *State) Player(id PlayerID) Player {
	if int(id) >= len(s.Players) {
		return Player{}
	}
	return s.Players[id]
}

// Headcount returns how many players are present.
func (s *State) Headcount() int { return s.Manning(Blue) + s.Manning(Red) }

// Manning returns how many of the players who are present are on a team.
func (s *State) Manning(team Team) (count int) {
	for i := range s.Players {
		if s.Players[i].Present && s.Players[i].Team == team {
			count++
		}
	}
	return count
}

// LivingPlayers returns how many players have a living unit.
func (s *State) LivingPlayers() (count int) {
	for id := range PlayerID(len(s.Players)) {
		if s.PlayerUnit(id) != nil {
			count++
		}
	}
	return count
}

// NearestPlayer returns the living unit of the player who is nearest to a place on the map, or nil.
func (s *State) NearestPlayer(place fixed.Vec3) (nearest *Unit) {
	least := fixed.Max
	for id := range PlayerID(len(s.Players)) {
		if u := s.PlayerUnit(id); u != nil && fixed.Apart(u.Position, place) < least {
			nearest, least = u, fixed.Apart(u.Position, place)
		}
	}
	return nearest
}
