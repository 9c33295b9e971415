package match

import (
	"cmp"
	"errors"
	"time"

	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

// ErrRoundOver is what [Round.Advance] returns once the view has another round, or none.
var ErrRoundOver = errors.New("the round is over")

// Round is a guest in one round, and a [netplay.Match]. Its methods and its game belong to one goroutine, which need not be
// the one that ticks the guest. It outlasts a lost connection: the game stands still, and then leaps to the present.
type Round struct {
	// Sortie is whole, with this machine's own paths.
	Sortie sortie.Sortie

	guest  *Guest
	game   *sim.Game
	player sim.PlayerID
	client *netplay.Client
	past   *netplay.Past // may be nil
	// seat and link are for a new client, which is yet to be made. What is for the client waits in the inbox, since hearing it
	// may change the game.
	seat  *netplay.Seat
	link  netplay.Link
	inbox inbox
	// shown says that a view has had the round, so that the game is no longer the guest's to touch.
	shown bool
}

// Game is the same for the whole round.
func (r *Round) Game() *sim.Game { return r.game }

// Player is the same for the whole round: one of the game's players, or [netplay.Spectator].
func (r *Round) Player() sim.PlayerID { return r.player }

// Period is the time until the next Advance.
func (r *Round) Period() time.Duration { return r.client.Period() }

// Behind is how many ticks are predicted just now.
func (r *Round) Behind() sim.Tick { return r.client.Behind() }

// Remember implements [netplay.Reminiscent].
func (r *Round) Remember(past *netplay.Past) {
	r.past = past
	r.client.Remember(past)
}

// Advance plays one local tick. An error is for good: [ErrRoundOver], or the view's Err.
func (r *Round) Advance(control sim.Control) (news netplay.News, err error) {
	g := r.guest
	g.mutex.Lock()
	defer g.mutex.Unlock()
	defer g.show()
	if g.listen(); g.errand.round != r {
		return news, cmp.Or(g.view.Err, ErrRoundOver)
	}
	if err = r.catchUp(); err == nil {
		news, err = r.client.Advance(control)
	}
	if err = cmp.Or(err, r.checkPlayer()); err != nil {
		g.end(senseless(err))
	}
	return news, g.view.Err
}

// prepare plays the round unseen until the player is in it, and then shows it.
func (r *Round) prepare() error {
	if err := r.catchUp(); err != nil || r.client == nil || !r.client.Ready() {
		return err
	}
	if r.player == netplay.Spectator || r.game.State.Player(r.player).Present {
		r.shown, r.guest.stale = true, true
		return nil
	}
	_, err := r.client.Advance(sim.Control{})
	return err
}

func (r *Round) checkPlayer() error {
	if r.player != netplay.Spectator && int(r.player) >= len(r.game.State.Players) {
		return errors.New("its game does not have your player")
	}
	return nil
}

func (r *Round) catchUp() error {
	if r.seat != nil {
		r.client, r.seat = netplay.NewClient(r.game, r.link, *r.seat), nil
		r.client.Remember(r.past)
	}
	defer r.inbox.clear()
	for _, p := range r.inbox.packets {
		if err := r.client.Hear(p); err != nil {
			return err
		}
	}
	return nil
}

// deliver keeps a packet for the client. With no seat, it is a straggler from an earlier round.
func (r *Round) deliver(p netplay.Packet) error {
	if r == nil || r.link == nil || r.link != r.guest.link {
		return nil
	}
	return r.inbox.keep(p)
}

// inbox is packets that wait to be heard. It reuses its storage.
type inbox struct {
	packets []netplay.Packet
	bytes   []byte
}

func (in *inbox) keep(p netplay.Packet) error {
	const mostDatagrams, mostPackets, mostBytes = 256, 1 << 16, 2 * netplay.MaxMessage
	switch {
	case p.Datagram && len(in.packets) >= mostDatagrams:
		return nil // any datagram may be lost
	case len(in.packets) == mostPackets || len(in.bytes)+len(p.Bytes) > mostBytes:
		return errors.New("more than the game could keep up with")
	}
	start := len(in.bytes)
	in.bytes = append(in.bytes, p.Bytes...)
	in.packets = append(in.packets, netplay.Packet{Datagram: p.Datagram, Bytes: in.bytes[start:]})
	return nil
}

func (in *inbox) clear() { in.packets, in.bytes = in.packets[:0], in.bytes[:0] }
