package stage

import (
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// Watch turns the stage and its camera to a player, from the next frame on. For netplay.Spectator, and for a player
// who has had no unit yet, it follows the action.
func (s *Stage) Watch(player sim.PlayerID) { s.player = player }

// Player is the one who is watched, or netplay.Spectator. The game may have no such player.
func (s *Stage) Player() sim.PlayerID { return s.player }

// Subject is the unit that the camera follows in the frame that was last begun. It may be gone, or sim.NoUnit.
func (s *Stage) Subject() sim.UnitID { return s.own().Unit }

// watched is the player who is watched, or nil if nobody is in that slot.
func (s *Stage) watched() *sim.Player {
	if players := s.Snapshot.Now.Players; int(s.player) < len(players) && players[s.player].Present {
		return &players[s.player]
	}
	return nil
}

// own is the player whose view this is, or else a stand-in who holds the unit at the heart of the action.
func (s *Stage) own() *sim.Player {
	if player := s.watched(); player != nil && player.Unit != sim.NoUnit {
		return player
	}
	return &s.onlooker.Player
}

// report gives a spectator the report of the player whose unit they follow, or else of the first.
func (s *Stage) report() {
	now, player := &s.Snapshot.Now, s.player
	if s.watched() == nil {
		player = 0
		if u := now.Unit(s.onlooker.Unit); u != nil && u.Holder != 0 {
			player, _ = u.Player()
		}
	}
	if s.Report.Clear(); s.director != nil && int(player) < len(now.Players) {
		s.director.Report(now, player, &s.Report)
	}
}

// onlooker follows one unit after another.
type onlooker struct {
	sim.Player
	since sim.Tick // when it turned to its unit
}

// followAction stays with a unit until a while after it has died or fallen quiet.
func (s *Stage) followAction() {
	const wreckTicks, quietTicks = 3 * sim.TicksPerSecond, 12 * sim.TicksPerSecond
	o, now := &s.onlooker, &s.Snapshot.Now
	if s.own() != &o.Player {
		o.Unit, o.Position = sim.NoUnit, s.own().Position
		return
	}
	if len(now.Players) == 0 && s.player != netplay.Spectator {
		return // a backdrop, in which no unit is to be singled out
	}
	u := now.Unit(o.Unit)
	if u == nil || !u.Alive() && now.Tick > u.Died+wreckTicks || now.Tick > max(o.since, u.LastShot)+quietTicks {
		u, o.since = s.liveliest(), now.Tick
	}
	if u != nil {
		o.Unit, o.Team, o.Position = u.ID, u.Team, u.Position
	} else if o.Unit == sim.NoUnit {
		o.Position.X, o.Position.Z = s.Snapshot.Land.Source().Start()
	}
}

// liveliest is the living unit that fired last. A player's comes before the computer's, and before either comes one
// of the watched player's own side, so that waiting to play gives no enemy away.
func (s *Stage) liveliest() (found *sim.Unit) {
	const held, friendly = 1 << 33, 1 << 34
	best, waiting := int64(-1), s.watched()
	for i := range s.Snapshot.Now.Units {
		u := &s.Snapshot.Now.Units[i]
		rank := int64(u.LastShot)
		if u.Holder != 0 {
			rank += held
		}
		if waiting != nil && u.Team == waiting.Team {
			rank += friendly
		}
		if u.Alive() && rank > best {
			found, best = u, rank
		}
	}
	return found
}
