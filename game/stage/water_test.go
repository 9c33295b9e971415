package stage

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

func (s *show) stirred(kind scene.Stir) (found []scene.Disturbance) {
	for _, d := range s.picture.Water.Disturbances {
		if d.Kind == kind {
			found = append(found, d)
		}
	}
	return found
}

func lake(depth world.Height) worldtest.Plot {
	return worldtest.Plot{Shape: worldtest.Channel(-3000, 3000, 0, depth)}
}

func TestShotsAndRotorsStirWaterAndNotLand(t *testing.T) {
	wet, dry := newShow(t, lake(5*world.Metre), 8), newShow(t, worldtest.Plot{}, 8)
	for _, s := range []*show{wet, dry} {
		s.play(60, pilot.FirePrimary, at(0, 0, 60))
	}
	assert.Empty(t, dry.picture.Water.Disturbances)
	assert.NotEmpty(t, wet.stirred(scene.Splash))
	assert.Len(t, wet.stirred(scene.Downwash), 1)

	wet.play(20*sim.TicksPerSecond, 0, at(0, 0, 60))
	assert.Len(t, wet.picture.Water.Disturbances, 1, "only the rotor's is left")
}

func TestAFordingTankAndALowJetLeaveWakes(t *testing.T) {
	for _, key := range []string{"bulwark", "shrike"} {
		s := newShow(t, lake(world.Metre/2), 100)
		vehicle, err := s.game.Catalogue.FindVehicle(key)
		require.NoError(t, err)
		id := s.game.AddUnit(sim.Placement{Vehicle: vehicle, X: fixed.Int(30)})
		for tick := range 65 {
			u := s.game.State.Unit(id)
			u.Position, u.Input.Forward = at(30, 0, tick/10), 127
			if key == "shrike" {
				u.Position.Y += fixed.Int(12)
			}
			s.play(1, 0, at(0, 0, 60))
		}
		marks := s.stirred(scene.Wake)
		require.Len(t, marks, 2, key)
		assert.InDelta(t, scene.WakeMarkSec, marks[1].AgeSec-marks[0].AgeSec, 1e-4)
		assert.Negative(t, marks[0].Velocity.Y(), "it goes north")
	}
}
