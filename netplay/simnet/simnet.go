// Package simnet is a network in memory on a virtual clock, for tests and the soak. The same seed loses and delays the
// same packets.
package simnet

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"voxelstrike/netplay"
)

// Conditions is what a connection suffers, each way.
type Conditions struct {
	RoundTrip time.Duration
	// Jitter is the most by which a packet is early or late on half the round trip, evenly spread. Datagrams overtake each
	// other.
	Jitter time.Duration
	// Loss is the share of packets that are lost. A lost message is sent again a round trip later, and holds up those
	// behind it. At 1 the line is dead, and messages wait until it is not.
	Loss float64
}

// Network is some connections and their clock. Its zero value is ready.
type Network struct {
	Seed  uint64
	now   time.Duration
	links uint64
}

// Now is the time since it was made.
func (n *Network) Now() time.Duration { return n.now }

// Pass moves the clock on. No link may be in use meanwhile.
func (n *Network) Pass(d time.Duration) { n.now += d }

// Connect returns the two ends of a new connection. Each may have a goroutine of its own.
func (n *Network) Connect(c Conditions) (a, b *Link) {
	shared := &connection{network: n, conditions: c}
	n.links++
	a = &Link{connection: shared, random: rand.New(rand.NewPCG(n.Seed, 2*n.links))}
	b = &Link{connection: shared, random: rand.New(rand.NewPCG(n.Seed, 2*n.links+1))}
	a.other, b.other = b, a
	return a, b
}

type connection struct {
	mutex      sync.Mutex
	network    *Network
	conditions Conditions
}

// Link is a [netplay.Link].
type Link struct {
	*connection
	other  *Link
	random *rand.Rand

	// Both are on their way here, in the order of their arrival.
	datagrams, messages []flight
	closed              error
	closedAt            time.Duration
	sent                Traffic
}

type flight struct {
	arrives time.Duration
	bytes   []byte
}

// Traffic is what one end has sent, lost or not.
type Traffic struct{ Datagrams, DatagramBytes, Messages, MessageBytes int }

// Sent is all that this end has sent.
func (l *Link) Sent() Traffic {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.sent
}

// Suffer changes the conditions of both ways, for packets that are sent from now on.
func (l *Link) Suffer(c Conditions) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.conditions = c
}

// Send implements [netplay.Link].
func (l *Link) Send(packet netplay.Packet) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.closed != nil && l.closedAt <= l.network.now {
		return
	}
	c, to := l.conditions, l.other
	delay := c.RoundTrip/2 + time.Duration((2*l.random.Float64()-1)*float64(c.Jitter))
	f := flight{l.network.now + max(delay, 0), slices.Clone(packet.Bytes)}
	if packet.Datagram {
		l.sent.Datagrams, l.sent.DatagramBytes = l.sent.Datagrams+1, l.sent.DatagramBytes+len(f.bytes)
		if l.random.Float64() >= c.Loss {
			at, _ := slices.BinarySearchFunc(to.datagrams, f.arrives+1, func(f flight, t time.Duration) int { return int(f.arrives - t) })
			to.datagrams = slices.Insert(to.datagrams, at, f)
		}
		return
	}
	l.sent.Messages, l.sent.MessageBytes = l.sent.Messages+1, l.sent.MessageBytes+len(f.bytes)
	for c.Loss < 1 && l.random.Float64() < c.Loss {
		f.arrives += c.RoundTrip
	}
	to.messages = append(to.messages, f)
}

// Receive implements [netplay.Link].
func (l *Link) Receive() (packet netplay.Packet, arrived bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	from := &l.messages
	if len(*from) == 0 || (*from)[0].arrives > l.network.now || l.conditions.Loss >= 1 {
		from, packet.Datagram = &l.datagrams, true
	}
	if len(*from) == 0 || (*from)[0].arrives > l.network.now {
		return netplay.Packet{}, false
	}
	packet.Bytes, *from = (*from)[0].bytes, (*from)[1:]
	return packet, true
}

// RoundTrip implements [netplay.Link].
func (l *Link) RoundTrip() time.Duration {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.conditions.RoundTrip
}

// Close implements [netplay.Link]. The other end learns of it half a round trip later.
func (l *Link) Close(reason string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if now := l.network.now; l.closed == nil {
		l.closed, l.closedAt, l.messages, l.datagrams = netplay.Closed{Reason: reason}, now, nil, nil
		l.other.closed, l.other.closedAt = l.closed, now+l.conditions.RoundTrip/2
	}
}

// Err implements [netplay.Link].
func (l *Link) Err() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.messages) > 0 || l.closedAt > l.network.now {
		return nil
	}
	return l.closed
}
