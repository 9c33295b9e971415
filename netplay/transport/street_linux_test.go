package transport

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"voxelstrike/netplay/transport/transporttest"

	"github.com/stretchr/testify/require"
)

// onAStreet runs a test on a guest's computer, beside a host's that it can give orders to. The host has the addresses
// 192.168.7.1 and fd00:7::1 on the cable "home" and 203.0.113.1 on the cable "internet"; the guest's end in 2. Neither
// has a default route.
func onAStreet(t *testing.T, test func(t *testing.T, host neighbour)) {
	switch transporttest.Role() {
	case "guest":
		test(t, startNeighbour(t))
	case "host":
		obey(t)
	default:
		transporttest.RunAs(t, "guest")
	}
}

func plugIn(t *testing.T, number string) {
	transporttest.IP(t, "addr add 192.168.7."+number+"/24 dev home", "addr add fd00:7::"+number+"/64 dev home nodad",
		"addr add 203.0.113."+number+"/24 dev internet", "link set lo up", "link set home up", "link set internet up")
}

// neighbour gives the host's computer an order, and returns its reply.
type neighbour func(order string) string

func startNeighbour(t *testing.T) neighbour {
	other := transporttest.Computer(t, "host")
	orders, err := other.StdinPipe()
	require.NoError(t, err)
	output, err := other.StdoutPipe()
	require.NoError(t, err)
	other.Stderr = os.Stderr
	require.NoError(t, other.Start())
	replies := bufio.NewReader(output)
	t.Cleanup(func() {
		require.NoError(t, orders.Close())
		rest, _ := io.ReadAll(replies)
		require.NoError(t, other.Wait(), "%s", rest)
	})
	host := func(order string) string {
		fmt.Fprintln(orders, order)
		reply, err := replies.ReadString('\n')
		require.NoError(t, err)
		return strings.TrimSpace(reply)
	}
	for _, cable := range []string{"home", "internet"} {
		transporttest.IP(t, fmt.Sprintf("link add %s type veth peer name %[1]s netns %d", cable, other.Process.Pid))
	}
	plugIn(t, "2")
	host("plug")
	awaitCables(t)
	return host
}

func awaitCables(t *testing.T) {
	eventually(t, "the cables", func() bool { return len(localNetworks()) == 3 })
}

func obey(t *testing.T) {
	var listener *Listener
	for orders := bufio.NewScanner(os.Stdin); orders.Scan(); fmt.Println() {
		switch verb, rest, _ := strings.Cut(orders.Text(), " "); verb {
		case "plug":
			plugIn(t, "1")
			awaitCables(t)
		case "listen":
			listener = hostAt(t, rest)
			for _, code := range listener.Codes() {
				fmt.Print(code, " ")
			}
		case "advertise":
			listener.Advertise(advertNamed(rest))
		case "private?":
			fmt.Print(accept(t, listener).Private())
		case "close":
			listener.Close("goodnight")
		}
	}
}

func advertNamed(name string) Advert {
	return Advert{Name: name, Mode: "Conquest", Players: 3, Seats: 16, Password: true, Rules: 0xfeed}
}
