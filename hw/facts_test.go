package hw

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
)

// sysfs makes a device of each list of name=value.
func sysfs(devices ...string) fstest.MapFS {
	tree := fstest.MapFS{}
	for i, device := range devices {
		for pair := range strings.FieldsSeq(device) {
			name, value, _ := strings.Cut(pair, "=")
			tree[string(rune('a'+i))+"/"+name] = &fstest.MapFile{Data: []byte(value + "\n")}
		}
	}
	return tree
}

func TestWhatLinuxRunsOn(t *testing.T) {
	const draining, unplugged = "type=Battery status=Discharging", "type=Mains online=0"
	for want, machines := range map[Power]map[string][]string{
		Mains: {
			"a desktop":                    {},
			"a desktop with a mouse":       {"type=Battery scope=Device status=Discharging"},
			"a UPS on mains":               {"type=UPS status=Full online=1"},
			"a laptop that charges":        {"type=Battery status=Charging", "type=Mains online=1"},
			"a weak USB-C charger":         {draining, unplugged, "type=USB online=1"},
			"a programmable USB-C charger": {draining, unplugged, "type=USB online=2"},
			"an empty bay":                 {"type=Battery present=0 status=Unknown", unplugged},
			"nothing known":                {"type=Battery status=Unknown", "type=Mains"},
		},
		Battery: {
			"a laptop":                    {draining, unplugged, "type=USB online=0"},
			"a tablet with no adapter":    {draining},
			"a second battery at rest":    {"type=Battery status=Full", draining, unplugged},
			"a battery that does not say": {"type=Battery status=Unknown", unplugged},
			"a laptop that charges a pad": {draining, "type=USB scope=Device online=1"},
			"a UPS in a power cut":        {"type=UPS status=Discharging online=1"},
		},
	} {
		for name, supplies := range machines {
			assert.Equal(t, want, SuppliedPower(sysfs(supplies...)), name)
		}
	}
}

func TestWhatWindowsRunsOn(t *testing.T) {
	assert.Equal(t, Battery, LinePower(0, 1))
	assert.Equal(t, Battery, LinePower(0, 255))
	assert.Equal(t, Mains, LinePower(1, 8))
	assert.Equal(t, Mains, LinePower(255, 255))
	assert.Equal(t, Mains, LinePower(0, 128), "there is no battery")
}

func TestALoosePlugChangesNothing(t *testing.T) {
	readings, ticks := make(chan Power, 1), make(chan time.Time)
	readings <- Mains
	plug := WatchPlug(func() Power { return <-readings }, ticks)
	defer close(ticks)
	defer close(readings)
	ticks <- time.Time{}
	for i, step := range [][2]Power{{Battery, Mains}, {Mains, Mains}, {Battery, Mains}, {Battery, Battery}, {Mains, Battery}, {Mains, Mains}} {
		readings <- step[0]
		ticks <- time.Time{} // The watcher is now stuck in its next reading, which must not hold Power up.
		assert.Equal(t, step[1], plug.Power(), i)
	}
}

func TestCardsAreFoundOnTheBus(t *testing.T) {
	assert.Equal(t, []Card{{0x8086, 0x9a49}, {0x10de, 0x25a2}}, CardsOnBus(sysfs(
		"class=0x030000 vendor=0x8086 device=0x9a49", "class=0x040300 vendor=0x10de device=0x2291",
		"class=0x030200 vendor=0x10de device=0x25a2", "class=nonsense",
	)))
	card, isCard := CardOfHardwareIDs([]string{`PCI\VEN_10DE&DEV_25A2&SUBSYS_0A611028&REV_A1`, `PCI\VEN_10DE&DEV_25A2&CC_030200`})
	assert.True(t, isCard)
	assert.Equal(t, Card{0x10de, 0x25a2}, card)
	_, isCard = CardOfHardwareIDs([]string{`PCI\VEN_10DE&DEV_2291&CC_040300`})
	assert.False(t, isCard)
}

func FuzzALiveAdapterMeansMainsWhateverElseIsThere(f *testing.F) {
	f.Add("type=Battery status=Discharging", "type=USB online=0")
	f.Fuzz(func(t *testing.T, first, second string) {
		assert.Equal(t, Mains, SuppliedPower(sysfs(first, second, "type=Mains online=1")))
	})
}
