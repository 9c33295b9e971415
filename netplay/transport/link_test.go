package transport

import (
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
)

func TestAGuestJoinsByCodeAndTalks(t *testing.T) {
	listener := host(t)
	guest, served := join(t, listener)
	converse(t, guest, served)
	require.True(t, served.Private())
	require.Equal(t, listener.Bound(), guest.Remote())
	require.Positive(t, guest.RoundTrip())
	served.Send(message("last"))
	listener.Close("goodnight")
	require.Equal(t, message("last"), receive(t, guest))
	require.Equal(t, netplay.Closed{Reason: "goodnight"}, ending(t, guest))
}
