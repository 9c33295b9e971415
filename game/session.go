// Package game is the loop: a Session plays ticks from the controls, and a Presenter draws them.
//
// In a window each has a goroutine of its own, and the main thread only pumps events. Off-screen, the
// same two take turns.
package game

import (
	"sync"
	"time"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// TickTime is the length of a tick.
const TickTime = time.Second / sim.TicksPerSecond

// respawnTicks is how long the player watches their wreck.
const respawnTicks = 3 * sim.TicksPerSecond

// Session is a match with one local player. Tick belongs to one goroutine; a Presenter may run on
// another.
type Session struct {
	Controls *input.Controls
	Recorder *netplay.Recorder // may be nil

	match *netplay.LocalMatch

	mutex  sync.Mutex
	latest *stage.Snapshot
	due    time.Time // when the latest tick was meant to run
}

// NewSession plays a game from where it stands.
func NewSession(game *sim.Game) *Session {
	const openingPitchRad = -0.07 // a little down, at the land ahead
	s := &Session{Controls: &input.Controls{}, match: netplay.NewLocalMatch(game), latest: stage.NewSnapshot(game)}
	yawRad := 0.0
	if state := &game.State; len(state.Players) > 0 && state.PlayerUnit(netplay.LocalPlayer) != nil {
		yawRad = stage.Float(state.PlayerUnit(netplay.LocalPlayer).Attitude.Yaw())
	}
	s.Controls.SetAim(yawRad, openingPitchRad)
	return s
}

// Game is for reading between ticks, on the goroutine that calls Tick.
func (s *Session) Game() *sim.Game { return s.match.Game() }

// Tick plays one tick with the controls as they are now. It was meant to run at due.
func (s *Session) Tick(due time.Time) {
	game := s.match.Game()
	state, control := &game.State, sim.Control{Input: s.Controls.Sample()}
	if u := state.Unit(state.Players[netplay.LocalPlayer].Unit); u != nil && !u.Alive() && state.Tick == u.Died+respawnTicks {
		control.Command = sim.Command{Kind: sim.Respawn, Vehicle: u.Vehicle}
	}
	s.play(control, due)
	s.Controls.Lead(guide(game))
}

func (s *Session) play(control sim.Control, due time.Time) {
	if control.Command.Kind != sim.NoCommand {
		s.match.Command(control.Command)
	}
	game, events := s.match.Game(), s.match.Advance(control.Input)
	if s.Recorder != nil {
		s.Recorder.Add(control, &game.State)
	}

	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.latest.Record(game, events)
	s.due = due
}

// take copies the latest ticks, and says how far between them a moment lies. The share may pass 1 by a
// little, so that a tick which wakes late does not make the picture stumble.
func (s *Session) take(into *stage.Snapshot, now time.Time) (share float64) {
	const farthest = 1.25
	s.mutex.Lock()
	defer s.mutex.Unlock()
	into.Take(s.latest)
	return min(max(float64(now.Sub(s.due))/float64(TickTime), 0), farthest)
}

// run ticks in real time while playing says so, until stop is closed.
func (s *Session) run(playing func() bool, stop <-chan struct{}) {
	// After a longer stall, as when the machine sleeps, the lost time is not played.
	const longestStall = 250 * time.Millisecond
	due, alarm := time.Now(), time.NewTimer(0)
	for {
		select {
		case <-stop:
			return
		case <-alarm.C:
		}
		if time.Since(due) > longestStall {
			due = time.Now()
		}
		if playing() {
			s.Tick(due)
		}
		due = due.Add(TickTime)
		alarm.Reset(time.Until(due))
	}
}
