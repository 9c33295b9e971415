package transport

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/time/rate"

	"voxelstrike/netplay"
)

// farewellTime is how long a closed link goes on trying to deliver its last messages.
const farewellTime = 3 * time.Second

// Link is a netplay.Link over QUIC: each way, datagrams and one stream of messages. Any goroutine may call any method,
// but only one may Receive. Whatever the other end does, a link's memory is bounded.
type Link struct {
	conn    *quic.Conn
	remote  netip.AddrPort
	limits  limits
	arrival *rate.Limiter
	done    chan struct{}

	// Each holds a token while its writer has something to look at.
	messageDue, datagramDue chan struct{}

	mutex sync.Mutex
	in    inbox
	out   outbox
	ended error // the first cause; once it is set nothing more is queued, in or out
}

var _ netplay.Link = (*Link)(nil)

// newLink serves a connection until it ends, and then calls release.
func newLink(conn *quic.Conn, limits limits, release func()) *Link {
	l := &Link{
		conn: conn, remote: addrPortOf(conn.RemoteAddr()), limits: limits,
		arrival:    rate.NewLimiter(maxPacketsPerSecond, maxPacketBurst),
		done:       make(chan struct{}),
		messageDue: make(chan struct{}, 1), datagramDue: make(chan struct{}, 1),
	}
	go func() {
		var workers sync.WaitGroup
		for _, work := range []func(){l.readMessages, l.readDatagrams, l.writeMessages, l.writeDatagrams} {
			workers.Go(work)
		}
		workers.Wait()
		<-conn.Context().Done()
		l.end(whyEnded(context.Cause(conn.Context())))
		release()
		close(l.done)
	}()
	return l
}

// Send queues a copy of a packet and never blocks. Datagrams that cannot leave in time give way to newer ones, and one
// over netplay.MaxDatagram is dropped. A message that is too big, or too far behind, closes the link.
func (l *Link) Send(packet netplay.Packet) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch size := len(packet.Bytes); {
	case l.ended != nil || size == 0:
	case packet.Datagram:
		l.out.addDatagram(packet.Bytes)
		wake(l.datagramDue)
	case size > l.limits.sentMessageBytes:
		l.sayFarewell(reasonOversized)
	case l.out.unsentBytes+size > l.limits.sentMessageBytes+backlogBytes:
		l.sayFarewell(reasonDeaf)
	default:
		l.out.addFrame(0, packet.Bytes)
		wake(l.messageDue)
	}
}

// Receive returns the oldest message that has arrived, or else the oldest datagram. It is never empty.
func (l *Link) Receive() (netplay.Packet, bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.in.take()
}

// Err is nil while the link is open, and until all that arrived has been received. Then it is a netplay.Closed, whose
// reason is plain text whoever wrote it, or wraps [ErrLost].
func (l *Link) Err() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.in.empty() {
		return nil
	}
	return l.ended
}

// Close returns at once. The messages sent so far and then the reason are still delivered; after three seconds, the
// reason alone. A program that is about to exit waits for [Link.Done].
func (l *Link) Close(reason string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.sayFarewell(reason)
}

// Done is closed once the connection is over and all that it held has been given back.
func (l *Link) Done() <-chan struct{} { return l.done }

// RoundTrip is QUIC's smoothed estimate.
func (l *Link) RoundTrip() time.Duration { return l.conn.ConnectionStats().SmoothedRTT }

// Remote is the address from which the other end shook hands.
func (l *Link) Remote() netip.AddrPort { return l.remote }

// Private reports whether [Link.Remote] is this computer, or a private or link-local address.
func (l *Link) Private() bool { return private(l.remote.Addr()) }

// Traffic is what has crossed the wire, with the handshake, acknowledgements, repeats, and QUIC, UDP and IP headers.
type Traffic struct{ SentBytes, ReceivedBytes uint64 }

// Traffic counts from the start of the connection.
func (l *Link) Traffic() Traffic {
	const udpOverIPv4Bytes, udpOverIPv6Bytes = 28, 48
	headers := uint64(udpOverIPv4Bytes)
	if l.remote.Addr().Is6() {
		headers = udpOverIPv6Bytes
	}
	stats := l.conn.ConnectionStats()
	return Traffic{stats.BytesSent + headers*stats.PacketsSent, stats.BytesReceived + headers*stats.PacketsReceived}
}

// sayFarewell ends the stream with the reason. The other end hangs up when it has read that far, because hanging up
// from here would throw away what is still on its way. The mutex is held.
func (l *Link) sayFarewell(reason string) {
	if l.ended != nil {
		return
	}
	reason = plain(reason, maxReasonBytes)
	l.ended = netplay.Closed{Reason: reason}
	l.out.addFrame(farewellFlag, []byte(reason))
	wake(l.messageDue)
	time.AfterFunc(farewellTime, func() { l.hangUp(reason) })
}

// hangUp ends the connection now.
func (l *Link) hangUp(reason string) {
	l.end(netplay.Closed{Reason: reason})
	_ = l.conn.CloseWithError(0, reason)
}

func (l *Link) end(cause error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.ended == nil {
		l.ended = cause
	}
}

func wake(due chan<- struct{}) {
	select {
	case due <- struct{}{}:
	default:
	}
}

// await reports whether something is due, or else the connection is over.
func (l *Link) await(due <-chan struct{}) bool {
	select {
	case <-due:
		return true
	case <-l.conn.Context().Done():
		return false
	}
}
