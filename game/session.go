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
	"voxelstrike/sim/catalogue"
)

// TickTime is the length of a tick.
const TickTime = netplay.TickTime

// Session plays a match for one player, or for a spectator. Tick belongs to one goroutine, where all rolling back happens
// too; a Presenter may run on another, and waits for no more than the copying of a state.
type Session struct {
	Controls *input.Controls
	Recorder *netplay.Recorder // may be nil
	// Choosing, while it is set, leaves a dead player to ask for their own return.
	Choosing atomic.Bool
	// Favourite, if set, is what they would like to come back in. It is forgotten when they are next given a unit.
	Favourite atomic.Pointer[catalogue.VehicleID]

	ticking  sync.Mutex // held through each tick
	match    netplay.Match
	player   sim.PlayerID
	faced    sim.UnitID // the last that the player was given
	commands chan sim.Command
	comeback comeback
	past     *netplay.Past // may be nil
	scouting *Scouting     // may be nil

	mutex  sync.Mutex
	latest *stage.Snapshot
	due    time.Time     // when the latest tick was meant to run
	period time.Duration // from then until the next
	behind sim.Tick
}

// NewSession plays a game alone from where it stands, with controls of its own.
func NewSession(game *sim.Game) *Session {
	return NewSessionOf(netplay.NewLocalMatch(game), &input.Controls{})
}

// NewSessionOf plays a match from where it stands, and points the controls the way that the player faces.
func NewSessionOf(match netplay.Match, controls *input.Controls) *Session {
	const waiting = 8 // commands
	s := &Session{
		Controls: controls, match: match, player: match.Player(), commands: make(chan sim.Command, waiting),
		latest: stage.NewSnapshot(match.Game()), period: TickTime,
	}
	s.face(s.held())
	return s
}

// Player is the one whom the controls steer, or netplay.Spectator.
func (s *Session) Player() sim.PlayerID { return s.player }

// held is the player's living unit, or nil.
func (s *Session) held() *sim.Unit { return s.Game().State.PlayerUnit(s.player) }

func (s *Session) face(u *sim.Unit) {
	const openingPitchRad = -0.07 // a little down, at the land ahead
	yawRad := 0.0
	if u != nil {
		yawRad, s.faced = stage.Float(u.Attitude.Yaw()), u.ID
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

// Remember has the session keep its recent past, if its match can. It must not be ticking.
func (s *Session) Remember() {
	if match, can := s.match.(netplay.Reminiscent); can {
		s.past = netplay.NewPast(&s.Game().State)
		match.Remember(s.past)
	}
}

// Recall is Between with that past. It does nothing if none is kept.
func (s *Session) Recall(read func(*sim.Game, *netplay.Past)) {
	if s.past != nil {
		s.Between(func(game *sim.Game) { read(game, s.past) })
	}
}

// Command asks for something in a coming tick. Any goroutine may call it, and it never waits.
func (s *Session) Command(command sim.Command) {
	select {
	case s.commands <- command:
	default:
	}
}

// Tick advances the match once, with the controls as they are now. It was meant to run at due. The aim turns to face the
// way of each new unit that the player is given.
func (s *Session) Tick(due time.Time) {
	s.ticking.Lock()
	defer s.ticking.Unlock()
	game := s.Game()
	control := sim.Control{Input: s.Controls.Sample(), Command: s.comeback.next(game, s.player, s.Choosing.Load(), s.Favourite.Load())}
	select {
	case control.Command = <-s.commands:
	default:
	}
	s.play(control, due)
	u := s.held()
	if u != nil && u.ID != s.faced {
		s.face(u)
		s.Favourite.Store(nil)
	}
	s.Controls.Lead(guide(game, u))
}

func (s *Session) play(control sim.Control, due time.Time) {
	news, err := s.match.Advance(control)
	if err != nil {
		return // The game stands as it is, and the match itself says why.
	}
	s.scouting.follow(s.held())
	game, period, behind := s.Game(), s.match.Period(), s.match.Behind()
	if s.Recorder != nil {
		s.Recorder.Add(control, &game.State)
	}

	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.latest.Record(game, news)
	s.due, s.period, s.behind = due, period, behind
}

// Behind is how many of the latest ticks are guesses. Any goroutine may ask.
func (s *Session) Behind() sim.Tick {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.behind
}

// take copies the latest ticks, and says how far between them a moment lies. The share may pass 1 by a
// little, so that a tick which wakes late does not make the picture stumble.
func (s *Session) take(into *stage.Snapshot, now time.Time) (share float64) {
	const farthest = 1.25
	s.mutex.Lock()
	defer s.mutex.Unlock()
	into.Take(s.latest)
	return min(max(float64(now.Sub(s.due))/float64(s.period), 0), farthest)
}

// Start ticks at the match's period on a goroutine of its own, while playing says so. No tick follows the return of stop.
func (s *Session) Start(playing func() bool) (stop func()) {
	var running sync.WaitGroup
	stopping, scouting := make(chan struct{}), s.Scout()
	running.Go(func() { s.run(playing, stopping) })
	return func() { close(stopping); running.Wait(); scouting.Close() }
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
		due = due.Add(s.period)
		alarm.Reset(time.Until(due))
	}
}
