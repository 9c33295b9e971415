package transport

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/quic-go/quic-go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
)

// faultyGuest is a connection to a test's listener that does only what it is told, and the host's end of it.
func faultyGuest(t *testing.T, listener *Listener) (*quic.Conn, *quic.SendStream, *Link) {
	t.Helper()
	socket, err := bind("127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = socket.Close() })
	conn, err := quic.Dial(t.Context(), socket, listener.socket.LocalAddr(), trusting(Fingerprint{}), quicConfig(16<<10))
	require.NoError(t, err)
	t.Cleanup(func() { _ = conn.CloseWithError(0, "") })
	stream, err := conn.OpenUniStream()
	require.NoError(t, err)
	return conn, stream, accept(t, listener)
}

func TestAFaultyGuestIsClosedWithAReasonAndHarmsNobody(t *testing.T) {
	header := func(n uint32) []byte { return binary.BigEndian.AppendUint32(nil, n) }
	listener := host(t)
	bystander, bystanderServed := join(t, listener)
	for name, c := range map[string]struct {
		stream, datagram []byte
		finish           bool
		reason           string
	}{
		"announces too much": {stream: header(netplay.MaxRequest + 1), reason: reasonOversized},
		"endless farewell":   {stream: header(1<<32 - 1), reason: reasonOversized},
		"empty message":      {stream: header(0), reason: reasonMalformed},
		"stops half way":     {stream: append(header(9), 1), finish: true, reason: reasonMalformed},
		"empty datagram":     {datagram: []byte{}, reason: reasonMalformed},
		"big datagram":       {datagram: make([]byte, netplay.MaxDatagram+1), reason: reasonOversized},
		"floods":             {stream: bytes.Repeat(appendFrame(nil, 0, []byte{1}), 2*maxPacketBurst), reason: reasonFlood},
		"fills the inbox":    {stream: bytes.Repeat(appendFrame(nil, 0, make([]byte, 4000)), 300), reason: reasonFlood},
		"steers the terminal": {
			stream: appendFrame(nil, farewellFlag, []byte("\x1b[2Jbye\nfor\u202e now\xff")), reason: "[2Jbye for now",
		},
	} {
		t.Run(name, func(t *testing.T) {
			conn, stream, served := faultyGuest(t, listener)
			_, _ = stream.Write(c.stream)
			if c.datagram != nil {
				require.NoError(t, conn.SendDatagram(c.datagram))
			}
			if c.finish {
				require.NoError(t, stream.Close())
			}
			eventually(t, "the guest to be told", func() bool { return conn.Context().Err() != nil })
			assert.Equal(t, netplay.Closed{Reason: c.reason}, whyEnded(context.Cause(conn.Context())))
			assert.Equal(t, netplay.Closed{Reason: c.reason}, ending(t, served))
			converse(t, bystander, bystanderServed)
		})
	}
}

func TestTheReasonOfAnAbruptEndIsPlainAndShort(t *testing.T) {
	conn, _, served := faultyGuest(t, host(t))
	require.NoError(t, conn.CloseWithError(7, "\a\r\n"+strings.Repeat("x", 900)))
	reason := ending(t, served).Error()
	assert.Regexp(t, "^x+$", reason)
	assert.LessOrEqual(t, len(reason), maxReasonBytes)
}

func TestAGuestThatReadsNothingIsClosed(t *testing.T) {
	t.Parallel()
	listener := host(t)
	_, _, stalled := faultyGuest(t, listener)
	stalled.Send(message(strings.Repeat("x", 100_000)))

	_, _, buried := faultyGuest(t, listener)
	buried.Send(netplay.Packet{Bytes: make([]byte, netplay.MaxMessage)})
	require.NoError(t, buried.Err())
	buried.Send(netplay.Packet{Bytes: make([]byte, 2*backlogBytes)})
	assert.Equal(t, netplay.Closed{Reason: reasonDeaf}, buried.Err())
	assert.Equal(t, netplay.Closed{Reason: reasonDeaf}, ending(t, stalled))
}

func TestSendingTooMuchClosesTheLink(t *testing.T) {
	guest, served := join(t, host(t))
	guest.Send(netplay.Packet{Bytes: make([]byte, netplay.MaxRequest+1)})
	assert.Equal(t, netplay.Closed{Reason: reasonOversized}, ending(t, served))
}

func TestTheNewestDatagramsWin(t *testing.T) {
	var in inbox
	var out outbox
	for i := range 1000 {
		require.True(t, in.add(datagram(fmt.Sprint(i)), 0))
		out.addDatagram(fmt.Append(nil, i))
	}
	for i := 1000 - maxWaitingDatagrams; i < 1000; i++ {
		packet, _ := in.take()
		require.Equal(t, datagram(fmt.Sprint(i)), packet)
	}
	for i := 1000 - maxUnsentDatagrams; i < 1000; i++ {
		require.Equal(t, fmt.Sprint(i), string(out.takeDatagram()))
	}
	assert.True(t, in.empty())
	assert.Nil(t, out.takeDatagram())
}

func TestAStalledLineIsNotFilledWithOldDatagrams(t *testing.T) {
	listener := host(t)
	relay := relayTo(t, listener, simnet.Conditions{})
	guest, served := joinThrough(t, listener, relay)
	converse(t, guest, served)
	relay.Suffer(simnet.Conditions{Loss: 1})
	const sent = 200 // far more than the congestion window
	for i := range sent {
		served.Send(netplay.Packet{Datagram: true, Bytes: bytes.Repeat([]byte{byte(i)}, netplay.MaxDatagram)})
		time.Sleep(time.Millisecond)
	}
	relay.Suffer(simnet.Conditions{})
	stale := 0
	for receive(t, guest).Bytes[0] != sent-1 {
		stale++
	}
	assert.Less(t, stale, 16, "QUIC by itself would have kept 32")
}

func TestOneAddressHasOnlySoManyConnections(t *testing.T) {
	listener := host(t)
	var last *Link
	for range addressRoom.connections {
		last, _ = join(t, listener)
	}
	knock := func() error {
		_, _, err := Dial(t.Context(), listener.Codes()[0].Address, Fingerprint{})
		return err
	}
	require.ErrorIs(t, knock(), ErrBusy)
	last.Close("making room")
	eventually(t, "room", func() bool { return knock() == nil })
}

func TestHandshakesAreBoundedAndForgottenWhenTheyFail(t *testing.T) {
	g := &gate{byAddress: map[netip.Prefix]load{}}
	ctx, fail := context.WithCancel(t.Context())
	admitted := func(format string) (n int) {
		for i := range 200 {
			from := &net.UDPAddr{IP: net.ParseIP(fmt.Sprintf(format, i))}
			if _, err := g.admit(ctx, &quic.ClientInfo{RemoteAddr: from}); err == nil {
				n++
			}
		}
		return n
	}
	assert.False(t, g.underLoad(nil))
	assert.Equal(t, addressRoom.handshakes, admitted("2001:db8::%d"), "one home's addresses count as one")
	assert.True(t, g.underLoad(nil))
	assert.Equal(t, listenerRoom.handshakes-addressRoom.handshakes, admitted("192.0.2.%d"))
	fail()
	eventually(t, "an empty gate", func() bool {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		return len(g.byAddress) == 0 && g.total == load{}
	})
}

func TestAWholeMatchJoinsAtOnceFromOneAddress(t *testing.T) {
	listener := host(t)
	failures := make(chan error)
	for range 16 {
		go func() {
			_, _, err := Dial(t.Context(), listener.Codes()[0].Address, listener.identity.Fingerprint)
			failures <- err
		}()
	}
	for range 16 {
		assert.NoError(t, <-failures)
	}
}

func FuzzFrames(f *testing.F) {
	f.Add(appendFrame(appendFrame(nil, 0, []byte("hello")), farewellFlag, []byte("bye")))
	f.Add([]byte{0x7f, 0xff, 0xff, 0xff, 1})
	f.Fuzz(func(t *testing.T, stream []byte) {
		frames := frameReader{stream: bytes.NewReader(stream), mostBytes: netplay.MaxRequest}
		var again []byte
		for body, farewell, err := frames.next(); err == nil; body, farewell, err = frames.next() {
			require.LessOrEqual(t, len(body), netplay.MaxRequest)
			again = appendFrame(again, map[bool]uint32{true: farewellFlag}[farewell], body)
		}
		require.True(t, bytes.HasPrefix(stream, again))
	})
}

func TestStrayPacketsOfAnySizeAreIgnored(t *testing.T) {
	listener := host(t)
	guest, served := join(t, listener)
	socket, err := bind("127.0.0.1:0")
	require.NoError(t, err)
	defer func() { assert.NoError(t, socket.Close()) }()
	for _, size := range []int{0, 1, 50, firstPacketBytes, 9000} {
		for _, filler := range []byte{0, 0x40, 0xc0} {
			_, err := socket.WriteToUDPAddrPort(bytes.Repeat([]byte{filler}, size), listener.Bound())
			require.NoError(t, err)
		}
	}
	converse(t, guest, served)
	join(t, listener)
}
