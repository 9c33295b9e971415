package transport

import (
	"encoding/binary"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
	"voxelstrike/netplay/transport/transporttest"
)

var badLine = simnet.Conditions{RoundTrip: 250 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.05}

// BenchmarkBadLine logs what becomes of a match's traffic, in real time, on eight lines at once:
//
//	go test ./netplay/transport -run '^$' -bench BadLine -benchtime 1x -v
func BenchmarkBadLine(b *testing.B) {
	for _, c := range []trial{
		{name: "steady", downBytes: 450},
		{name: "full-datagrams", downBytes: netplay.MaxDatagram},
		{name: "after-an-outage", downBytes: 450, after: 8 * time.Second, outage: 2 * time.Second},
		{name: "100KB-on-joining", downBytes: 450, messageBytes: 100_000},
		{name: "100KB-in-play", downBytes: 450, messageBytes: 100_000, after: 8 * time.Second},
		{name: "100KB-alone", messageBytes: 100_000},
		{name: "1MB-on-joining", downBytes: 450, messageBytes: 1_000_000},
		{name: "1MB-alone", messageBytes: 1_000_000},
	} {
		b.Run(c.name, func(b *testing.B) {
			lines := make([]*line, 8)
			var playing sync.WaitGroup
			for i := range lines {
				lines[i] = newLine(b, uint64(i))
				playing.Go(func() { lines[i].play(c) })
			}
			playing.Wait()
			b.Log(summary(lines))
		})
	}
}

// trial is 30 datagrams a second of downBytes from the host and 60 of 50 bytes to it, for 30 seconds or else until a
// message, which the host sends after a while, has arrived. An outage ends after that while, and only the 3 seconds that
// follow it are counted.
type trial struct {
	name                    string
	downBytes, messageBytes int
	after, outage           time.Duration
}

type line struct {
	relay                *transporttest.Relay
	guest, served        *Link
	down, up             way
	handshake, messageIn time.Duration
}

// way counts the datagrams that are sent between two times. Each carries the time at which it was.
type way struct {
	from, until time.Duration
	sent        int
	wire        uint64
	delays      []time.Duration
}

func newLine(b *testing.B, seed uint64) *line {
	listener := host(b)
	relay, err := transporttest.NewRelay(listener.Bound(), badLine, seed)
	require.NoError(b, err)
	b.Cleanup(relay.Close)
	l, start := &line{relay: relay}, time.Now()
	l.guest, l.served = joinThrough(b, listener, relay)
	l.handshake = time.Since(start)
	return l
}

func (l *line) play(c trial) {
	const drain = 3 * time.Second
	end := 30 * time.Second
	if c.messageBytes > 0 {
		end = 5 * time.Minute
	}
	if c.outage > 0 {
		end = c.after + 3*time.Second
		time.AfterFunc(c.after-c.outage, func() { l.relay.Suffer(simnet.Conditions{Loss: 1}) })
		time.AfterFunc(c.after, func() { l.relay.Suffer(badLine) })
	}
	l.down.from, l.up.from = c.after, c.after
	before, start, tick, sent := l.served.Traffic().SentBytes, time.Now(), 0, c.messageBytes == 0
	beforeUp := l.guest.Traffic().SentBytes
	for now := time.Duration(0); now < end+drain; now = time.Since(start) {
		l.down.until, l.up.until = end, end
		if now >= c.after && !sent {
			l.served.Send(netplay.Packet{Bytes: make([]byte, c.messageBytes)})
			sent = true
		}
		if now >= time.Duration(tick)*netplay.TickTime {
			if tick++; tick%2 == 0 && c.downBytes > 0 {
				l.down.send(l.served, c.downBytes, now)
			}
			l.up.send(l.guest, 50, now)
			if now < c.after {
				before, beforeUp = l.served.Traffic().SentBytes, l.guest.Traffic().SentBytes
			} else if now < end {
				l.down.wire, l.up.wire = l.served.Traffic().SentBytes-before, l.guest.Traffic().SentBytes-beforeUp
			}
		}
		l.up.receive(l.served, now)
		if l.down.receive(l.guest, now) {
			l.messageIn, end = now-c.after, now
		}
		time.Sleep(2 * time.Millisecond)
	}
}

func (w *way) send(link *Link, size int, now time.Duration) {
	bytes := make([]byte, size)
	binary.BigEndian.PutUint64(bytes, uint64(now))
	link.Send(netplay.Packet{Datagram: true, Bytes: bytes})
	if now >= w.from && now < w.until {
		w.sent++
	}
}

// receive reports whether a message was among what had arrived.
func (w *way) receive(link *Link, now time.Duration) (message bool) {
	for packet, ok := link.Receive(); ok; packet, ok = link.Receive() {
		message = message || !packet.Datagram
		if at := time.Duration(binary.BigEndian.Uint64(packet.Bytes)); packet.Datagram && at >= w.from && at < w.until {
			w.delays = append(w.delays, now-at)
		}
	}
	return message
}

func summary(lines []*line) string {
	var down, up way
	var handshakes, messages []time.Duration
	for _, l := range lines {
		down.add(l.down)
		up.add(l.up)
		handshakes, messages = append(handshakes, l.handshake), append(messages, l.messageIn)
	}
	text := fmt.Sprintf("\nhandshake %s\ndown %s\nup   %s\n", spread(handshakes), down, up)
	if messages[0] > 0 {
		return text + "message " + spread(messages)
	}
	return text + fmt.Sprintf("wire bytes for each datagram: down %d, up %d", int(down.wire)/down.sent, int(up.wire)/up.sent)
}

func (w *way) add(other way) {
	w.sent, w.wire = w.sent+other.sent, w.wire+other.wire
	w.delays = append(w.delays, other.delays...)
}

func (w way) String() string {
	if len(w.delays) == 0 {
		return "none"
	}
	return fmt.Sprintf("%.1f%% of %d arrive, after %s", 100*float64(len(w.delays))/float64(w.sent), w.sent, spread(w.delays))
}

func spread(times []time.Duration) string {
	slices.Sort(times)
	at := func(percent int) int64 { return times[(len(times)-1)*percent/100].Milliseconds() }
	return fmt.Sprintf("least %d, median %d, 95%% %d, 99%% %d, most %d ms", at(0), at(50), at(95), at(99), at(100))
}
