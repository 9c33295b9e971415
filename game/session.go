// Package game is the loop: a Session plays ticks from the controls, and a Presenter draws them.
//
// In a window each has a goroutine of its own, and the main thread only pumps events. Off-screen, the
// same two take turns.
package game

import (
	"sync"
	"sync/atomic"
	"time"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// TickTime is the length of a tick.
const TickTime = netplay.TickTime

// Session is a match with one local player, or with none. Tick belongs to one goroutine; a Presenter may run on
// another.
type Session struct {
	Controls *input.Controls
	Recorder *netplay.Recorder // may be nil
	// Choosing, while it is set, leaves a dead player to ask for their own return.
	Choosing atomic.Bool

	ticking  sync.Mutex // held through each tick
	match    *netplay.LocalMatch
	commands chan sim.Command
	comeback comeback

	mutex  sync.Mutex
	latest *stage.Snapshot
	due    time.Time // when the latest tick was meant to run
}

// NewSession plays a game from where it stands, with controls of its own.
func NewSession(game *sim.Game) *Session { return NewSessionWith(game, &input.Controls{}) }

// NewSessionWith plays a game from where it stands, and points the controls the way that the player faces.
func NewSessionWith(game *sim.Game, controls *input.Controls) *Session {
	const waiting = 8 // commands
	s := &Session{Controls: controls, match: netplay.NewLocalMatch(game), commands: make(chan sim.Command, waiting), latest: stage.NewSnapshot(game)}
	s.face(s.held())
	return s
}

// held is the player's living unit, or nil.
func (s *Session) held() *sim.Unit {
	if state := &s.Game().State; len(state.Players) > 0 {
		return state.PlayerUnit(netplay.LocalPlayer)
	}
	return nil
}

func (s *Session) face(u *sim.Unit) {
	const openingPitchRad = -0.07 // a little down, at the land ahead
	yawRad := 0.0
	if u != nil {
		yawRad = stage.Float(u.Attitude.Yaw())
	}
	s.Controls.SetAim(yawRad, openingPitchRad)
}

// Game is for reading between ticks, on the goroutine that calls Tick.
func (s *Session) Game() *sim.Game { return s.match.Game() }

// Between lets any goroutine read the game between two ticks.
func (s *Session) Between(read func(*sim.Game)) {
	s.ticking.Lock()
	defer s.ticking.Unlock()
	read(s.Game())
}

// Command asks for something in a coming tick. Any goroutine may call it, and it never waits.
func (s *Session) Command(command sim.Command) {
	select {
	case s.commands <- command:
	default:
	}
}

// Tick plays one tick with the controls as they are now. It was meant to run at due. The aim turns to face the way of
// each new unit that the player is given.
func (s *Session) Tick(due time.Time) {
	s.ticking.Lock()
	defer s.ticking.Unlock()
	game := s.match.Game()
	if len(game.State.Players) == 0 {
		s.play(sim.Control{}, due)
		return
	}
	control := sim.Control{Input: s.Controls.Sample(), Command: s.comeback.next(game, s.Choosing.Load())}
	select {
	case control.Command = <-s.commands:
	default:
	}
	was := game.State.Players[netplay.LocalPlayer].Unit
	s.play(control, due)
	if u := s.held(); u != nil && u.ID != was {
		s.face(u)
	}
	s.Controls.Lead(guide(game))
}

func (s *Session) play(control sim.Control, due time.Time) {
	news, _ := s.match.Advance(control)
	game, events := s.match.Game(), news.Events
	if s.Recorder != nil {
		s.Recorder.Add(control, &game.State)
	}

	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.latest.Record(game, netplay.News{Events: events})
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

// Start ticks in real time on a goroutine of its own, while playing says so. No tick follows the return of stop.
func (s *Session) Start(playing func() bool) (stop func()) {
	var running sync.WaitGroup
	stopping := make(chan struct{})
	running.Go(func() { s.run(playing, stopping) })
	return func() { close(stopping); running.Wait() }
}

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
