package transport

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Address is where a host is.
type Address struct {
	// Host is an IPv4 address, an IPv6 address without brackets, or a name in lower case.
	Host string
	Port uint16
}

const maxHostNameBytes = 253

// hostName matches labels joined by dots. The last is not all digits, or a mistyped IPv4 address would pass for a name.
var hostName = regexp.MustCompile(`^([a-z0-9_][a-z0-9_-]{0,62}\.)*[0-9]*([a-z_]|[0-9]-)[a-z0-9_-]{0,62}$`)

// zoneName matches the interface, if any, that is written after a link-local IPv6 address.
var zoneName = regexp.MustCompile(`^[\w. -]{0,64}$`)

// ParseAddress reads an IP address or a host name, with or without a port: 192.168.1.7, [2001:db8::7]:4000,
// games.example.org. One without a port gets usualPort.
func ParseAddress(text string, usualPort uint16) (Address, error) {
	text = strings.TrimSpace(text)
	host, portText, err := net.SplitHostPort(text)
	if err != nil {
		host, portText = strings.TrimSuffix(strings.TrimPrefix(text, "["), "]"), strconv.Itoa(int(usualPort))
	}
	if host, err = parseHost(host); err != nil {
		return Address{}, err
	}
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil || port == 0 {
		return Address{}, errors.New("the port, after the colon, must be a number from 1 to 65535")
	}
	return Address{host, uint16(port)}, nil
}

func parseHost(text string) (string, error) {
	if ip, err := netip.ParseAddr(text); err == nil {
		if ip = ip.Unmap(); ip.IsUnspecified() || ip.IsMulticast() || !zoneName.MatchString(ip.Zone()) {
			return "", errors.New("that address is not one computer's; use the host's own, such as 192.168.1.7")
		}
		return ip.String(), nil
	}
	name := strings.ToLower(strings.TrimSuffix(text, "."))
	if len(name) > maxHostNameBytes || !hostName.MatchString(name) {
		return "", errors.New("that is not an address; one looks like 192.168.1.7, [2001:db8::7]:4000 or games.example.org")
	}
	return name, nil
}

func addressOf(ip netip.Addr, port uint16) Address { return Address{ip.Unmap().String(), port} }

// String is host:port.
func (a Address) String() string { return net.JoinHostPort(a.Host, strconv.Itoa(int(a.Port))) }

// Private reports whether the address is written as one that cannot be reached from the Internet.
func (a Address) Private() bool {
	ip, err := netip.ParseAddr(a.Host)
	return err == nil && private(ip)
}

func private(ip netip.Addr) bool { return ip.IsPrivate() || ip.IsLoopback() || ip.IsLinkLocalUnicast() }

// maxRoutes is how many of a name's addresses are tried.
const maxRoutes = 4

// resolve gives the addresses to try, at least one. It asks the network only about a name.
func (a Address) resolve(ctx context.Context) ([]netip.Addr, error) {
	if ip, err := netip.ParseAddr(a.Host); err == nil {
		return []netip.Addr{ip.Unmap()}, nil
	}
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", a.Host)
	if err != nil || len(ips) == 0 {
		return nil, fmt.Errorf("no computer called %s can be found; check the spelling and this computer's network", a.Host)
	}
	for i, ip := range ips {
		ips[i] = ip.Unmap()
	}
	return slices.Compact(ips[:min(len(ips), maxRoutes)]), nil
}

// udpFor names the one family of sockets that suits an address.
func udpFor(ip netip.Addr) string {
	if ip.Is4() {
		return "udp4"
	}
	return "udp6"
}

func addrPortOf(address net.Addr) netip.AddrPort {
	udp, _ := address.(*net.UDPAddr)
	at := udp.AddrPort()
	return netip.AddrPortFrom(at.Addr().Unmap(), at.Port())
}
