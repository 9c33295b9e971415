package vulkan

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	vk "github.com/vkngwrapper/core/v3/core1_0"
	"pgregory.net/rapid"
)

// card is a device that can draw and present.
func card(name string, kind Kind, number uint32, gigabytes int) Hardware {
	return Hardware{
		Name: name, Kind: kind, VendorID: vendorNVIDIA, DeviceID: number,
		Queues: []Queue{{Presents: true}, {Draws: true, Presents: true}}, Extensions: []string{swapchainExtension},
		MemoryHeaps: []vk.MemoryHeap{{Size: gigabytes << 30, Flags: vk.MemoryHeapDeviceLocal}, {Size: 1 << 40}},
	}
}

// anyWindow is enough for a survey, which only asks whether there is one.
type anyWindow struct{ Window }

func TestTheBestKindThatCanDoTheJobIsChosenWhateverItsMemory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var all []Hardware
		want := -1
		for i := range rapid.IntRange(0, 5).Draw(t, "devices") {
			h := card(fmt.Sprint("device ", i), Kind(rapid.IntRange(0, 3).Draw(t, "kind")), 7, rapid.IntRange(1, 64).Draw(t, "memory"))
			switch rapid.IntRange(0, 5).Draw(t, "flaw") {
			case 0:
				h.Queues[1].Presents = false
			case 1:
				h.Queues[1].Draws = false
			case 2:
				h.Extensions = nil
			default:
				if want < 0 || h.Kind > all[want].Kind {
					want = i
				}
			}
			all = append(all, h)
		}
		s, err := survey(all, Options{Window: anyWindow{}})
		require.Equal(t, want, s.Chosen)
		require.Len(t, s.Devices, len(all))
		if want < 0 {
			require.ErrorIs(t, err, ErrNoDevice)
			return
		}
		require.NoError(t, err)
		assert.Equal(t, all[want].Kind == Software, s.Why == "only software is left")
		assert.Equal(t, all[want].MemoryHeaps[0].Size, s.Devices[want].MemoryBytes)
	})
}

func TestADeviceThatIsAskedForDrawsUnlessItIsMissingOrUnfit(t *testing.T) {
	all := []Hardware{card("Iris", Integrated, 1, 32), card("Card", Discrete, 2, 4), card("Card", Discrete, 2, 4), card("Blind", Discrete, 3, 8)}
	all[3].Extensions = nil
	for asked, want := range map[string]Survey{
		"10de:0001":   {Chosen: 0},
		"iris":        {Chosen: 0},
		"10de:0002#2": {Chosen: 2},
		"1002:744c":   {Chosen: 1, Notice: `The GPU "1002:744c" is not here, so Card draws.`},
		"10de:0003":   {Chosen: 1, Notice: "Blind lacks a way to this display, so Card draws."},
	} {
		s, err := survey(all, Options{Window: anyWindow{}, Device: asked})
		require.NoError(t, err)
		assert.Equal(t, want, Survey{Chosen: s.Chosen, Notice: s.Notice}, asked)
		assert.Equal(t, want.Notice == "", s.Why == "it was asked for", asked)
	}
}

func TestADriversVersionIsWrittenAsItsVendorWritesIt(t *testing.T) {
	const mesa, radv, nvk = 24<<22 | 2<<12 | 8, 3, 24
	for _, c := range []struct {
		driver       Driver
		vendor       uint32
		system, want string
	}{
		{Driver{ID: driverNVIDIA, Version: 535<<22 | 183<<14 | 1<<6}, vendorNVIDIA, "linux", "535.183.01"},
		{Driver{Version: 560<<22 | 94<<14}, vendorNVIDIA, "windows", "560.94"},
		{Driver{ID: nvk, Version: mesa}, vendorNVIDIA, "linux", "24.2.8"},
		{Driver{Version: 101<<14 | 5762}, vendorIntel, "windows", "101.5762"},
		{Driver{Version: mesa}, vendorIntel, "linux", "24.2.8"},
		{Driver{ID: radv, Version: mesa, Note: "Mesa 24.2.8"}, vendorAMD, "linux", "Mesa 24.2.8"},
	} {
		assert.Equal(t, c.want, c.driver.version(c.vendor, c.system))
	}
}

func TestASurveyOpensNoDevice(t *testing.T) {
	var calls []Call
	options := Options{StagingBytes: 16, Fake: Fake{Result: func(c Call) Result { calls = append(calls, c); return Success }}}
	s, err := Look(options)
	require.NoError(t, err)
	assert.Empty(t, calls)
	assert.NotEmpty(t, s.Devices[s.Chosen].Driver)

	d, err := Open(options)
	require.NoError(t, err)
	defer d.Close()
	assert.True(t, slices.Contains(calls, CallOpen))
	assert.Equal(t, s, d.Survey)
}
