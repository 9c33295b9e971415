// Package transporttest puts a bad line between real QUIC connections on loopback, and gives a test a network of its own.
package transporttest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"voxelstrike/netplay/simnet"
)

// Relay passes UDP packets between a host and any number of guests, delaying, reordering and dropping them as simnet
// does its datagrams. Any goroutine may use it.
type Relay struct {
	front   *net.UDPConn
	host    netip.AddrPort
	workers sync.WaitGroup

	mutex      sync.Mutex
	conditions simnet.Conditions
	random     *rand.Rand
	carried    Carried
}

// Carried is the UDP payload that a relay was given, whether or not it was then dropped.
type Carried struct{ ToHost, ToGuests Flow }

// Flow is one direction of it.
type Flow struct{ Packets, Bytes int }

// NewRelay stands in front of a host, which must be on loopback. Guests dial [Relay.Address] in place of the host's.
func NewRelay(host netip.AddrPort, conditions simnet.Conditions, seed uint64) (*Relay, error) {
	if !host.Addr().IsLoopback() {
		return nil, fmt.Errorf("a relay sends only to loopback, which %s is not", host)
	}
	r := &Relay{host: host, conditions: conditions, random: rand.New(rand.NewPCG(seed, 0))}
	var err error
	if r.front, err = r.open(); err != nil {
		return nil, err
	}
	r.workers.Go(r.serveGuests)
	return r, nil
}

// Address is where guests find it.
func (r *Relay) Address() netip.AddrPort { return r.front.LocalAddr().(*net.UDPAddr).AddrPort() }

// Suffer changes the conditions of both ways, for packets from now on. A Loss of 1 cuts the line.
func (r *Relay) Suffer(conditions simnet.Conditions) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.conditions = conditions
}

// Carried counts from the start.
func (r *Relay) Carried() Carried {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.carried
}

// Close frees its ports. Packets that it still holds are lost.
func (r *Relay) Close() {
	_ = r.front.Close()
	r.workers.Wait()
}

func (r *Relay) open() (*net.UDPConn, error) {
	return net.ListenUDP("udp", &net.UDPAddr{IP: r.host.Addr().AsSlice()})
}

// serveGuests gives each guest a socket of its own towards the host, as a router would.
func (r *Relay) serveGuests() {
	backs := map[netip.AddrPort]*net.UDPConn{}
	eachPacket(r.front, func(packet []byte, guest netip.AddrPort) {
		if backs[guest] == nil {
			back, err := r.open()
			if err != nil {
				return
			}
			backs[guest] = back
			r.workers.Go(func() {
				eachPacket(back, func(packet []byte, _ netip.AddrPort) { r.pass(packet, r.front, guest, &r.carried.ToGuests) })
			})
		}
		r.pass(packet, backs[guest], r.host, &r.carried.ToHost)
	})
	for _, back := range backs {
		_ = back.Close()
	}
}

func (r *Relay) pass(packet []byte, by *net.UDPConn, to netip.AddrPort, flow *Flow) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	flow.Packets, flow.Bytes = flow.Packets+1, flow.Bytes+len(packet)
	c := r.conditions
	if r.random.Float64() < c.Loss {
		return
	}
	packet = slices.Clone(packet)
	send := func() { _, _ = by.WriteToUDPAddrPort(packet, to) }
	if delay := c.RoundTrip/2 + time.Duration((2*r.random.Float64()-1)*float64(c.Jitter)); delay > 0 {
		time.AfterFunc(delay, send)
	} else {
		send()
	}
}

func eachPacket(socket *net.UDPConn, use func([]byte, netip.AddrPort)) {
	packet := make([]byte, 1<<16)
	for {
		size, from, err := socket.ReadFromUDPAddrPort(packet)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil {
			use(packet[:size], from)
		}
	}
}
