package transport

import (
	"context"
	"net"
	"net/netip"
	"sync"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
	"golang.org/x/time/rate"
)

// maxAnswersPerSecond on one network is enough for that many browsers, and bounds what forged questions can draw.
const maxAnswersPerSecond = 100

// advertiser is a listener's advert, and whether it is being given.
type advertiser struct {
	mutex   sync.Mutex
	advert  Advert
	started bool
	workers sync.WaitGroup
}

// Advertise lists the match on the home network until the listener closes, or changes what is said of it. It never
// blocks, and costs nothing to repeat. Only the private networks that the listener is bound to are told, as they come and
// go: a listener on loopback opens no socket for it. Where mDNS cannot be had the match is unlisted, and its codes work.
func (l *Listener) Advertise(advert Advert) {
	a := &l.advertiser
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.advert = advert
	bound := l.Bound().Addr()
	if !a.started && !bound.IsLoopback() {
		a.started = true
		a.workers.Go(func() {
			onEach(l.stopped, func() []network { return homeNetworks(boundTo(localNetworks(), bound)) }, l.answerOn)
		})
	}
}

// close waits for the advert of a listener that has stopped to end.
func (a *advertiser) close() {
	a.mutex.Lock()
	a.started = true
	a.mutex.Unlock()
	a.workers.Wait()
}

// answerOn answers questions from one subnet. The socket hears those from anywhere, the Internet included, which is why
// this is not left to mdns.Server: that answers them all.
func (l *Listener) answerOn(ctx context.Context, n network) {
	socket, err := net.ListenMulticastUDP(udpFor(n.prefix.Addr()), &n.card, n.group())
	if err != nil {
		return
	}
	// On Windows it is the hearer that chooses to hear this computer's own questions.
	if n.prefix.Addr().Is4() {
		_ = ipv4.NewPacketConn(socket).SetMulticastLoopback(true)
	} else {
		_ = ipv6.NewPacketConn(socket).SetMulticastLoopback(true)
	}
	allowance := rate.NewLimiter(maxAnswersPerSecond, maxAnswersPerSecond)
	hearOn(ctx, socket, n.prefix, func(question []byte, from netip.AddrPort) {
		if answer := answerTo(question, func() Listing { return l.listingOn(n) }); answer != nil && allowance.Allow() {
			_, _ = socket.WriteToUDPAddrPort(answer, from)
		}
	})
}

func (l *Listener) listingOn(n network) Listing {
	l.advertiser.mutex.Lock()
	defer l.advertiser.mutex.Unlock()
	return Listing{l.advertiser.advert, l.identity.HomeCode(addressOf(n.prefix.Addr(), l.Bound().Port()))}
}

// answerTo is the packet that answers one, or nil if that does not ask for matches.
func answerTo(packet []byte, listing func() Listing) []byte {
	var query dns.Msg
	if query.Unpack(packet) != nil || query.Response || query.Opcode != dns.OpcodeQuery {
		return nil
	}
	for _, question := range query.Question {
		if question.Name != serviceName {
			continue
		}
		zone, err := listing().zone()
		if err != nil {
			return nil
		}
		answer := dns.Msg{
			MsgHdr:   dns.MsgHdr{Id: query.Id, Response: true, Authoritative: true},
			Compress: true, Question: []dns.Question{question}, Answer: zone.Records(question),
		}
		if packed, err := answer.Pack(); err == nil && len(answer.Answer) > 0 {
			return packed
		}
	}
	return nil
}
