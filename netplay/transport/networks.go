package transport

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// network is one of this computer's addresses, with the subnet and the interface that it is on.
type network struct {
	prefix netip.Prefix // its Addr is this computer's
	card   net.Interface
}

// localNetworks lists those that are up. It sends nothing.
func localNetworks() []network {
	var networks []network
	cards, _ := net.Interfaces() // with none, there is still loopback
	for _, card := range cards {
		if card.Flags&net.FlagUp == 0 || card.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			// A link-local IPv6 address means nothing without the name of the guest's own interface.
			if err == nil && !prefix.Addr().IsLoopback() && (prefix.Addr().Is4() || !prefix.Addr().IsLinkLocalUnicast()) {
				networks = append(networks, network{prefix, card})
			}
		}
	}
	return networks
}

// boundTo keeps the networks that a socket bound to an address can hear. The unspecified IPv6 address hears them all.
func boundTo(networks []network, bound netip.Addr) []network {
	return slices.DeleteFunc(slices.Clone(networks), func(n network) bool {
		ip := n.prefix.Addr()
		return ip != bound && (!bound.IsUnspecified() || bound.Is4() && ip.Is6())
	})
}

// bestAddresses are those at which a socket can be reached, the likeliest to serve a friend first.
func bestAddresses(networks []network, bound netip.Addr) []netip.Addr {
	if !bound.IsUnspecified() {
		return []netip.Addr{bound}
	}
	networks = boundTo(networks, bound)
	slices.SortStableFunc(networks, func(a, b network) int { return cmp.Compare(a.rank(), b.rank()) })
	var best []netip.Addr
	for _, n := range networks {
		best = append(best, n.prefix.Addr())
	}
	return append(best, loopbackFor(netip.IPv4Unspecified()))
}

// rank is lowest for a public IPv4 address. Then come home IPv4, public IPv6 (which routers block until told not to),
// home IPv6, tunnels, and last the networks of virtual machines and cables without a router.
func (n network) rank() int {
	ip := n.prefix.Addr()
	switch {
	case n.virtual() || ip.IsLinkLocalUnicast():
		return 5
	case n.card.Flags&net.FlagPointToPoint != 0 || carrierNAT.Contains(ip):
		return 4
	case ip.Is6() && private(ip):
		return 3
	case ip.Is6():
		return 2
	case private(ip):
		return 1
	}
	return 0
}

// carrierNAT is shared by an Internet provider's customers, and is also used by VPNs (RFC 6598).
var carrierNAT = netip.MustParsePrefix("100.64.0.0/10")

// virtualCards begin the names that Docker, libvirt, LXD, Podman, VirtualBox, VMware and Hyper-V give their interfaces.
var virtualCards = []string{"docker", "br-", "virbr", "lxdbr", "podman", "vbox", "virtualbox", "vmnet", "vmware", "vethernet"}

func (n network) virtual() bool {
	name := strings.ToLower(n.card.Name)
	return slices.ContainsFunc(virtualCards, func(start string) bool { return strings.HasPrefix(name, start) })
}

// homeNetworks keeps those on which mDNS is spoken: private, and able to multicast.
func homeNetworks(networks []network) []network {
	return slices.DeleteFunc(slices.Clone(networks), func(n network) bool {
		return !private(n.prefix.Addr()) || n.card.Flags&net.FlagMulticast == 0
	})
}

func loopbackFor(ip netip.Addr) netip.Addr {
	if ip.Is4() {
		return netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return netip.IPv6Loopback()
}
