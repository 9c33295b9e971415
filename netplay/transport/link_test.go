package transport

import (
	"bytes"
	"context"
	"crypto/tls"
	"fmt"
	"math/rand/v2"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/quic-go/quic-go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
	"voxelstrike/netplay/transport/transporttest"
)

func relayTo(t *testing.T, listener *Listener, conditions simnet.Conditions) *transporttest.Relay {
	t.Helper()
	relay, err := transporttest.NewRelay(listener.Bound(), conditions, 1)
	require.NoError(t, err)
	t.Cleanup(relay.Close)
	t.Cleanup(func() { listener.Close("the test is over") }) // while the relay can still carry that
	return relay
}

func TestAGuestJoinsByCodeAndTalks(t *testing.T) {
	for _, address := range []string{"127.0.0.1:0", "[::1]:0"} {
		t.Run(address, func(t *testing.T) {
			socket, err := net.ListenPacket("udp", address)
			if err != nil {
				t.Skip("this machine has no such loopback: ", err)
			}
			require.NoError(t, socket.Close())
			listener := hostAt(t, address)
			guest, served := join(t, listener)
			converse(t, guest, served)
			assert.True(t, served.Private())
			assert.Equal(t, listener.Bound(), guest.Remote())
			assert.Positive(t, guest.RoundTrip())
		})
	}
}

func TestABareNameLearnsWhoAnswered(t *testing.T) {
	listener := host(t)
	code, err := Parse(fmt.Sprint("localhost:", listener.Bound().Port()))
	require.NoError(t, err)
	guest, seen, err := Dial(t.Context(), code.Address, code.Fingerprint)
	require.NoError(t, err)
	assert.Equal(t, listener.identity.Fingerprint, seen)
	converse(t, guest, accept(t, listener))
}

func TestTheGreatestPacketsCross(t *testing.T) {
	guest, served := join(t, host(t))
	for _, c := range []struct {
		from, to *Link
		datagram bool
		size     int
	}{
		{guest, served, true, netplay.MaxDatagram}, {served, guest, true, netplay.MaxDatagram},
		{guest, served, false, netplay.MaxRequest}, {served, guest, false, netplay.MaxMessage},
	} {
		sent := make([]byte, c.size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(sent)
		c.from.Send(netplay.Packet{Datagram: c.datagram, Bytes: sent})
		require.True(t, bytes.Equal(sent, receive(t, c.to).Bytes), "%d bytes", c.size)
	}
}

func TestLastMessagesAndTheReasonCrossABadLine(t *testing.T) {
	listener := host(t)
	line := simnet.Conditions{RoundTrip: 10 * time.Millisecond, Jitter: 3 * time.Millisecond, Loss: 0.05}
	guest, served := joinThrough(t, listener, relayTo(t, listener, line))
	numbered := func(i int) netplay.Packet { return message(fmt.Sprint(i, strings.Repeat(".", 10*i))) }
	for i := range 100 {
		served.Send(numbered(i))
	}
	served.Close("you were removed")
	served.Send(message("too late"))
	<-guest.Done()
	for i := range 100 {
		require.Equal(t, numbered(i), receive(t, guest))
	}
	assert.Equal(t, netplay.Closed{Reason: "you were removed"}, guest.Err())
	assert.Equal(t, netplay.Closed{Reason: "you were removed"}, served.Err())
}

func TestAClosedListenerTellsEveryoneAndFreesItsPort(t *testing.T) {
	listener := host(t)
	guest, _ := join(t, listener)
	_, err := Listen(listener.Bound().String(), fresh(t))
	require.ErrorIs(t, err, ErrPortInUse)
	listener.Close("goodnight")
	assert.Equal(t, netplay.Closed{Reason: "goodnight"}, ending(t, guest))
	hostAt(t, listener.Bound().String())
}

func TestAHostThatCrashedAndRestartedSaysSoAndKeepsItsCode(t *testing.T) {
	crashed := host(t)
	guest, _ := join(t, crashed)
	require.NoError(t, crashed.socket.Close())
	restarted, err := Listen(crashed.Bound().String(), crashed.identity)
	require.NoError(t, err)
	defer restarted.Close("the test is over")
	guest.Send(message(strings.Repeat("anybody there? ", 9)))
	assert.ErrorContains(t, ending(t, guest), "no longer knows")
	joinBy(t, restarted, crashed.Codes()[0])
}

func TestALinkCountsWhatTheWireCarried(t *testing.T) {
	listener := host(t)
	relay := relayTo(t, listener, simnet.Conditions{})
	guest, served := joinThrough(t, listener, relay)
	for range 200 {
		converse(t, guest, served)
	}
	const slack = 0.1 // QUIC counts packets that share a UDP datagram one by one, and the system may drop a few
	down, up := relay.Carried().ToGuests, relay.Carried().ToHost
	assert.InEpsilon(t, down.Bytes+28*down.Packets, served.Traffic().SentBytes, slack)
	assert.InEpsilon(t, down.Bytes+28*down.Packets, guest.Traffic().ReceivedBytes, slack)
	assert.InEpsilon(t, up.Bytes+28*up.Packets, guest.Traffic().SentBytes, slack)
	assert.InEpsilon(t, up.Bytes+28*up.Packets, served.Traffic().ReceivedBytes, slack)
}

func TestAnIdleLinkStaysUpAndADeadOneIsNoticed(t *testing.T) {
	t.Parallel()
	listener := host(t)
	idleGuest, idleServed := join(t, listener)
	relay := relayTo(t, listener, simnet.Conditions{})
	guest, served := joinThrough(t, listener, relay)
	relay.Suffer(simnet.Conditions{Loss: 1})
	assert.ErrorIs(t, ending(t, guest), ErrLost)
	assert.ErrorIs(t, ending(t, served), ErrLost)
	converse(t, idleGuest, idleServed)
}

func TestSilenceAsksAboutThePort(t *testing.T) {
	t.Parallel()
	silent := relayTo(t, host(t), simnet.Conditions{Loss: 1}).Address()
	to := addressOf(silent.Addr(), silent.Port())
	_, _, err := Dial(t.Context(), to, Fingerprint{})
	require.ErrorIs(t, err, ErrNoAnswer)
	assert.ErrorContains(t, err, fmt.Sprintf("UDP port %d forwarded", silent.Port()))

	givenUp, giveUp := context.WithCancel(t.Context())
	giveUp()
	_, _, err = Dial(givenUp, to, Fingerprint{})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAnotherHostIsRefused(t *testing.T) {
	listener := host(t)
	_, _, err := Dial(t.Context(), listener.Codes()[0].Address, fresh(t).Fingerprint)
	require.ErrorIs(t, err, ErrWrongHost)
	_, accepted := listener.Accept()
	assert.False(t, accepted)
}

func TestAnotherProgramIsNotThisGame(t *testing.T) {
	quieten()
	other, err := quic.ListenAddr("127.0.0.1:0",
		&tls.Config{Certificates: []tls.Certificate{fresh(t).certificate}, NextProtos: []string{"h3"}}, nil)
	require.NoError(t, err)
	defer func() { assert.NoError(t, other.Close()) }()
	at := addrPortOf(other.Addr())
	_, _, err = Dial(t.Context(), addressOf(at.Addr(), at.Port()), Fingerprint{})
	assert.ErrorIs(t, err, ErrNotGame)
}

func TestWhereToListenIsWrittenInAnyUsualWay(t *testing.T) {
	for written, want := range map[string]string{
		"": ":28417", "4000": ":4000", ":4000": ":4000", "10.0.0.1": "10.0.0.1:28417", "::1": "[::1]:28417",
		"[::1]": "[::1]:28417", "[::1]:0": "[::1]:0",
	} {
		assert.Equal(t, want, withPort(written))
	}
	_, err := Listen("127.0.0.1:70000", fresh(t))
	assert.ErrorContains(t, err, "65535")
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	link := &Link{limits: hostLimits} // with no workers, whose allocations are QUIC's
	steer, say := datagram("steer"), message("hello")
	var written []byte
	frame := func() {
		link.Send(steer)
		link.Send(say)
		written = link.swapFrames(written)
		link.in.add(steer, backlogBytes)
		link.Receive()
		_ = link.Err()
	}
	for range maxUnsentDatagrams {
		frame()
	}
	assert.Zero(t, testing.AllocsPerRun(100, frame))
}
