package stage

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

// grounded puts the player in a vehicle on a level surface.
func grounded(t *testing.T, key string, surface world.Surface) *show {
	t.Helper()
	s := newShow(t, worldtest.Plot{Shape: func(s *world.Sample, _, _ int) { s.Surface = surface }}, 20)
	s.game.Restore(&sim.State{})
	s.game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle(key)})
	return s
}

// steer draws a frame after each tick of an input, and gives the player's last pose.
func (s *show) steer(ticks int, in pilot.Input) model.Pose {
	for range ticks {
		s.frameAfter(in)
	}
	u := s.Snapshot.Now.Unit(s.own().Unit)
	return s.pose(s.before(u), u)
}

func TestRunningGearFollowsTheDriving(t *testing.T) {
	tank := grounded(t, "bulwark", world.Grass).steer(60, simtest.Strafing).Joints
	assert.InDelta(t, 1.4, tank[model.TravelLeft], 0.1)
	assert.InDelta(t, model.TravelWrapM-1.4, tank[model.TravelRight], 0.1)

	s := grounded(t, "jackal", world.Grass)
	assert.InDelta(t, 0.52, s.steer(30, simtest.Strafing).Joints[model.Steer], 0.01)
	car := s.steer(60, simtest.Forward).Joints
	assert.InDelta(t, 5.5, car[model.TravelLeft], 0.2)
	assert.InDelta(t, 0.07, car[model.SpringRearLeft], 0.02)
	assert.InDelta(t, -0.08, car[model.SpringFrontLeft], 0.02)
}

func TestLooseGroundRaisesMoreDustThanARoad(t *testing.T) {
	sand, road := grounded(t, "bulwark", world.Sand), grounded(t, "bulwark", world.Road)
	sand.steer(60, simtest.HandsOff)
	require.Zero(t, sand.born)
	sand.steer(180, simtest.Forward)
	road.steer(180, simtest.Forward)
	assert.Greater(t, sand.born[scene.Wash], 2*road.born[scene.Wash]+20)
	assert.Positive(t, sand.born[scene.Clod])
	assert.Zero(t, road.born[scene.Clod]+road.born[scene.Smoke])
	road.steer(30, simtest.Boosted)
	assert.Positive(t, road.born[scene.Smoke])
}
