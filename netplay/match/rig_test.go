package match

import (
	"bytes"
	"errors"
	"log/slog"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
	"voxelstrike/sim"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/sortie"
)

var (
	secret, homeSecret, fingerprint = []byte("s3cr3t-1"), []byte("s3cr3t-2"), []byte("certificate")

	line = simnet.Conditions{RoundTrip: 80 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.02}
)

// duel is the cheapest sortie that has sides.
func duel() sortie.Sortie {
	s := sortie.Usual()
	s.Mode, s.World, s.Rules = sortie.Deathmatch, "hills", deathmatch.Rules{}
	return s
}

func atOnce(work func()) { work() }

// rig is a host and its visitors on a simulated network.
type rig struct {
	testing.TB
	*Host
	network  simnet.Network
	visitors []*visitor
	logged   bytes.Buffer
	last     netip.Addr
}

func newRig(t testing.TB, changes ...func(*HostOptions)) *rig {
	r := &rig{TB: t, last: netip.MustParseAddr("203.0.113.0")}
	options := HostOptions{
		Sortie: duel(), Secret: secret, HomeSecret: homeSecret, Fingerprint: fingerprint, Aside: atOnce,
		Log: slog.New(slog.NewTextHandler(&r.logged, nil)),
	}
	for _, change := range changes {
		change(&options)
	}
	r.Host = NewHost(options)
	return r
}

// cable is a link that can be cut, which its end then notices.
type cable struct {
	*simnet.Link
	cut bool
}

func (c *cable) Err() error {
	if c.cut {
		return errors.New("timed out")
	}
	return c.Link.Err()
}

// visitor is a guest, with a player who advances whatever round the view has.
type visitor struct {
	*Guest
	address             netip.Addr
	secret, fingerprint []byte
	near, far           *cable
	control             sim.Control
}

// invite makes a visitor who has the right code, and an address of their own.
func (r *rig) invite(options GuestOptions) *visitor {
	if options.Aside == nil {
		options.Aside = atOnce
	}
	r.last = r.last.Next()
	return &visitor{Guest: NewGuest(options), address: r.last, secret: secret, fingerprint: fingerprint}
}

func (r *rig) plug(from netip.Addr) (near, far *cable) {
	a, b := r.network.Connect(line)
	near, far = &cable{Link: a}, &cable{Link: b}
	r.Admit(far, from)
	return near, far
}

// connect waits for the host's answer.
func (r *rig) connect(v *visitor) *visitor {
	r.Helper()
	if !slices.Contains(r.visitors, v) {
		r.visitors = append(r.visitors, v)
	}
	v.near, v.far = r.plug(v.address)
	v.Connect(v.near, v.secret, v.fingerprint)
	r.until("an answer", func() bool { return v.View().Phase != Connecting && !v.View().Reconnecting })
	return v
}

func (r *rig) join(name string) *visitor {
	r.Helper()
	v := r.connect(r.invite(GuestOptions{Name: name}))
	require.NoError(r, v.View().Err)
	return v
}

func (r *rig) lead(options GuestOptions) *visitor {
	options.Aside = atOnce
	v := &visitor{Guest: r.Lead(options)}
	r.visitors = append(r.visitors, v)
	r.until("the leader", func() bool { return v.View().Phase != Connecting })
	return v
}

func (v *visitor) drop() {
	v.near.Suffer(simnet.Conditions{Loss: 1})
	v.near.cut = true
}

func (r *rig) pass(ticks moment) {
	for range ticks {
		r.network.Pass(netplay.TickTime)
		r.Tick()
		for _, v := range r.visitors {
			if v.Tick(); v.View().Round != nil {
				_, _ = v.View().Round.Advance(v.control) // the view tells of any error
			}
		}
	}
}

func (r *rig) until(what string, done func() bool) {
	r.Helper()
	for range 30 * second {
		if done() {
			return
		}
		r.pass(1)
	}
	r.Fatalf("half a minute passed without %s; the log:\n%s", what, &r.logged)
}

func (r *rig) untilPlaying(all ...*visitor) {
	r.Helper()
	for _, v := range all {
		r.until(v.options.Name+" playing", func() bool { return v.View().Phase == Playing })
	}
	r.pass(second / 2)
}

func (r *rig) state() *sim.State { return &r.round.game.State }

// requireInStep holds that visitors confirm, tick for tick, the very game that the host plays.
func (r *rig) requireInStep(all ...*visitor) {
	r.Helper()
	hashes := map[sim.Tick]uint64{}
	for range second {
		r.pass(1)
		hashes[r.state().Tick] = r.state().Hash()
	}
	for _, v := range all {
		require.Equal(r, Playing, v.View().Phase, v.View().Err)
		confirmed := func() *sim.State { return v.View().Round.client.Confirmed() }
		r.until("a tick to compare", func() bool {
			hashes[r.state().Tick] = r.state().Hash()
			return hashes[confirmed().Tick] != 0
		})
		require.Equal(r, hashes[confirmed().Tick], confirmed().Hash())
	}
}

func (v *visitor) player() sim.PlayerID { return v.View().Round.Player() }

func (v *visitor) heard() (lines []string) {
	for _, l := range v.View().Lines {
		lines = append(lines, l.String())
	}
	return lines
}

func (v *visitor) names() (names []string) {
	for _, m := range v.View().Members {
		names = append(names, m.Name)
	}
	return names
}

// refusal is what the host closes a bare link with.
func (r *rig) refusal(link netplay.Link) error {
	r.Helper()
	r.until("a refusal", func() bool {
		for more := true; more; {
			_, more = link.Receive()
		}
		return link.Err() != nil
	})
	return Refusal(link.Err().Error())
}

func greeting() netplay.Packet { return encode(preamble(), hello{Secret: secret, Name: "Stranger"}) }
