package transport

import (
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"voxelstrike/netplay/transport/transporttest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func codesIn(t *testing.T, text string) (codes []Code) {
	for word := range strings.FieldsSeq(text) {
		code, err := Parse(word)
		require.NoError(t, err)
		codes = append(codes, code)
	}
	return codes
}

func awaitListings(t *testing.T, browser *Browser, names ...string) (listings []Listing) {
	t.Helper()
	eventually(t, "the listings "+strings.Join(names, ", "), func() bool {
		listings = browser.Listings()
		return slices.EqualFunc(listings, names, func(l Listing, name string) bool { return l.Advert == advertNamed(name) })
	})
	return listings
}

func visit(t *testing.T, code Code) {
	t.Helper()
	_, _, err := Dial(t.Context(), code.Address, code.Fingerprint)
	require.NoError(t, err)
}

func TestAMatchIsListedAtHomeWhileItLasts(t *testing.T) {
	onAStreet(t, func(t *testing.T, host neighbour) {
		browser := Browse()
		defer browser.Close()
		codes := codesIn(t, host("listen"))
		host("advertise Anne's war")
		home := awaitListings(t, browser, "Anne's war")[0].Code
		assert.Equal(t, codes[0].Fingerprint, home.Fingerprint)
		assert.False(t, codes[0].Secret.Equal(home.Secret), "the code that works from the Internet is never advertised")
		visit(t, home)
		assert.Equal(t, "true", host("private?"))

		require.Equal(t, Address{"203.0.113.1", DefaultPort}, codes[0].Address)
		visit(t, codes[0])
		assert.Equal(t, "false", host("private?"))

		for _, bare := range []string{"192.168.7.1", "fd00:7::1"} {
			found, ok := Find(t.Context(), Address{bare, DefaultPort})
			require.True(t, ok, bare)
			assert.Equal(t, Code{Address{bare, DefaultPort}, home.Fingerprint, home.Secret}, found.Code)
			visit(t, found.Code)
		}
		_, ok := Find(t.Context(), Address{"192.168.7.1", 4000})
		assert.False(t, ok)

		host("advertise Round two")
		awaitListings(t, browser, "Round two")
		host("close")
		awaitListings(t, browser)
	})
}

func TestOnlyTheHomeNetworkOfTheListenerIsTold(t *testing.T) {
	onAStreet(t, func(t *testing.T, host neighbour) {
		for _, address := range []string{"127.0.0.1:4001", "203.0.113.1:4002"} {
			host("listen " + address)
			host("advertise hidden")
		}
		host("listen 192.168.7.1:4003") // and never advertised
		host("listen :4004")
		host("advertise shown")
		browser := Browse()
		defer browser.Close()
		awaitListings(t, browser, "shown")

		answered := func(from, to string) bool {
			socket, err := bind(from + ":0")
			require.NoError(t, err)
			defer func() { assert.NoError(t, socket.Close()) }()
			_, err = socket.WriteToUDP(questionPacket(t), &net.UDPAddr{IP: net.ParseIP(to), Port: mdnsPort})
			require.NoError(t, err)
			require.NoError(t, socket.SetReadDeadline(time.Now().Add(askEvery)))
			_, err = socket.Read(make([]byte, maxPacketBytes))
			return err == nil
		}
		eventually(t, "an answer at home", func() bool { return answered("192.168.7.2", "192.168.7.1") })
		assert.False(t, answered("203.0.113.2", "203.0.113.1"))
		assert.False(t, answered("203.0.113.2", "224.0.0.251"))
		awaitListings(t, browser, "shown")
	})
}

func TestNetworksThatComeLaterAndOurOwnMatchesAreFound(t *testing.T) {
	onAStreet(t, func(t *testing.T, host neighbour) {
		sockets, err := os.ReadFile("/proc/self/net/udp")
		require.NoError(t, err)
		assert.Equal(t, 1, strings.Count(string(sockets), "\n"), "nothing is open until it is asked for")

		transporttest.IP(t, "link set home down")
		host("listen")
		host("advertise next door")
		browser := Browse()
		defer browser.Close()
		time.Sleep(askEvery / 10) // so that it has looked, and found no network
		transporttest.IP(t, "link set home up")
		awaitListings(t, browser, "next door")
		hostAt(t, "").Advertise(advertNamed("ours"))
		awaitListings(t, browser, "next door", "ours")
	})
}
