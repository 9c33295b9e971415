package match

import (
	"cmp"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"time"

	"voxelstrike/netplay"
	"voxelstrike/netplay/ration"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

// moment is a count of a host's or a guest's ticks, or a span of them.
type moment = ration.Moment

const second moment = sim.TicksPerSecond

// HostOptions says what kind of match to hold.
type HostOptions struct {
	Name   string
	Sortie sortie.Sortie
	// Seats is the most players, up to [sim.MaxPlayers], which 0 stands for too.
	Seats int
	// Dedicated makes the match start its own rounds.
	Dedicated bool
	// Secret admits from anywhere, and HomeSecret from a private or loopback address. An Open match needs neither.
	Secret, HomeSecret []byte
	Open               bool
	// Password, unless it is empty, is needed as well. Its proofs are salted with the Fingerprint of the host's certificate.
	Password    string
	Fingerprint []byte
	Aside       Aside
	// Log may be nil.
	Log *slog.Logger
}

// Host holds a match. Any goroutine may call any of its methods. What only a leader may do is a method here and has no
// message, so no guest can ask for it.
type Host struct {
	options  HostOptions
	log      *slog.Logger
	preamble []byte

	mutex  sync.Mutex
	now    moment
	closed bool
	door   door
	// members is in order of arrival.
	members []*member
	// next is the sortie of the next round, and round the one under way, or nil.
	next  sortie.Sortie
	round *hostedRound
	// startsAt is when a dedicated match starts its next round, or 0.
	startsAt moment
	// These count all that there have been.
	arrivals MemberID
	rounds   uint8
	tickets  uint32
	// stale says that the roster has changed since it was told.
	stale bool
	told  ration.Spent
}

// NewHost is an empty lobby.
func NewHost(options HostOptions) *Host {
	options.Name = cmp.Or(Plain(options.Name, MaxMatchName), "VoxelStrike")
	if options.Seats < 1 || options.Seats > sim.MaxPlayers {
		options.Seats = sim.MaxPlayers
	}
	return &Host{
		options: options, log: cmp.Or(options.Log, slog.New(slog.DiscardHandler)), preamble: preamble(), next: options.Sortie,
		door: door{proof: prove(options.Password, options.Fingerprint), origins: map[netip.Addr]*origin{}, removed: map[netip.Addr]bool{}},
	}
}

// Tick hears everybody, and plays a tick of the round. It is due 60 times a second, unless the host is [Host.Idle].
func (h *Host) Tick() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.now++
	h.answerDoor()
	for _, m := range h.members {
		h.listenTo(m)
	}
	h.dismiss()
	if h.options.Dedicated {
		h.keepSchedule()
	}
	h.runRound()
	h.tellAll()
}

// Idle reports whether nobody is there or at the door, so that nothing would happen in a tick.
func (h *Host) Idle() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return len(h.members) == 0 && len(h.door.callers) == 0
}

// Rest stands for the ticks that an idle host was spared, so that wrong guesses are forgiven on time.
func (h *Host) Rest(spared time.Duration) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.now += moment(spared / netplay.TickTime)
}

// Close tells everybody that the match is over, and admits nobody after.
func (h *Host) Close() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, c := range h.door.callers {
		c.link.Close(string(ErrClosed))
	}
	for _, m := range h.members {
		m.hangUp(ErrClosed)
	}
	h.closed, h.door.callers, h.members, h.round = true, nil, nil, nil
}

// View is the match as the host has it, made anew. It has no Round and no Lines.
func (h *Host) View() *View {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	r := h.roster()
	v := &View{Phase: Lobby, Name: r.Name, Sortie: h.sortie(), Seats: r.Seats, Locked: r.Locked, Countdown: r.Countdown, Members: r.Members}
	switch {
	case h.closed:
		v.Phase, v.Err = Ended, ErrClosed
	case h.round != nil && h.round.server != nil:
		v.Phase = Playing
	case h.round != nil:
		v.Phase = Loading
	}
	return v
}

// sortie is that of the round under way, or else of the next.
func (h *Host) sortie() sortie.Sortie {
	if h.round != nil {
		return h.round.sortie
	}
	return h.next
}

func (h *Host) find(is func(*member) bool) *member {
	if i := slices.IndexFunc(h.members, is); i >= 0 {
		return h.members[i]
	}
	return nil
}

func (h *Host) count(is func(*member) bool) (n int) {
	for _, m := range h.members {
		if is(m) {
			n++
		}
	}
	return n
}
