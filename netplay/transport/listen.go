package transport

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"sync"

	"github.com/quic-go/quic-go"
)

// Listener is a host's open port. Any goroutine may use it.
type Listener struct {
	identity *Identity
	socket   *net.UDPConn
	quic     *quic.Transport
	accepted chan *Link

	stop    context.CancelCauseFunc // its cause is the reason that guests are given
	stopped context.Context
	workers sync.WaitGroup

	advertiser advertiser
}

// Listen opens a UDP port. The address is "host:port", "host", ":port", "port" or "". With no host it listens on all of
// this computer's addresses, IPv4 and IPv6; with no port, on [DefaultPort]; with port 0, on any that is free.
func Listen(address string, identity *Identity) (*Listener, error) {
	quieten()
	address = withPort(address)
	socket, err := bind(address)
	if err != nil {
		return nil, fmt.Errorf("cannot host on UDP %s: %w", strings.TrimPrefix(address, ":"), err)
	}
	gate := &gate{byAddress: map[netip.Prefix]load{}}
	l := &Listener{
		identity: identity, socket: socket, accepted: make(chan *Link, listenerRoom.connections),
		quic: &quic.Transport{
			Conn: socket, StatelessResetKey: identity.resetKey(socket.LocalAddr()),
			VerifySourceAddress: gate.underLoad, ConnContext: gate.admit,
		},
	}
	door, err := l.quic.Listen(&tls.Config{
		Certificates: []tls.Certificate{identity.certificate}, NextProtos: []string{protocol}, SessionTicketsDisabled: true,
	}, quicConfig(hostLimits.windowBytes))
	if err != nil {
		return nil, fmt.Errorf("cannot host on UDP %s: %w", address, errors.Join(err, socket.Close()))
	}
	l.stopped, l.stop = context.WithCancelCause(context.Background())
	l.workers.Go(func() { l.welcome(door) })
	return l, nil
}

func withPort(address string) string {
	if _, err := strconv.Atoi(address); err == nil {
		return ":" + address
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host = strings.Trim(address, "[]")
	}
	return net.JoinHostPort(host, cmp.Or(port, strconv.Itoa(DefaultPort)))
}

func bind(address string) (*net.UDPConn, error) {
	local, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		return nil, errors.New("that is not an address to listen on; one looks like :4000 or 192.168.1.7:4000, " +
			"with a port up to 65535")
	}
	network := "udp"
	if local.IP.To4() != nil {
		network = "udp4" // or 0.0.0.0 would stand for IPv6 too
	}
	socket, err := net.ListenUDP(network, local)
	if err != nil {
		return nil, whyNotBound(err)
	}
	return socket, nil
}

// welcome makes a link of each connection, which lasts no longer than the listener.
func (l *Listener) welcome(door *quic.Listener) {
	defer func() { _ = door.Close() }()
	for {
		conn, err := door.Accept(l.stopped)
		if err != nil {
			return
		}
		shaken(conn.Context())
		link := newLink(conn, hostLimits, func() {})
		l.workers.Go(func() {
			select {
			case <-link.Done():
			case <-l.stopped.Done():
				link.Close(context.Cause(l.stopped).Error())
				<-link.Done()
			}
		})
		select {
		case l.accepted <- link:
		default:
			link.Close(ErrBusy.Error())
		}
	}
}

// Accept returns a guest that has connected, if there is one. It never blocks. The guest has proved nothing yet, and
// holds one of the listener's places until its link is closed.
func (l *Listener) Accept() (*Link, bool) {
	select {
	case link := <-l.accepted:
		return link, true
	default:
		return nil, false
	}
}

// Bound is the address and port that the listener really has. The address is unspecified if it has them all.
func (l *Listener) Bound() netip.AddrPort { return addrPortOf(l.socket.LocalAddr()) }

// Codes has the code for each of this computer's addresses that the listener is bound to, best first: at least one. Only
// those whose address is not [Address.Private] can work from the Internet; for a router's address see [Listener.CodeAt].
func (l *Listener) Codes() []Code {
	var codes []Code
	for _, ip := range bestAddresses(localNetworks(), l.Bound().Addr()) {
		codes = append(codes, l.identity.Code(addressOf(ip, l.Bound().Port())))
	}
	return codes
}

// CodeAt is the code for an address that the host names, such as that of its router. If it has no port, the listener's
// is meant.
func (l *Listener) CodeAt(address string) (Code, error) {
	at, err := ParseAddress(address, l.Bound().Port())
	if err != nil {
		return Code{}, err
	}
	return l.identity.Code(at), nil
}

// Close ends the advert, closes with a reason each link that is still open, and frees the port. It waits for the links'
// last messages to arrive: a round trip as a rule, and three seconds at most.
func (l *Listener) Close(reason string) {
	l.stop(errors.New(reason))
	l.advertiser.close()
	l.workers.Wait()
	_ = l.quic.Close()
	_ = l.socket.Close()
}
