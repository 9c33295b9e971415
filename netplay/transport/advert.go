package transport

import (
	"encoding/hex"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
)

// Advert is what the home network is told of a match. Texts are cut to 64 bytes of plain text, and counts to 255.
type Advert struct {
	Name, Mode     string
	Players, Seats int
	Password       bool
	// Rules is the fingerprint of the host's rules, by which a guest can tell before joining that it would be refused.
	Rules uint64
}

// Listing is a match on the home network. Anybody there can have written it, but it is within an Advert's limits, and
// its code, a home code, leads to an address on the network where it was heard.
type Listing struct {
	Advert
	Code Code
}

// A listing is a DNS-SD instance of the service, whose TXT record has the keys v (advertVersion), name and mode (escaped
// as in a URL's query), players, seats, password, rules (hexadecimal) and code. Other keys are ignored.
const (
	service        = "_voxelstrike._udp"
	serviceName    = service + ".local."
	advertVersion  = "1"
	maxAdvertText  = 64  // bytes
	maxAdvertCount = 255 // players or seats

	mdnsPort       = 5353
	maxPacketBytes = 1500
)

// group is where mDNS questions are sent on a network.
func (n network) group() *net.UDPAddr {
	if n.prefix.Addr().Is4() {
		return &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: mdnsPort}
	}
	return &net.UDPAddr{IP: net.ParseIP("ff02::fb"), Port: mdnsPort, Zone: strconv.Itoa(n.card.Index)}
}

// zone has the listing's DNS records. They do not give away the name of the computer.
func (l Listing) zone() (mdns.Zone, error) {
	instance := fmt.Sprintf("%s-%d", hex.EncodeToString(l.Code.Fingerprint[:6]), l.Code.Address.Port)
	return mdns.NewMDNSService(instance, service, "local.", "voxelstrike-"+instance+".local.",
		int(l.Code.Address.Port), []net.IP{net.ParseIP(l.Code.Address.Host)}, l.fields())
}

func (l Listing) fields() []string {
	count := func(n int) string { return strconv.Itoa(min(max(n, 0), maxAdvertCount)) }
	return []string{
		"v=" + advertVersion,
		"name=" + url.QueryEscape(plain(l.Name, maxAdvertText)),
		"mode=" + url.QueryEscape(plain(l.Mode, maxAdvertText)),
		"players=" + count(l.Players),
		"seats=" + count(l.Seats),
		"password=" + strconv.FormatBool(l.Password),
		"rules=" + strconv.FormatUint(l.Rules, 16),
		"code=" + l.Code.String(),
	}
}

// listingIn reads an answer that was heard on a subnet.
func listingIn(packet []byte, subnet netip.Prefix) (Listing, bool) {
	var answer dns.Msg
	if answer.Unpack(packet) != nil || !answer.Response {
		return Listing{}, false
	}
	for _, record := range append(answer.Answer, answer.Extra...) {
		if text, ok := record.(*dns.TXT); ok && strings.HasSuffix(text.Hdr.Name, "."+serviceName) {
			listing, ok := listingOf(text.Txt)
			ip, err := netip.ParseAddr(listing.Code.Address.Host)
			return listing, ok && err == nil && subnet.Contains(ip)
		}
	}
	return Listing{}, false
}

func listingOf(fields []string) (Listing, bool) {
	values := map[string]string{}
	for _, field := range fields {
		key, value, _ := strings.Cut(field, "=")
		values[key] = value
	}
	name, badName := url.QueryUnescape(values["name"])
	mode, badMode := url.QueryUnescape(values["mode"])
	players, badPlayers := strconv.ParseUint(values["players"], 10, 8)
	seats, badSeats := strconv.ParseUint(values["seats"], 10, 8)
	password, badPassword := strconv.ParseBool(values["password"])
	rules, badRules := strconv.ParseUint(values["rules"], 16, 64)
	code, whole := decodeCode(bytesOf(strings.Map(symbolFor, values["code"])))
	advert := Advert{plain(name, maxAdvertText), plain(mode, maxAdvertText), int(players), int(seats), password, rules}
	return Listing{advert, code}, whole && values["v"] == advertVersion &&
		errors.Join(badName, badMode, badPlayers, badSeats, badPassword, badRules) == nil
}
