package online_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/netplay/match"
	"voxelstrike/netplay/online"
	"voxelstrike/netplay/transport"
	"voxelstrike/netplay/transport/transporttest"
)

func TestAMatchAtHomeIsListedAndJoinedByItsListingOrItsAddress(t *testing.T) {
	if transporttest.Role() == "" {
		transporttest.RunAs(t, "home")
		return
	}
	transporttest.IP(t, "link add home type veth peer name wall", "addr add 192.168.7.1/24 dev home", "link set lo up", "link set home up", "link set wall up")
	h, browser := host(t, ""), transport.Browse()
	defer browser.Close()
	eventually(t, "a listing", func() bool { return len(browser.Listings()) == 1 })
	listing := browser.Listings()[0]
	assert.Equal(t, "Den", listing.Name)
	assert.False(t, listing.Code.Secret.Equal(h.Codes[0].Secret), "the Internet's secret is not given away")

	bare, err := transport.Parse("192.168.7.1")
	require.NoError(t, err)
	for _, code := range []transport.Code{listing.Code, bare} {
		v := online.Join(code, match.GuestOptions{})
		t.Cleanup(v.Close)
		eventually(t, "an answer", func() bool { return v.View().Phase != match.Connecting })
		require.NoError(t, v.View().Err)
	}
	eventually(t, "the listing counts them", func() bool { all := browser.Listings(); return len(all) == 1 && all[0].Players == 2 })
}
