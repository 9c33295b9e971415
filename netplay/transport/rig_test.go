package transport

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/netplay/transport/transporttest"
)

// patience is only how long a test that is going to fail takes to do so.
const patience = 30 * time.Second

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "gave up waiting for %s", what)
	}
}

func fresh(t testing.TB) *Identity {
	t.Helper()
	id, err := NewIdentity()
	require.NoError(t, err)
	return id
}

func hostAt(t testing.TB, address string) *Listener {
	t.Helper()
	listener, err := Listen(address, fresh(t))
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close("the test is over") })
	return listener
}

func host(t testing.TB) *Listener {
	t.Helper()
	return hostAt(t, "127.0.0.1:0")
}

func accept(t testing.TB, listener *Listener) (link *Link) {
	t.Helper()
	eventually(t, "a guest", func() (ok bool) {
		link, ok = listener.Accept()
		return ok
	})
	return link
}

// joinBy types in a code, and returns both ends of the link.
func joinBy(t testing.TB, listener *Listener, code Code) (guest, served *Link) {
	t.Helper()
	code, err := Parse(code.String())
	require.NoError(t, err)
	guest, seen, err := Dial(t.Context(), code.Address, code.Fingerprint)
	require.NoError(t, err)
	require.Equal(t, listener.identity.Fingerprint, seen)
	t.Cleanup(func() { guest.Close("the test is over") })
	return guest, accept(t, listener)
}

func join(t testing.TB, listener *Listener) (guest, served *Link) {
	t.Helper()
	return joinBy(t, listener, listener.Codes()[0])
}

func joinThrough(t testing.TB, listener *Listener, relay *transporttest.Relay) (guest, served *Link) {
	t.Helper()
	code, err := listener.CodeAt(relay.Address().String())
	require.NoError(t, err)
	return joinBy(t, listener, code)
}

func message(text string) netplay.Packet  { return netplay.Packet{Bytes: []byte(text)} }
func datagram(text string) netplay.Packet { return netplay.Packet{Datagram: true, Bytes: []byte(text)} }

func receive(t testing.TB, link *Link) (packet netplay.Packet) {
	t.Helper()
	eventually(t, "a packet", func() (ok bool) {
		require.NoError(t, link.Err())
		packet, ok = link.Receive()
		return ok
	})
	return packet
}

// ending receives all that is left, and returns why the link ended.
func ending(t testing.TB, link *Link) error {
	t.Helper()
	eventually(t, "the link's end", func() bool {
		for ok := true; ok; {
			_, ok = link.Receive()
		}
		return link.Err() != nil
	})
	return link.Err()
}

func converse(t testing.TB, a, b *Link) {
	t.Helper()
	for _, packet := range []netplay.Packet{message("hello"), datagram("steer")} {
		b.Send(packet)
		require.Equal(t, packet, receive(t, a))
		a.Send(packet)
		require.Equal(t, packet, receive(t, b))
	}
}
