package foley_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/game/foley"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

// driveAfter holds an input for three seconds, and gives the mean effort and speed of the last.
func driveAfter(t *testing.T, s *simtest.Stage, v *catalogue.Vehicle, in pilot.Input) (mean audio.Drive) {
	const second = catalogue.TicksPerSecond
	s.Hold(2*second, in)
	for range second {
		s.Hold(1, in)
		d := foley.EngineDrive(s.Me(), v)
		for _, share := range []float32{d.Revs / 1.5, d.Load, d.Boost, d.Speed, d.Harm} {
			require.InDelta(t, 0.5, share, 0.5001, "%+v", d)
		}
		mean.Load, mean.Speed, mean.Surface = mean.Load+(d.Load+d.Boost)/second, mean.Speed+d.Speed/second, d.Surface
	}
	return mean
}

func TestEveryEngineAnswersItsPilot(t *testing.T) {
	for _, v := range machines() {
		if v.Folded {
			continue
		}
		t.Run(v.Key, func(t *testing.T) {
			land := world.Source(simtest.Plain)
			if v.Class == catalogue.Ships {
				land = simtest.Ocean{}
			}
			s := simtest.New(land, v.Key)
			easy, hard := driveAfter(t, s, v, simtest.HandsOff), driveAfter(t, s, v, simtest.Boosted)
			assert.Positive(t, easy.Load)
			assert.Greater(t, hard.Load, easy.Load+0.2)
			assert.Greater(t, hard.Speed, easy.Speed)
			assert.Equal(t, map[catalogue.Class]audio.Surface{catalogue.GroundVehicles: audio.Grass, catalogue.Ships: audio.Water}[v.Class], hard.Surface)

			u := *s.Me()
			assert.Zero(t, foley.EngineDrive(&u, v).Harm)
			u.Health, u.Faults = u.Health/10, motion.EngineOut
			failed := foley.EngineDrive(&u, v)
			assert.InDelta(t, 0.8, failed.Harm, 0.05)
			assert.Zero(t, failed.Load)
			assert.Equal(t, v.Class == catalogue.Helicopters, failed.Revs > 0)
			u.Health = 0
			assert.Zero(t, foley.EngineDrive(&u, v))
		})
	}
}

func TestInfantryHasNoEngine(t *testing.T) {
	soldier := &catalogue.Vehicle{Class: catalogue.Infantry}
	assert.Nil(t, foley.NewEngine(soldier, 1))
	assert.Empty(t, foley.EngineRun(soldier))
}

func TestAMotorRoarsUntilItIsSpent(t *testing.T) {
	for i := range catalogue.Builtin().Weapons {
		w := &catalogue.Builtin().Weapons[i]
		assert.Equal(t, w.Look == catalogue.Missile || w.Look == catalogue.Rocket, foley.MotorRun(w) != nil, w.Key)
		if w.Look == catalogue.Missile {
			burning := heardFor(foley.NewMotor(w, 1), 0.3, foley.MotorDrive(w, w.Seeker.Burn))
			spent := heardFor(foley.NewMotor(w, 1), 0.3, foley.MotorDrive(w, w.Seeker.Burn+1))
			assert.Greater(t, audiotest.RMS(burning), 3*audiotest.RMS(spent), w.Key)
		}
	}
}
