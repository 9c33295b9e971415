package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
)

// tankWith puts the player on the plain in a tank that has one weapon.
func tankWith(key string) (*simtest.Stage, *catalogue.Weapon) {
	return simtest.New(simtest.Plain, "bulwark").Armed(key), &catalogue.Builtin().Weapons[simtest.Weapon(key)]
}

func TestAGunSpinsUpAndIsQuickerToAgainWhileItRunsDown(t *testing.T) {
	s, w := tankWith("minigun")
	s.Hold(int(w.SpinUp)-1, firing)
	require.Empty(t, s.All(sim.Fired))
	s.Hold(second, firing)
	shots := len(s.All(sim.Fired))
	assert.EqualValues(t, second/w.Interval, shots)

	s.Hold(5, simtest.HandsOff)
	s.Hold(4, firing)
	assert.Len(t, s.All(sim.Fired), shots)
	s.Hold(1, firing)
	assert.Len(t, s.All(sim.Fired), shots+1)
}

func TestEachChargedShotNeedsItsWholeCharge(t *testing.T) {
	s, w := tankWith("railgun")
	for range 3 {
		s.Hold(int(w.Charge)-1, firing)
		s.Hold(int(w.Charge), simtest.HandsOff)
	}
	require.Empty(t, s.All(sim.Fired))
	s.Hold(int(2*w.Charge+w.Interval), firing)
	shots := s.All(sim.Fired)
	require.Len(t, shots, 2)
	assert.InDelta(t, int(w.Interval+w.Charge), int(shots[1].Tick-shots[0].Tick), 1)
}

func TestAGunThatIsHeldOverheatsAndOneThatIsRestedDoesNot(t *testing.T) {
	s, w := tankWith("quad-gun")
	for range 8 {
		s.Hold(second, firing)
		require.False(t, s.Me().Mounts[0].Overheated)
		s.Hold(second, simtest.HandsOff)
	}
	s.Hold(int(w.Heat.Endurance), firing)
	require.True(t, s.Me().Mounts[0].Overheated)
	shots := len(s.All(sim.Fired))
	s.Hold(int(w.Heat.Cooling)-second/10, firing)
	assert.Len(t, s.All(sim.Fired), shots)
	s.Hold(second/2, firing)
	assert.Greater(t, len(s.All(sim.Fired)), shots)
}

func TestATapFiresAWholeRippleAndNoMore(t *testing.T) {
	for _, key := range []string{"revolver-cannon", "ripple-pod"} {
		s, w := tankWith(key)
		s.Hold(1, firing)
		s.Hold(10*second, simtest.HandsOff)
		assert.Len(t, s.All(sim.Fired), int(w.Ripple.Shots), key)
	}
	s, w := tankWith("revolver-cannon")
	s.Hold(second, firing)
	shots := s.All(sim.Fired)
	assert.Equal(t, w.Ripple.Pause, shots[w.Ripple.Shots].Tick-shots[w.Ripple.Shots-1].Tick)
}
