package online_test

import (
	"fmt"
	"net/netip"
	"os"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/online"
	"voxelstrike/netplay/simnet"
	"voxelstrike/netplay/transport/transporttest"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/sortie"
)

var continent = simnet.Conditions{RoundTrip: 250 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.05}

func host(t testing.TB, listen string) *online.Hosting {
	duel := sortie.Usual()
	duel.Mode, duel.World, duel.Rules = sortie.Deathmatch, "hills", deathmatch.Rules{Machines: deathmatch.Helicopters}
	h, err := online.Host(online.HostOptions{HostOptions: match.HostOptions{Name: "Den", Sortie: duel}, Listen: listen})
	require.NoError(t, err)
	t.Cleanup(h.Close)
	return h
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	require.Eventually(t, done, 90*time.Second, 10*time.Millisecond, what)
}

// fly has a scripted pilot play a visit until the test ends. It gives the latest tick that is confirmed.
func fly(t testing.TB, v *online.Visit) (confirmed *atomic.Int32) {
	var flying sync.WaitGroup
	var pilot ace.Pilot
	confirmed = new(atomic.Int32)
	flying.Go(func() {
		online.Pace(t.Context(), func() time.Duration {
			round := v.View().Round
			if round == nil {
				return netplay.TickTime
			}
			pilot.Player = round.Player()
			_, _ = round.Advance(pilot.Control(round.Game()))
			confirmed.Store(int32(round.Game().State.Tick - round.Behind()))
			return round.Period()
		})
	})
	t.Cleanup(func() { flying.Wait(); v.Close() })
	return confirmed
}

// across joins a match through a bad line.
func across(t testing.TB, h *online.Hosting, options match.GuestOptions) (*online.Visit, *transporttest.Relay) {
	relay, err := transporttest.NewRelay(netip.AddrPortFrom(netip.MustParseAddr("127.0.0.1"), h.Port), continent, 1)
	require.NoError(t, err)
	t.Cleanup(relay.Close)
	code, err := h.CodeAt(relay.Address().String())
	require.NoError(t, err)
	return online.Join(code, options), relay
}

func TestAGuestPlaysAcrossABadLineAndComesBackWhenItIsCut(t *testing.T) {
	t.Parallel()
	h, reports := host(t, "127.0.0.1:0"), t.TempDir()
	leader := fly(t, h.Lead(match.GuestOptions{Name: "Near", Reports: reports}))
	guest, relay := across(t, h, match.GuestOptions{Name: "Far", Reports: reports})
	far := fly(t, guest)
	eventually(t, "both are in", func() bool { return len(h.View().Members) == 2 })
	h.Start()
	eventually(t, "both play", func() bool { return min(leader.Load(), far.Load()) > 2*sim.TicksPerSecond })
	before := guest.View()

	relay.Suffer(simnet.Conditions{Loss: 1})
	eventually(t, "the guest notices", func() bool { return guest.View().Reconnecting })
	reached := leader.Load()
	assert.Greater(t, reached, far.Load()+sim.TicksPerSecond, "the leader has played on")
	relay.Suffer(continent)
	eventually(t, "the guest catches up", func() bool { return far.Load() > reached+sim.TicksPerSecond })

	assert.Same(t, before.Round, guest.View().Round)
	assert.Equal(t, before.Self().Team, guest.View().Self().Team)
	assert.Len(t, h.View().Members, 2)
	desyncs, err := os.ReadDir(reports)
	require.NoError(t, err)
	assert.Empty(t, desyncs)
}

// BenchmarkWireBytes counts all that one of some busy players sends and is sent in a second, over QUIC on a bad line, with the
// headers of UDP and IPv4. Give it a -benchtime such as 20x.
func BenchmarkWireBytes(b *testing.B) {
	const headers = 28
	for _, players := range []int{2, sim.MaxPlayers} {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) {
			h := host(b, "127.0.0.1:0")
			for range players - 1 {
				fly(b, online.Join(h.Codes[0], match.GuestOptions{Cautious: true}))
			}
			guest, relay := across(b, h, match.GuestOptions{})
			far := fly(b, guest)
			eventually(b, "all are in", func() bool { return len(h.View().Members) == players })
			h.Start()
			eventually(b, "the fight", func() bool { return far.Load() > 8*sim.TicksPerSecond })
			before := relay.Carried()
			for b.Loop() {
				time.Sleep(time.Second)
			}
			report := func(unit string, from, to transporttest.Flow) {
				b.ReportMetric(float64(to.Bytes-from.Bytes+headers*(to.Packets-from.Packets))/b.Elapsed().Seconds(), unit)
			}
			report("up-B/s", before.ToHost, relay.Carried().ToHost)
			report("down-B/s", before.ToGuests, relay.Carried().ToGuests)
		})
	}
}
