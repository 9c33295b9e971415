package shell_test

import (
	"net"
	"net/netip"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
)

// relay puts a line that can be cut between the company's host and one guest, and has the code lead there.
func (c *company) relay() (cut *atomic.Bool) {
	socket, _ := deaf(c.t)
	host, cut := net.UDPAddrFromAddrPort(netip.MustParseAddrPort(c.code.Address.String())), new(atomic.Bool)
	c.code.Address.Port = uint16(socket.LocalAddr().(*net.UDPAddr).Port)
	go func() {
		var guest net.Addr
		for packet := make([]byte, 2048); ; {
			switch size, from, err := socket.ReadFrom(packet); {
			case err != nil:
				return
			case cut.Load():
			case from.String() == host.String():
				_, _ = socket.WriteTo(packet[:size], guest)
			default:
				guest = from
				_, _ = socket.WriteTo(packet[:size], host)
			}
		}
	}()
	return cut
}

func TestALostConnectionIsShownAndThenTheSameRoundGoesOn(t *testing.T) {
	c := &company{t: t}
	ann := c.host(named(t, "Ann"))
	cut := c.relay()
	bob := c.join(named(t, "Bob"))
	c.see(bob, "Lobby")
	ann.choose("Start")
	c.begin(ann, bob)
	seat := bob.Player()

	cut.Store(true)
	bob.tap(input.KeyEscape)
	c.until("the loss", func() bool { return bob.Match().Reconnecting })
	assert.Contains(t, bob.Menu.Page().Kicker, "RECONNECTING")
	bob.item("Leave the match")

	cut.Store(false)
	bob.choose("Resume")
	bob.Controls.Press(input.MouseLeft)
	c.until("his shot on her screen", func() bool { u := ann.Game().State.PlayerUnit(seat); return u != nil && u.Shots > 0 })
	require.False(t, bob.Match().Reconnecting)
	assert.Equal(t, seat, bob.Player())
}
