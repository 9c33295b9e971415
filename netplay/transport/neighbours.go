package transport

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// networkCheck is how soon a network that has come or gone is noticed.
const networkCheck = 3 * time.Second

// onEach keeps work running for each network that is listed, until the context ends and all the work has. Work that
// gives up is started again at the next check.
func onEach(ctx context.Context, list func() []network, work func(context.Context, network)) {
	type job struct {
		network
		running context.Context
		stop    context.CancelFunc
	}
	var jobs []job
	var workers sync.WaitGroup
	defer workers.Wait()
	for ctx.Err() == nil {
		networks := list()
		jobs = slices.DeleteFunc(jobs, func(j job) bool {
			if !slices.ContainsFunc(networks, j.same) {
				j.stop()
			}
			return j.running.Err() != nil
		})
		for _, n := range networks {
			if !slices.ContainsFunc(jobs, func(j job) bool { return j.same(n) }) {
				running, stop := context.WithCancel(ctx)
				jobs = append(jobs, job{n, running, stop})
				workers.Go(func() {
					defer stop()
					work(running, n)
				})
			}
		}
		pause(ctx, networkCheck)
	}
}

func (n network) same(other network) bool {
	return n.prefix == other.prefix && n.card.Index == other.card.Index
}

// pause reports whether it waited all the time, or else the context has ended.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// hearOn passes on the packets that come from a subnet until the context ends, and then closes the socket.
func hearOn(ctx context.Context, socket *net.UDPConn, subnet netip.Prefix, heard func([]byte, netip.AddrPort)) {
	const afterError = 10 * time.Millisecond
	context.AfterFunc(ctx, func() { _ = socket.Close() })
	packet := make([]byte, maxPacketBytes)
	for {
		size, from, err := socket.ReadFromUDPAddrPort(packet)
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // on Windows, an oversized packet is an error
			pause(ctx, afterError)
		case subnet.Contains(from.Addr().Unmap().WithZone("")):
			heard(packet[:size], from)
		}
	}
}
