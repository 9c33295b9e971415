package transport

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/miekg/dns"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var homeSubnet = netip.MustParsePrefix("192.168.7.2/24")

func listingAt(host string, port uint16) Listing {
	return Listing{Advert{Name: "Anne's war"}, Code{Address{host, port}, sample.Fingerprint, sample.Secret}}
}

func questionPacket(t require.TestingT) []byte {
	packet, err := new(dns.Msg).SetQuestion(serviceName, dns.TypePTR).Pack()
	require.NoError(t, err)
	return packet
}

func answerPacket(t require.TestingT, listing Listing) []byte {
	return answerTo(questionPacket(t), func() Listing { return listing })
}

func TestAnyAdvertFitsOnePacketAndArrivesPlain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringN(80, 200, -1), rapid.Just(strings.Repeat("戦", 99)))
		said := listingAt("192.168.7.1", rapid.Uint16Min(1).Draw(t, "port"))
		said.Advert = Advert{
			text.Draw(t, "name"), text.Draw(t, "mode"), rapid.IntRange(0, 16).Draw(t, "players"), 1000,
			rapid.Bool().Draw(t, "password"), rapid.Uint64().Draw(t, "rules"),
		}
		packet := answerPacket(t, said)
		require.Less(t, len(packet), firstPacketBytes)
		heard, ok := listingIn(packet, homeSubnet)
		require.True(t, ok)
		said.Name, said.Mode, said.Seats = plain(said.Name, maxAdvertText), plain(said.Mode, maxAdvertText), maxAdvertCount
		require.Equal(t, said, heard)
	})
}

func TestAnAdvertIsNotTrusted(t *testing.T) {
	for _, elsewhere := range []string{"203.0.113.7", "192.168.8.1", "127.0.0.1"} {
		_, ok := listingIn(answerPacket(t, listingAt(elsewhere, 400)), homeSubnet)
		assert.False(t, ok, elsewhere)
	}
	fields := listingAt("192.168.7.1", 400).fields()
	for _, bad := range []string{"v=2", "players=-1", "seats=999", "password=", "rules=x", "name=%", "code=192.168.7.1"} {
		_, ok := listingOf(append(fields, bad))
		assert.False(t, ok, bad)
	}
	listing, ok := listingOf(append(fields, "later=key", "name=%1B%0A"+strings.Repeat("x", 200)))
	require.True(t, ok)
	assert.Regexp(t, "^x{1,64}$", listing.Name)
}

func TestTheBoardIsBoundedAndForgets(t *testing.T) {
	var b board
	now := time.Unix(0, 0)
	flood := func(neighbour int) {
		from := netip.MustParseAddr(fmt.Sprint("192.168.7.", neighbour))
		for port := range 100 {
			b.post(listingAt(from.String(), uint16(100*neighbour+port)), from, now)
		}
	}
	flood(1)
	assert.Len(t, b.listings(now), maxListingsFromOne)
	first := b.listings(now)[0]
	forged := first
	forged.Name = "forged"
	b.post(forged, netip.MustParseAddr("192.168.7.99"), now)
	assert.NotContains(t, b.listings(now), forged)
	for neighbour := range 50 {
		flood(neighbour)
	}
	assert.Len(t, b.notices, maxListings)
	b.post(first, netip.MustParseAddr("192.168.7.1"), now.Add(listingLife))
	assert.Equal(t, []Listing{first}, b.listings(now.Add(listingLife+askEvery)))
}

func TestTheLikeliestAddressComesFirst(t *testing.T) {
	on := func(name, prefix string, flags net.Flags) network {
		return network{netip.MustParsePrefix(prefix), net.Interface{Name: name, Flags: flags}}
	}
	networks := []network{
		on("docker0", "172.17.0.1/16", 0), on("tun0", "10.8.0.2/24", net.FlagPointToPoint),
		on("wlan0", "2001:db8::7/64", 0), on("wlan0", "192.168.1.7/24", 0), on("eth0", "203.0.113.7/24", 0),
	}
	for bound, want := range map[string]string{
		"::":          "[203.0.113.7 192.168.1.7 2001:db8::7 10.8.0.2 172.17.0.1 127.0.0.1]",
		"0.0.0.0":     "[203.0.113.7 192.168.1.7 10.8.0.2 172.17.0.1 127.0.0.1]",
		"192.168.1.7": "[192.168.1.7]",
	} {
		assert.Equal(t, want, fmt.Sprint(bestAddresses(networks, netip.MustParseAddr(bound))))
	}
}

func FuzzAdvert(f *testing.F) {
	listing := listingAt("192.168.7.1", DefaultPort)
	f.Add(questionPacket(f))
	f.Add(answerPacket(f, listing))
	f.Fuzz(func(t *testing.T, packet []byte) {
		require.Less(t, len(answerTo(packet, func() Listing { return listing })), firstPacketBytes)
		if heard, ok := listingIn(packet, homeSubnet); ok {
			require.Equal(t, plain(heard.Name, maxAdvertText), heard.Name)
			require.True(t, heard.Code.Address.Private())
		}
	})
}
