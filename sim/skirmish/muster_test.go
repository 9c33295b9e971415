package skirmish_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed/exact"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
)

// skipTo clears the field, and plays until a wave has come.
func skipTo(s *simtest.Stage, wave uint16) {
	s.RemoveUnits(func(u *sim.Unit) bool { return u.Team == sim.Red })
	s.State.Platoons.Wave, s.State.Platoons.Sent = wave, 0
	s.Hold(second/4, simtest.HandsOff)
}

func enemyKeys(s *simtest.Stage) (keys []string) {
	for _, u := range s.Enemies() {
		keys = append(keys, s.Vehicle(&u).Key)
	}
	return keys
}

func TestTheWavesSuitTheMachine(t *testing.T) {
	for _, c := range []struct {
		key         string
		wave        uint16
		meets, what string
	}{
		{"minnow", 3, "marlin", "Flotilla"}, {"buckler", 3, "garfish", "Destroyer"},
		{"pipit", 4, "hoverfly", "Gunships"}, {"needle", 4, "petrel", "Fighters"},
		{"whippet", 4, "stoat", "Armoured column"}, {"mastodon", 4, "bulwark", "Armoured column"},
		{"cauldron", 2, "tremor", "Battery"},
	} {
		s := simtest.FirstFlight(t, homeOf(c.key), sim.Setup{Vehicle: c.key})
		skipTo(s, c.wave)
		assert.Contains(t, enemyKeys(s), c.meets, c.key)
		assert.Equal(t, c.what, report(s).Objectives[1].Text, c.key)
	}
}

func TestTheRadioNamesOnlyWeaponsThatTheMachineHas(t *testing.T) {
	for _, c := range []struct {
		with, without string
		wave          uint16
		advice        string
	}{
		{"gnat", "wisp", 0, "use rockets"}, {"kestrel", "janus", 4, "drops flares"}, {"shrike", "tusker", 2, "Lock on"},
		{"marlin", "minnow", 3, "lays mines"}, {"marlin", "mudlark", 6, "Only torpedoes"}, {"halberd", "sovereign", 2, "Lock on"},
	} {
		call := func(key string) string {
			s := simtest.FirstFlight(t, homeOf(key), sim.Setup{Vehicle: key})
			skipTo(s, c.wave)
			require.NotEmpty(t, report(s).Speech, key)
			return report(s).Speech
		}
		assert.Contains(t, call(c.with), c.advice)
		assert.NotContains(t, call(c.without), c.advice)
	}
}

const lightlyArmed = `
[[vehicle]]
key = "peashooter"
like = "kestrel"
name = "Peashooter"
mount = [{ weapon = "machine-gun", trigger = "primary", muzzles = [{ z = -3 }], cone_deg = 60 }]

[[vehicle]]
key = "dove"
like = "kestrel"
name = "Dove"
mount = [{ weapon = "flares", trigger = "defend", muzzles = [{ z = 3 }] }]
`

func TestAPlayersOwnMachineMeetsWhatItCanHurt(t *testing.T) {
	modded, err := catalogue.With([]exact.File{{Name: "mine.toml", Text: lightlyArmed}})
	require.NoError(t, err)
	catalogue.Install(modded)
	t.Cleanup(func() { catalogue.Install(nil) })

	s := simtest.FirstFlight(t, simtest.Plain, sim.Setup{Vehicle: "peashooter", Difficulty: sim.Easy})
	assert.NotContains(t, enemyKeys(s), "bulwark")
	playUntil(s, func() bool { return s.State.Platoons.Wave == 1 })
	assert.EqualValues(t, 5, s.State.Players[0].Kills)

	unarmed := simtest.FirstFlight(t, simtest.Plain, sim.Setup{Vehicle: "dove"})
	assert.Len(t, unarmed.Enemies(), 5, "no wave is won by being unable to fight it")
}
