package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

var (
	handsOff = sim.Input{}
	forward  = sim.Input{Forward: sim.FullAxis}
	boosted  = sim.Input{Forward: sim.FullAxis, Buttons: sim.Boost}
	strafing = sim.Input{Right: sim.FullAxis}
)

func (s *stage) speed() float64 { return float(s.me().Velocity.Length()) }

func (s *stage) height() float64 { return float(s.me().Flight.Height) }

func TestVehiclesReachTheirStatedSpeeds(t *testing.T) {
	for _, c := range []struct {
		key   string
		input sim.Input
		mps   float64
	}{
		{"kestrel", forward, 60}, {"kestrel", boosted, 85},
		{"shrike", forward, 300}, {"shrike", handsOff, 170},
		{"bulwark", forward, 16}, {"bulwark", sim.Input{Forward: -128}, 8},
	} {
		s := newStage(plain, c.key)
		s.hold(4*second, c.input)
		assert.InEpsilon(t, c.mps, s.speed(), 0.02, "%s, %+v", c.key, c.input)
	}
}

func TestHelicopterHoversHandsOff(t *testing.T) {
	s := newStage(terrain.NewEndless(1), "kestrel")
	start := s.me().Position
	s.hold(30*second, handsOff)
	assert.Equal(t, start, s.me().Position)
	assert.InDelta(t, 30, s.height(), 0.01)
}

func TestHelicopterLeansIntoAccelerationAndStopsBriskly(t *testing.T) {
	s := newStage(plain, "kestrel")
	s.hold(second/2, forward)
	assert.Less(t, degrees(s.me().Pitch), -15.0, "nose down to set off")
	s.hold(4*second, forward)
	s.hold(second, handsOff)
	assert.Greater(t, degrees(s.me().Pitch), 10.0, "nose up to stop")
	s.hold(2*second, handsOff)
	assert.Less(t, s.speed(), 1.0)

	s.hold(second/2, strafing)
	assert.Greater(t, degrees(s.me().Roll), 15.0, "right side down to go right")
	assert.Positive(t, s.me().Velocity.X)
}

func TestHelicopterTurnsTheShortWayToTheAim(t *testing.T) {
	s := newStage(plain, "kestrel")
	west := handsOff.Aimed(3*fixed.HalfPi, 0)
	s.hold(second/4, west)
	assert.InDelta(t, -45, degrees(s.me().Yaw), 20)
	s.hold(second, west)
	assert.InDelta(t, -90, degrees(s.me().Yaw), 0.5)
}

func TestHelicopterHoldsTheHeightItWasLeftAt(t *testing.T) {
	s := newStage(profile(func(north int) int { return plainHeight + min(max(north, 0), 500)/5 }), "kestrel")
	s.hold(2*second, sim.Input{Up: sim.FullAxis})
	released := s.height()
	s.hold(3*second, handsOff)
	held := s.height()
	assert.Greater(t, released, 60.0)
	assert.InDelta(t, released+3, held, 3)
	s.hold(15*second, forward)
	assert.InDelta(t, held, s.height(), 1, "on a plateau 100 m up")
}

func TestHelicopterSetsDownGentlyAndLiftsOffToTravel(t *testing.T) {
	s := newStage(plain, "kestrel")
	var sink float64
	for s.height() > 0 {
		sink = -float(s.me().Velocity.Y)
		s.hold(1, sim.Input{Up: -sim.FullAxis})
		require.Less(t, s.State.Tick, sim.Tick(5*second))
	}
	assert.Less(t, sink, 2.5)
	s.hold(2*second, handsOff)
	assert.Zero(t, s.height())
	s.hold(3*second, forward)
	assert.Greater(t, s.height(), 8.0)
	assert.True(t, s.unhurt())
}

func TestHoldingForwardAcrossMountainsNeverCrashes(t *testing.T) {
	for name, c := range map[string]struct {
		key      string
		input    sim.Input
		distance float64
	}{
		"helicopter":      {"kestrel", forward, 5000},
		"low and boosted": {"kestrel", sim.Input{Forward: sim.FullAxis, Up: -sim.FullAxis, Buttons: sim.Boost}, 6000},
		"jet":             {"shrike", forward, 30_000},
		"diving jet":      {"shrike", forward.Aimed(0, -fixed.Pi/4), 25_000},
	} {
		var relief fixed.Metres
		for seed := range uint64(8) {
			s := newStage(terrain.NewEndless(seed), c.key)
			start := s.me().Position
			for range 120 * second {
				s.hold(1, c.input)
				if s.me().Flight.Height <= 0 {
					require.Failf(t, "touched the ground", "%s, seed %d, tick %d", name, seed, s.State.Tick)
				}
				relief = max(relief, (s.me().Position.Y - start.Y).Abs())
			}
			assert.Greater(t, float(start.Z-s.me().Position.Z), c.distance, "%s, seed %d", name, seed)
		}
		assert.Greater(t, float(relief), 700.0, "%s met no mountain", name)
	}
}

func TestHelicopterSlowsToClimbASheerCliff(t *testing.T) {
	s := newStage(wall(600, 700, 400), "kestrel")
	s.hold(30*second, boosted)
	assert.True(t, s.unhurt())
	assert.Less(t, s.me().Position.Z, fixed.Int(-700))
}

func TestJetFollowsTheAimAndBanks(t *testing.T) {
	s := newStage(plain, "shrike")
	in := forward.Aimed(fixed.HalfPi, fixed.Pi/6)
	s.hold(second, in)
	assert.Greater(t, degrees(s.me().Roll), 60.0)
	s.hold(3*second, in)
	assert.InDelta(t, 90, degrees(s.me().Velocity.Yaw()), 0.1)
	assert.InDelta(t, 30, degrees(s.me().Velocity.Pitch()), 0.1)
	assert.InDelta(t, 0, degrees(s.me().Roll), 1)
}

func TestACrashLeavesAWreckAndARespawnANewUnit(t *testing.T) {
	s := newStage(wall(400, 1000, 5000), "shrike")
	respawn := sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: vehicle("kestrel")}}
	first := s.me().ID
	s.step(respawn)
	require.Equal(t, first, s.me().ID, "the living do not respawn")

	s.me().Position.Z = fixed.Int(-380)
	s.hold(10*second, forward)
	require.Nil(t, s.State.PlayerUnit(0))
	assert.InDelta(t, plainHeight, float(s.me().Position.Y), 2, "the wreck lies at the foot of the wall")
	require.Len(t, s.all(sim.Destroyed), 1)
	assert.Equal(t, sim.NoUnit, s.all(sim.Destroyed)[0].Shooter)

	s.step(sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: 200}})
	require.Nil(t, s.State.PlayerUnit(0), "an unknown vehicle is refused")
	s.step(respawn)
	assert.Greater(t, s.me().ID, first)
	assert.Equal(t, "kestrel", s.Vehicle(s.me()).Key)
	assert.True(t, s.unhurt())
}

func TestTankSitsOnTheSlopeAndSteers(t *testing.T) {
	ramp := profile(func(north int) int { return 1000 + north })
	s := newStage(ramp, "bulwark")
	assert.InDelta(t, 45, degrees(s.me().Pitch), 0.1)
	s.hold(3*second/2, strafing)
	s.hold(second, handsOff)
	assert.InDelta(t, 90, degrees(s.me().Yaw), 0.1)
	assert.InDelta(t, 45, degrees(s.me().Roll), 0.5, "uphill is on its left")
	assert.InDelta(t, -90, degrees(s.me().GunYaw), 3, "the turret stays on the aim")
	assert.InDelta(t, 1000, float(s.me().Position.Y), 0.01)
}

func TestTankClimbsOutOfTheDeepestCrater(t *testing.T) {
	s := newStage(plain, "bulwark")
	for range 5 {
		s.Land.Dig(world.Crater{Radius: fixed.Int(10), Depth: fixed.Int(4)})
	}
	s.hold(2*second, handsOff)
	require.Less(t, float(s.me().Position.Y), plainHeight-7.0)
	s.hold(8*second, forward)
	assert.InDelta(t, plainHeight, float(s.me().Position.Y), 0.1)
}
