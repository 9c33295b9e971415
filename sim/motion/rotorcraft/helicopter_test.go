package rotorcraft_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/terrain"
)

const second = simtest.Second

// helicopters is the key of each one in the catalogue.
var helicopters = func() (keys []string) {
	for _, v := range catalogue.Builtin().Vehicles {
		if v.Class == catalogue.Helicopters {
			keys = append(keys, v.Key)
		}
	}
	return keys
}()

// aloft puts the player's helicopter over the plain, at a height in metres.
func aloft(key string, height int) *simtest.Stage {
	return simtest.Placed(simtest.Plain, sim.Placement{Vehicle: simtest.Vehicle(key), Height: fixed.Int(height)})
}

func byHand(in pilot.Input) pilot.Input { return simtest.Pressing(in, pilot.Manual) }

func sink(s *simtest.Stage) float64 { return -simtest.Float(s.Me().Velocity.Y) }

// key is held while a condition is true, and its opposite while another is.
func key(up, down bool) pilot.Axis {
	switch {
	case up:
		return pilot.FullAxis
	case down:
		return -pilot.FullAxis
	}
	return 0
}

func TestHelicopterHoversHandsOff(t *testing.T) {
	s := simtest.New(terrain.NewEndless(1), "kestrel")
	start := s.Me().Position
	s.Hold(30*second, simtest.HandsOff)
	assert.Less(t, simtest.Float(s.Me().Position.Sub(start).Length()), 1e-4)
	assert.InDelta(t, 30, s.Height(), 0.01)
}

func TestHelicopterLeansIntoAccelerationAndStopsBriskly(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel")
	s.Hold(second/2, simtest.Forward)
	assert.Less(t, simtest.Degrees(s.Me().Attitude.Pitch()), -15.0, "nose down to set off")
	s.Hold(4*second, simtest.Forward)
	s.Hold(second, simtest.HandsOff)
	assert.Greater(t, simtest.Degrees(s.Me().Attitude.Pitch()), 10.0, "nose up to stop")
	s.Hold(2*second, simtest.HandsOff)
	assert.Less(t, s.Speed(), 1.0)

	s.Hold(second/2, simtest.Strafing)
	assert.Greater(t, simtest.Degrees(s.Me().Attitude.Roll()), 15.0, "right side down to go right")
	assert.Positive(t, s.Me().Velocity.X)
}

func TestHelicopterTurnsTheShortWayToTheAim(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel")
	west := simtest.HandsOff.Aimed(3*fixed.HalfPi, 0)
	s.Hold(second/5, west)
	assert.InDelta(t, -45, simtest.Degrees(s.Me().Attitude.Yaw()), 20)
	s.Hold(second, west)
	assert.InDelta(t, -90, simtest.Degrees(s.Me().Attitude.Yaw()), 0.5)
}

func TestHelicopterHoldsTheHeightItWasLeftAt(t *testing.T) {
	s := simtest.New(simtest.Profile(func(north int) int { return simtest.PlainHeight + min(max(north, 0), 500)/5 }), "kestrel")
	s.Hold(2*second, pilot.Input{Up: pilot.FullAxis})
	released := s.Height()
	s.Hold(3*second, simtest.HandsOff)
	held := s.Height()
	assert.Greater(t, released, 60.0)
	assert.InDelta(t, released+4, held, 4)
	s.Hold(15*second, simtest.Forward)
	assert.InDelta(t, held, s.Height(), 1, "on a plateau 100 m up")
}

func TestHelicopterSetsDownGentlyAndLiftsOffToTravel(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel")
	var last float64
	for s.Height() > 0 {
		last = sink(s)
		s.Hold(1, pilot.Input{Up: -pilot.FullAxis})
		require.Less(t, s.State.Tick, sim.Tick(5*second))
	}
	assert.Less(t, last, 2.5)
	s.Hold(2*second, simtest.HandsOff)
	assert.Zero(t, s.Height())
	s.Hold(3*second, simtest.Forward)
	assert.Greater(t, s.Height(), 8.0)
	assert.True(t, s.Unhurt())
}

func TestHelicopterSlowsToClimbASheerCliff(t *testing.T) {
	s := simtest.New(simtest.Wall(600, 700, 400), "kestrel")
	s.Hold(30*second, simtest.Boosted)
	assert.True(t, s.Unhurt())
	assert.Less(t, s.Me().Position.Z, fixed.Int(-700))
}
