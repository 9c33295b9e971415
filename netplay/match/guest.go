package match

import (
	"cmp"
	"errors"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"

	"voxelstrike/netplay"
)

// GuestOptions says who a guest is, and what they were told of the match.
type GuestOptions struct {
	// Name is made plain, and told apart from the others' by the host. Vehicle is a key, or empty.
	Name, Vehicle string
	Spectating    bool
	// Password is empty unless the player gave one.
	Password string
	// Cautious makes a guest that confirms and never predicts.
	Cautious bool
	// Maps is the folders in which to look for a round's height map or recipe.
	Maps []string
	// Reports is the folder for reports of desyncs. With none they are only logged.
	Reports string
	Aside   Aside
	// Log may be nil.
	Log *slog.Logger
}

// ErrLeft is a guest's own reason for ending.
var ErrLeft = errors.New("you have left the match")

// Guest is one person's side of a match. Any goroutine may call any of its methods, and those that the player's menus need,
// [Guest.View] and the requests, never wait for a tick.
type Guest struct {
	options GuestOptions
	// leads is the host whose own player this is, or nil.
	leads  *Host
	shown  atomic.Pointer[View]
	outbox outbox

	mutex sync.Mutex // guards all below, the link and the round's client
	now   moment
	link  netplay.Link // nil while there is none
	// welcomed says that the host has admitted this link, which was greeted at a moment.
	welcomed bool
	greeted  moment
	token    string
	// view is the next to be shown, if stale. Its slices are shared with those shown before, so they are replaced, never changed.
	view     View
	stale    bool
	underway bool
	errand   errand
}

// NewGuest is Connecting, and needs [Guest.Connect].
func NewGuest(options GuestOptions) *Guest {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	g := &Guest{options: options}
	g.shown.Store(&View{})
	return g
}

// View is how the match stands. It costs one atomic load.
func (g *Guest) View() *View { return g.shown.Load() }

// Connect greets a host with its join code's secret, if any. The fingerprint is the one that the host was seen to have.
// After a lost connection it asks for the same seat again. With a password it takes some tens of milliseconds.
func (g *Guest) Connect(link netplay.Link, secret, fingerprint []byte) {
	o := &g.options
	greeting := hello{Secret: secret, Proof: prove(o.Password, fingerprint), Name: PlainName(o.Name), Vehicle: Plain(o.Vehicle, maxKey), Spectating: o.Spectating}
	head := preamble()

	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.view.Err != nil {
		link.Close(ErrLeft.Error())
		return
	}
	greeting.Token = g.token
	g.link, g.welcomed, g.greeted = link, false, g.now
	link.Send(encode(head, greeting))
}

// Lost reports whether the guest needs [Guest.Connect], or else [Guest.End].
func (g *Guest) Lost() bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.link == nil && g.view.Err == nil
}

// End leaves the match for good, and gives up the seat. The reason becomes the view's Err, unless it has one.
func (g *Guest) End(reason error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.end(reason)
	g.show()
}

func (g *Guest) end(reason error) {
	if g.view.Err != nil {
		return
	}
	if g.link != nil {
		g.link.Close(ErrLeft.Error())
	}
	g.link, g.errand = nil, errand{}
	g.view.Err, g.view.Reconnecting, g.stale = reason, false, true
}

// Tick hears the host and sends the player's requests. It is due 60 times a second in every phase, whether or not a [Round]
// is being advanced, and it never touches the game of one that a view has shown.
func (g *Guest) Tick() {
	const welcomeWait = 15 * second
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.now++
	g.listen()
	g.attendErrand()
	switch {
	case g.link == nil:
	case g.welcomed:
		g.outbox.send(g.link, g.now)
	case g.now-g.greeted > welcomeWait:
		g.end(errors.New("the host did not answer; check the code or the address, and try again"))
	}
	g.show()
}

func (g *Guest) listen() {
	const mostPackets = 1024 // at a time, so that no host can hold a tick for ever
	for range mostPackets {
		if g.link == nil {
			return
		}
		packet, ok := g.link.Receive()
		if !ok {
			g.checkLink()
			return
		}
		if err := g.hear(packet); err != nil {
			g.end(senseless(err))
		}
	}
}

// checkLink tells a host that closed the link from a connection that was lost.
func (g *Guest) checkLink() {
	err := g.link.Err()
	if err == nil {
		return
	}
	switch closed, meant := errors.AsType[netplay.Closed](err); {
	case meant:
		g.end(Refusal(cmp.Or(Plain(closed.Reason, maxNotice), string(ErrClosed))))
	case g.token == "":
		g.end(errors.New("the connection was lost before the host answered; try again"))
	default:
		g.options.Log.Warn("connection lost", "cause", Plain(err.Error(), maxNotice))
		g.link, g.view.Reconnecting, g.stale = nil, true, true
	}
}

func (g *Guest) add(line Line) {
	kept := g.view.Lines
	if line.Serial = 1; len(kept) > 0 {
		line.Serial = kept[len(kept)-1].Serial + 1
	}
	g.view.Lines, g.stale = append(slices.Clip(kept[max(len(kept)+1-MaxLines, 0):]), line), true
}

// show publishes the view, if it has changed.
func (g *Guest) show() {
	if !g.stale {
		return
	}
	v := g.view
	switch v.Trouble = g.errand.trouble; {
	case v.Err != nil:
		v.Phase = Ended
	case v.Members == nil:
		v.Phase = Connecting
	case g.errand.round != nil && g.errand.round.shown:
		v.Phase, v.Round = Playing, g.errand.round
	case g.underway && v.Trouble == "":
		v.Phase = Loading
	default:
		v.Phase = Lobby
	}
	g.stale = false
	g.shown.Store(&v)
}
