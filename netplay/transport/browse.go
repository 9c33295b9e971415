package transport

import (
	"context"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

const (
	askEvery = time.Second
	// findTime has room for three questions at findAskEvery, since Wi-Fi loses multicasts.
	findTime, findAskEvery = 1200 * time.Millisecond, 400 * time.Millisecond
)

// Browser keeps a list of the matches on the home network. Any goroutine may use it.
type Browser struct {
	stop    context.CancelFunc
	workers sync.WaitGroup
	board   board
}

// Browse asks each of this computer's private networks for matches, once a second until it is closed.
func Browse() *Browser {
	ctx, stop := context.WithCancel(context.Background())
	b := &Browser{stop: stop}
	b.workers.Go(func() {
		onEach(ctx, func() []network { return homeNetworks(localNetworks()) }, func(ctx context.Context, n network) {
			askOn(ctx, n, askEvery, func(listing Listing, from netip.Addr) { b.board.post(listing, from, time.Now()) })
		})
	})
	return b
}

// Listings are the matches that have answered lately, in the order in which they were found. It never blocks.
func (b *Browser) Listings() []Listing { return b.board.listings(time.Now()) }

// Close stops asking.
func (b *Browser) Close() {
	b.stop()
	b.workers.Wait()
}

// Find gets the listing, and so the home code, of the match at a bare address. It asks only the private network that the
// address is on, for about a second. For any other address, loopback included, it asks nobody.
func Find(ctx context.Context, at Address) (Listing, bool) {
	ips, _ := at.resolve(ctx) // Dial will say what is wrong with a name
	ctx, stop := context.WithTimeout(ctx, findTime)
	defer stop()
	found := make(chan Listing, 1)
	var workers sync.WaitGroup
	for _, n := range homeNetworks(localNetworks()) {
		if !slices.ContainsFunc(ips, n.prefix.Contains) {
			continue
		}
		workers.Go(func() {
			askOn(ctx, n, findAskEvery, func(listing Listing, _ netip.Addr) {
				if slices.ContainsFunc(ips, func(ip netip.Addr) bool { return addressOf(ip, at.Port) == listing.Code.Address }) {
					select {
					case found <- listing:
						stop()
					default:
					}
				}
			})
		})
	}
	workers.Wait()
	close(found)
	listing, ok := <-found
	return listing, ok
}

// askOn asks one network for matches until the context ends. Its questions are one-shot (RFC 6762, 5.1), so the answers
// come to its own port, on that network's address alone. mdns.Query would listen on every interface, and cannot ask
// where there is no default route.
func askOn(ctx context.Context, n network, every time.Duration, found func(Listing, netip.Addr)) {
	question, err := (&dns.Msg{Question: []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}).Pack()
	if err != nil {
		return
	}
	ip := n.prefix.Addr()
	socket, err := net.ListenUDP(udpFor(ip), &net.UDPAddr{IP: ip.AsSlice()})
	if err != nil {
		return
	}
	if ip.Is4() {
		_ = ipv4.NewPacketConn(socket).SetMulticastInterface(&n.card)
	} else {
		_ = ipv6.NewPacketConn(socket).SetMulticastInterface(&n.card)
	}
	var asking sync.WaitGroup
	defer asking.Wait()
	asking.Go(func() {
		for again := true; again; again = pause(ctx, every) {
			_, _ = socket.WriteToUDP(question, n.group())
		}
	})
	hearOn(ctx, socket, n.prefix, func(answer []byte, from netip.AddrPort) {
		if listing, ok := listingIn(answer, n.prefix); ok {
			found(listing, from.Addr())
		}
	})
}
