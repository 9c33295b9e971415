package transport

import (
	"context"
	"net"
	"net/netip"
	"sync"

	"github.com/quic-go/quic-go"
)

// load counts connections, and those of them that are still shaking hands.
type load struct{ connections, handshakes int }

func (l load) plus(other load) load {
	return load{l.connections + other.connections, l.handshakes + other.handshakes}
}

func (l load) below(room load) bool {
	return l.connections < room.connections && l.handshakes < room.handshakes
}

// gate keeps a listener within listenerRoom, and each address within addressRoom, before any cryptography is done.
type gate struct {
	mutex     sync.Mutex
	total     load
	byAddress map[netip.Prefix]load
}

// shakenKey finds, in a connection's context, the function that tells the gate that its handshake is over.
type shakenKey struct{}

func (g *gate) underLoad(net.Addr) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.total.handshakes >= calmHandshakes
}

// admit counts a connection until its context ends, or refuses it.
func (g *gate) admit(ctx context.Context, client *quic.ClientInfo) (context.Context, error) {
	from := household(addrPortOf(client.RemoteAddr).Addr())
	if !g.count(from, load{connections: 1, handshakes: 1}) {
		return nil, ErrBusy
	}
	shaken := sync.OnceFunc(func() { g.count(from, load{handshakes: -1}) })
	context.AfterFunc(ctx, func() {
		shaken()
		g.count(from, load{connections: -1})
	})
	return context.WithValue(ctx, shakenKey{}, shaken), nil
}

// shaken tells the gate that admitted a connection that its handshake is over.
func shaken(conn context.Context) { conn.Value(shakenKey{}).(func())() }

// count makes a change, unless it is a new connection for which there is no room.
func (g *gate) count(from netip.Prefix, change load) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if change.connections > 0 && (!g.total.below(listenerRoom) || !g.byAddress[from].below(addressRoom)) {
		return false
	}
	g.total, g.byAddress[from] = g.total.plus(change), g.byAddress[from].plus(change)
	if g.byAddress[from] == (load{}) {
		delete(g.byAddress, from)
	}
	return true
}

// household is what counts as one address: in IPv6 every home has a /64 to choose from.
func household(ip netip.Addr) netip.Prefix {
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64))
	return prefix
}
