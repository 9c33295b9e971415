package match

import (
	"bytes"
	"crypto/pbkdf2"
	"crypto/sha256"
	"crypto/subtle"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"voxelstrike/netplay"
	"voxelstrike/netplay/ration"
)

const (
	helloWait = 5 * second
	// maxCallers wait for their hello at once, and maxOrigins are remembered.
	maxCallers = 64
	maxOrigins = 4096
)

// What one origin may do.
var (
	knockRate = ration.Rate{Burst: 40, Count: 1, Period: 2 * second}
	guessRate = ration.Rate{Burst: 5, Count: 1, Period: 12 * second}
	// refusalRate is how often the log tells of refusals, whatever their origin.
	refusalRate = ration.Rate{Burst: 20, Count: 1, Period: second}
)

// door is all that a host knows of those who are not yet members.
type door struct {
	callers []caller
	// proof is the password's, or nil.
	proof   []byte
	origins map[netip.Addr]*origin
	removed map[netip.Addr]bool
	logged  ration.Spent
}

// caller is a link whose hello has not come.
type caller struct {
	link    netplay.Link
	address netip.Addr
	leader  bool
	since   moment
}

type origin struct{ knocks, guesses ration.Spent }

// originOf gives the addresses of one IPv6 subscriber, who has a /64 to choose from, a single name.
func originOf(address netip.Addr) netip.Addr {
	if address.Is6() && !atHome(address) {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

func atHome(a netip.Addr) bool { return a.IsPrivate() || a.IsLoopback() || a.IsLinkLocalUnicast() }

// prove is what a guest sends in place of a password. It is of no use with a host that has another certificate.
// Spaces at either end, and the form of an accent, cannot be seen in a file or a field, and make no difference.
func prove(password string, fingerprint []byte) []byte {
	const iterations = 100_000
	if password == "" {
		return nil
	}
	proof, err := pbkdf2.Key(sha256.New, norm.NFC.String(strings.TrimSpace(password)), append([]byte("VoxelStrike password"), fingerprint...), iterations, sha256.Size)
	if err != nil {
		panic(err) // the lengths are constants
	}
	return proof
}

// matches takes the same time wherever two secrets differ. Nothing matches an empty one.
func matches(secret, given []byte) bool {
	return len(secret) > 0 && subtle.ConstantTimeCompare(secret, given) == 1
}

// Admit takes a new link from an address, and expects its hello.
func (h *Host) Admit(link netplay.Link, from netip.Addr) {
	h.receive(caller{link: link, address: from.Unmap()})
}

func (h *Host) receive(c caller) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	d := &h.door
	switch c.since = h.now; {
	case h.closed:
		h.refuse(c, ErrClosed)
	case !h.origin(c).knocks.Spend(knockRate, h.now):
		h.refuse(c, ErrKnocking)
	case len(d.callers) == maxCallers:
		h.refuse(d.callers[0], ErrSilent)
		d.callers = append(slices.Delete(d.callers, 0, 1), c)
	default:
		d.callers = append(d.callers, c)
	}
}

func (h *Host) origin(c caller) *origin {
	all, key := h.door.origins, originOf(c.address)
	if all[key] == nil {
		if len(all) >= maxOrigins {
			maps.DeleteFunc(all, func(_ netip.Addr, o *origin) bool {
				return o.guesses.Forgotten(guessRate, h.now) || len(all) > maxOrigins*3/4
			})
		}
		all[key] = new(origin)
	}
	return all[key]
}

func (h *Host) refuse(c caller, why error) {
	c.link.Close(why.Error())
	if h.door.logged.Spend(refusalRate, h.now) {
		h.log.Info("refused", "address", c.address, "reason", why.Error())
	}
}

func (h *Host) answerDoor() {
	h.door.callers = slices.DeleteFunc(h.door.callers, func(c caller) bool {
		answered, err := h.answer(c)
		if err != nil {
			h.refuse(c, err)
		}
		return answered
	})
}

func (h *Host) answer(c caller) (answered bool, err error) {
	switch p, ok := c.link.Receive(); {
	case !ok && c.link.Err() == nil && h.now-c.since <= helloWait:
		return false, nil
	case !ok:
		return true, ErrSilent
	case len(p.Bytes) > netplay.MaxRequest:
		return true, ErrOversized
	case p.Datagram || !bytes.HasPrefix(p.Bytes, []byte(magic)):
		return true, ErrMalformed
	case !bytes.HasPrefix(p.Bytes, h.preamble):
		return true, ErrOtherBuild
	default:
		return true, handle(p.Bytes[len(h.preamble):], func(greeting hello) error { return h.greet(c, greeting) })
	}
}

func (h *Host) greet(c caller, greeting hello) error {
	if m := h.find(func(m *member) bool { return matches([]byte(m.token), []byte(greeting.Token)) && !m.gone }); m != nil {
		h.welcomeBack(m, c)
		return nil
	}
	if !c.leader {
		if err := h.check(c, greeting); err != nil {
			return err
		}
	}
	if err := h.room(greeting.Spectating); err != nil {
		return err
	}
	h.enrol(c, greeting)
	return nil
}

// check looks at the password only after the secret, so that a stranger learns nothing of it.
func (h *Host) check(c caller, greeting hello) error {
	o, guesses := &h.options, &h.origin(c).guesses
	invited := o.Open || matches(o.Secret, greeting.Secret) || matches(o.HomeSecret, greeting.Secret) && atHome(c.address)
	switch proof := h.door.proof; {
	case h.door.removed[originOf(c.address)]:
		return ErrRemoved
	case !guesses.Allows(guessRate, h.now):
		return ErrGuessing
	case !invited && len(greeting.Secret) == 0:
		return ErrNoSecret
	case !invited:
		guesses.Spend(guessRate, h.now)
		return ErrWrongSecret
	case proof != nil && len(greeting.Proof) == 0:
		return ErrPasswordNeeded
	case proof != nil && !matches(proof, greeting.Proof):
		guesses.Spend(guessRate, h.now)
		return ErrWrongPassword
	}
	return nil
}
