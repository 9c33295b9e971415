package netplay_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/netplay"
)

func TestAPipeDeliversAllInOrderAndThenItsReason(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := netplay.NewPipe()
		var waiting []string
		var lent netplay.Packet
		var lentWas string
		receive := func(t *rapid.T) {
			var more bool
			lent, more = b.Receive()
			if lentWas = string(lent.Bytes); more {
				require.Equal(t, waiting[0], lentWas)
				waiting = waiting[1:]
			} else {
				require.Empty(t, waiting)
			}
		}
		t.Repeat(map[string]func(*rapid.T){"receive": receive, "send": func(t *rapid.T) {
			waiting = append(waiting, rapid.String().Draw(t, "text"))
			a.Send(netplay.Packet{Bytes: []byte(waiting[len(waiting)-1])})
			require.Equal(t, lentWas, string(lent.Bytes), "what was received is good until the next")
		}})
		for a.Close("goodbye"); len(waiting) > 0; receive(t) {
			require.NoError(t, b.Err())
		}
		require.Equal(t, netplay.Closed{Reason: "goodbye"}, b.Err())
	})
}
