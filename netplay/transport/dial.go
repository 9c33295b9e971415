package transport

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/quic-go/quic-go"
)

// routeHeadStart is how long one of a name's addresses is tried before the next is tried beside it (RFC 8305).
const routeHeadStart = 250 * time.Millisecond

// Dial connects to a host, and returns the fingerprint that the host proved. Unless pinned is zero, any other host is
// refused before a byte of ours is sent to it. It gives up after five seconds of silence. The context covers only the
// connecting.
func Dial(ctx context.Context, to Address, pinned Fingerprint) (*Link, Fingerprint, error) {
	quieten()
	ips, err := to.resolve(ctx)
	var link *Link
	if err == nil {
		link, err = dialFirst(ctx, ips, to.Port, pinned)
	}
	if err != nil {
		if errors.Is(ctx.Err(), context.Canceled) {
			err = ctx.Err()
		}
		return nil, Fingerprint{}, fmt.Errorf("cannot join %s: %w", to, err)
	}
	return link, fingerprintOf(link.conn.ConnectionState().TLS.PeerCertificates[0]), nil
}

// dialFirst keeps the first address that connects. Of the failures, an answer says more than silence.
func dialFirst(ctx context.Context, ips []netip.Addr, port uint16, pinned Fingerprint) (first *Link, failure error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type attempt struct {
		link *Link
		err  error
	}
	attempts := make(chan attempt)
	for i, ip := range ips {
		go func() {
			select {
			case <-time.After(time.Duration(i) * routeHeadStart):
				link, err := dial(ctx, netip.AddrPortFrom(ip, port), pinned)
				attempts <- attempt{link, err}
			case <-ctx.Done():
				attempts <- attempt{err: ctx.Err()}
			}
		}()
	}
	for range ips {
		switch a := <-attempts; {
		case a.err == nil && first == nil:
			first = a.link
			cancel()
		case a.err == nil:
			a.link.Close("connected by another address")
		case failure == nil || !answered(failure):
			failure = whyNotReached(a.err, port)
		}
	}
	if first != nil {
		return first, nil
	}
	return nil, failure
}

func answered(failure error) bool {
	return errors.Is(failure, ErrWrongHost) || errors.Is(failure, ErrNotGame) || errors.Is(failure, ErrBusy)
}

func dial(ctx context.Context, to netip.AddrPort, pinned Fingerprint) (*Link, error) {
	local := new(net.UDPAddr)
	if to.Addr().IsLoopback() {
		local.IP = loopbackFor(to.Addr()).AsSlice() // so that nothing else can reach the socket, and no firewall asks
	}
	socket, err := net.ListenUDP(udpFor(to.Addr()), local)
	if err != nil {
		return nil, err
	}
	transport := &quic.Transport{Conn: socket}
	release := func() { _, _ = transport.Close(), socket.Close() }
	conn, err := transport.Dial(ctx, net.UDPAddrFromAddrPort(to), trusting(pinned), quicConfig(guestLimits.windowBytes))
	if err != nil {
		release()
		return nil, err
	}
	return newLink(conn, guestLimits, release), nil
}

// trusting knows a host by its fingerprint, in place of an authority's word. TLS still makes it prove that it has the key.
func trusting(pinned Fingerprint) *tls.Config {
	return &tls.Config{
		NextProtos:         []string{protocol},
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if pinned != (Fingerprint{}) && fingerprintOf(state.PeerCertificates[0]) != pinned {
				return ErrWrongHost
			}
			return nil
		},
	}
}
