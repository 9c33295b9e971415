package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/terrain"
)

func TestHoldingForwardAcrossMountainsNeverCrashes(t *testing.T) {
	for name, c := range map[string]struct {
		key      string
		input    pilot.Input
		distance float64
	}{
		"helicopter":      {"kestrel", simtest.Forward, 5000},
		"low and boosted": {"kestrel", pilot.Input{Forward: pilot.FullAxis, Up: -pilot.FullAxis, Buttons: pilot.Boost}, 6000},
		"jet":             {"shrike", simtest.Forward, 30_000},
		"diving jet":      {"shrike", simtest.Forward.Aimed(0, -fixed.Pi/4), 25_000},
	} {
		var relief fixed.Metres
		for seed := range uint64(8) {
			s := simtest.New(terrain.NewEndless(seed), c.key)
			start := s.Me().Position
			for range 120 * second {
				s.Hold(1, c.input)
				if s.Me().Height <= 0 {
					require.Failf(t, "touched the ground", "%s, seed %d, tick %d", name, seed, s.State.Tick)
				}
				relief = max(relief, (s.Me().Position.Y - start.Y).Abs())
			}
			assert.Greater(t, simtest.Float(start.Z-s.Me().Position.Z), c.distance, "%s, seed %d", name, seed)
		}
		assert.Greater(t, simtest.Float(relief), 700.0, "%s met no mountain", name)
	}
}

func TestACrashLeavesAWreckAndARespawnANewUnit(t *testing.T) {
	s := simtest.New(simtest.Wall(400, 1000, 5000), "shrike")
	respawn := sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: simtest.Vehicle("kestrel")}}
	first := s.Me().ID
	s.Play(respawn)
	require.Equal(t, first, s.Me().ID, "the living do not respawn")

	s.Me().Position.Z = fixed.Int(-380)
	s.Hold(10*second, simtest.Forward)
	require.Nil(t, s.State.PlayerUnit(0))
	assert.InDelta(t, simtest.PlainHeight, simtest.Float(s.Me().Position.Y), 2, "the wreck lies at the foot of the wall")
	require.Len(t, s.All(sim.Destroyed), 1)
	assert.Equal(t, sim.NoUnit, s.All(sim.Destroyed)[0].Shooter)

	s.Play(sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: 200}})
	require.Nil(t, s.State.PlayerUnit(0), "an unknown vehicle is refused")
	s.Play(respawn)
	assert.Greater(t, s.Me().ID, first)
	assert.Equal(t, "kestrel", s.Vehicle(s.Me()).Key)
	assert.True(t, s.Unhurt())
}
