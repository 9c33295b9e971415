package netplay

import (
	"errors"
	"fmt"
	"time"

	"voxelstrike/netplay/snapshot"
	"voxelstrike/sim"
)

const (
	// InputDelay is how many ticks after it is given that a control acts, in a networked game.
	InputDelay = 2
	// mostPredicted is how far a client plays beyond the last tick that it has confirmed. Then it waits.
	mostPredicted = 60
)

var errFromHost = errors.New("the host sent a malformed packet")

// Seat is a client's place in a round.
type Seat struct {
	Player sim.PlayerID
	Round  uint8
	// Cautious plays locked ticks only, which is cheap but a round trip behind.
	Cautious bool
	// Desynced, unless it is nil, is told how the game differed from the server's, as it is put right.
	Desynced func(report string)
}

// Client is one player's or spectator's copy of a game. It belongs to one goroutine.
type Client struct {
	seat Seat
	outbox
	timeline
	clock   clock
	history history

	ready bool
	// present is the tick that the player is shown, unless the client is cautious.
	present sim.Tick
	// newest is the latest tick that has arrived. Any that is missing before it has been so for missed calls of Advance.
	newest sim.Tick
	missed int
	asking bool
	// arrived is a snapshot that waits for Advance.
	arrived *arrival
	// suspect, while there is a desync, is the first state whose hash was wrong.
	suspect *sim.State
}

type arrival struct {
	*snapshot.Snapshot
	controls controls
}

// NewClient returns a client whose game was made as the server's was. Its state and its edits are replaced by the
// server's, and nothing else may step it.
func NewClient(game *sim.Game, to Sender, seat Seat) *Client {
	return &Client{seat: seat, outbox: newOutbox(to, seat.Round, InputDelay), timeline: newTimeline(game)}
}

// Ready reports whether the server's game has arrived. From then on only Advance changes it.
func (c *Client) Ready() bool { return c.ready }

// Game implements [Match].
func (c *Client) Game() *sim.Game { return c.game }

// Player implements [Match].
func (c *Client) Player() sim.PlayerID { return c.seat.Player }

// Period implements [Match].
func (c *Client) Period() time.Duration { return c.clock.period() }

// Behind is how many of the game's ticks are guesses.
func (c *Client) Behind() sim.Tick { return c.game.State.Tick - c.confirmed }

// Confirmed is the latest state that owes nothing to a guess. It is good until the next Advance.
func (c *Client) Confirmed() *sim.State { return c.stateAt(c.confirmed) }

// Hear takes a packet from the server. After an error the client is of no more use.
func (c *Client) Hear(packet Packet) error {
	r := reader{rest: packet.Bytes}
	switch kind, round := r.byte(), r.byte(); {
	case r.spoilt:
	case round != c.seat.Round:
		return nil
	case kind == kindLocked:
		if heard, slack := r.tick(), int8(r.byte()); c.acknowledge(heard) {
			c.clock.sample(heard, c.sentAt(heard), slack)
		}
		c.newest = max(c.newest, c.history.readSpan(&r))
	case kind == kindTicks:
		c.newest, c.asking, c.missed = max(c.newest, c.history.readSpan(&r)), false, 0
	case kind == kindSnapshot:
		return c.hearSnapshot(&r)
	default:
		r.spoil()
	}
	if !r.whole() {
		return errFromHost
	}
	return nil
}

func (c *Client) hearSnapshot(r *reader) (err error) {
	var a arrival
	for i := range a.controls {
		a.controls[i] = r.control(sim.Control{}.Input)
	}
	if a.Snapshot, err = snapshot.Read(r.rest, c.game.Catalogue); err == nil {
		err = c.game.CheckRules(&a.State)
	}
	if err != nil {
		return fmt.Errorf("the host's game cannot be read: %w", err)
	}
	if c.arrived = &a; !c.ready {
		c.adopt()
	}
	return nil
}

func (c *Client) adopt() {
	if c.suspect != nil && c.seat.Desynced != nil {
		c.seat.Desynced(desyncReport(c.suspect, &c.arrived.State))
	}
	c.restart(c.arrived.Snapshot, &c.arrived.controls)
	c.ready, c.arrived, c.suspect, c.present = true, nil, nil, max(c.present, c.confirmed)
}

// Advance implements [Match]. It does nothing until the client is ready.
func (c *Client) Advance(control sim.Control) (news News, err error) {
	if !c.ready {
		return News{}, nil
	}
	// A state from another machine can be sound field by field, and still be one that no game could reach.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the host's game cannot be played on from tick %d: %v", c.confirmed, fault)
		}
	}()
	c.submit(control)
	return c.play()
}

func (c *Client) submit(control sim.Control) {
	c.present = max(c.present, min(c.present, c.confirmed+mostPredicted-1)+1)
	if c.seat.Player == Spectator {
		control = sim.Control{}
	}
	c.clock.pass()
	c.post(c.present+c.delay, control, c.confirmed, c.clock.now)
	c.clock.steer(c.submitted)
}

// play brings the game to the present: by the locked ticks as far as they go, and by guesses from there.
func (c *Client) play() (News, error) {
	const mostCaughtUp = 2 * sim.TicksPerSecond
	if c.begin(); c.arrived != nil {
		c.adopt()
	}
	for range mostCaughtUp {
		encoded, kept := c.history.at(c.confirmed + 1)
		if !kept {
			c.mend()
			break
		}
		rec, sound := readRecord(encoded, &c.locked)
		if !sound {
			return News{}, errFromHost
		}
		c.confirm(&rec.controls)
		c.compare(&rec)
		c.missed = 0
	}
	c.present = min(max(c.present, c.confirmed), c.confirmed+mostPredicted)
	for !c.seat.Cautious && c.game.State.Tick < c.present {
		guess := c.locked.held()
		if own, given := c.own(c.game.State.Tick + 1); given && c.seat.Player != Spectator {
			guess[c.seat.Player] = own
		}
		c.predict(&guess)
	}
	return c.news(), nil
}

// mend asks for the next tick if later ones have come, and it has not followed them.
func (c *Client) mend() {
	const reordering = 3 // ticks
	if c.newest <= c.confirmed || c.asking {
		return
	}
	if c.missed++; c.missed > reordering {
		c.ask(kindAskTicks, c.confirmed)
		c.asking = true
	}
}

// compare checks the tick that was just confirmed. After a desync the game goes on as it is until a snapshot comes.
func (c *Client) compare(rec *record) {
	if rec.hashed && c.suspect == nil && uint32(c.Confirmed().Hash()) != rec.hash {
		c.suspect = new(sim.State)
		c.suspect.CopyFrom(c.Confirmed())
		c.ask(kindAskSnapshot, c.confirmed)
	}
}

func desyncReport(ours, theirs *sim.State) string {
	if ours.Tick != theirs.Tick {
		return fmt.Sprintf("At tick %d this game differed from the host's, which no longer had that tick to compare.\n", ours.Tick)
	}
	return fmt.Sprintf("At tick %d this game differed from the host's. The first field that differs:\n%s\n", ours.Tick, snapshot.Difference(ours, theirs))
}
