package stage

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/worldtest"
)

// blast blows something up so far north of the player, hurts them, and shows the next frame.
func (s *show) blast(northM int, damage int32) {
	s.game.State.PlayerUnit(0).Health -= damage
	s.Snapshot.Events = append(s.Snapshot.Events, sim.Event{EventKey: sim.EventKey{Kind: sim.Destroyed}, Tick: s.game.State.Tick + 1, Position: at(0, 20, northM)})
	s.play(1, 0, at(0, 20, 500))
}

func TestBlastsAndHitsAreFeltByTheirNearnessAndDieAway(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 20)
	s.blast(400, 0)
	calm := s.picture.Screen
	assert.Equal(t, scene.Screen{Follows: true, Glow: 1}, calm)
	assert.Zero(t, s.picture.Camera.RollRad)

	s.blast(20, 0)
	assert.Greater(t, s.picture.Screen.Flash, float32(0.4))
	assert.Zero(t, s.picture.Screen.Hurt)
	s.blast(400, 5)
	assert.Greater(t, s.picture.Screen.Hurt, float32(0.4))

	s.play(2*sim.TicksPerSecond, 0, at(0, 20, 500))
	assert.Equal(t, calm, s.picture.Screen)
	assert.Zero(t, s.picture.Camera.RollRad)

	s.Looks.Flashes, s.Looks.Shake = 0, 0
	s.blast(20, 5)
	assert.Equal(t, calm, s.picture.Screen)
	assert.Zero(t, s.picture.Camera.RollRad)
}

func TestAShellThatHitsThePlayerDoesNotHideTheFightInFire(t *testing.T) {
	fireballM := func(onPlayer bool) (radiusM float32) {
		s := newShow(t, worldtest.Plot{}, 20)
		gun := s.game.Catalogue.Vehicles[simtest.Vehicle("bulwark")].Mounts[catalogue.Primary].Weapon
		hit := sim.Event{EventKey: sim.EventKey{Kind: sim.HitUnit}, Tick: s.game.State.Tick + 1, Position: at(0, 20, 2), Weapon: &s.game.Catalogue.Weapons[gun]}
		if onPlayer {
			hit.Victim = s.game.State.Players[0].Unit
		}
		s.Snapshot.Events = append(s.Snapshot.Events, hit)
		s.play(1, 0, at(0, 20, 500))
		for _, e := range s.picture.Emitters {
			if e.Kind == scene.Fire {
				radiusM = max(radiusM, e.RadiusM)
			}
		}
		return radiusM
	}
	require.Positive(t, fireballM(true))
	assert.Less(t, fireballM(true), fireballM(false)/2)
}

func TestShakeNeverMovesTheAim(t *testing.T) {
	for name, jolt := range map[string]func(*show){
		"a blast": func(s *show) { s.blast(15, 0) },
		"a hit":   func(s *show) { s.blast(400, 1) },
		"firing":  func(s *show) { s.play(1, pilot.FirePrimary, at(0, 2000, 500)) },
	} {
		s, mostRad := newShow(t, worldtest.Plot{}, 20), 0.0
		for range 20 {
			jolt(s)
			s.Looks.Shake = 0
			steady := s.Chase(0, 0)
			s.Looks.Shake = 1
			_, _, forward := steady.Axes()
			for _, rangeM := range []float64{30, 3000} {
				pixel, _ := s.picture.Camera.Project(steady.Position.Add(forward.Mul(rangeM)), 1920, 1080)
				require.InDelta(t, 0, math.Hypot(float64(pixel.X()-960), float64(pixel.Y()-540)), 1e-3, name)
			}
			mostRad = max(mostRad, math.Abs(s.picture.Camera.RollRad))
		}
		assert.Greater(t, mostRad, 5e-4, name)
	}
}
