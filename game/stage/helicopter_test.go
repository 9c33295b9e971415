package stage

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/world/worldtest"
)

func TestARotorIsDrawnAtItsOwnSpeedAndADeadEngineCold(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 300)
	u := s.game.State.PlayerUnit(0)
	tick := func() (turnedRad float64, after model.Joints) {
		s.play(1, pilot.Manual, at(0, 300, 900))
		before := s.pose(s.before(u), u).Joints
		s.play(1, pilot.Manual, at(0, 300, 900))
		after = s.pose(s.before(u), u).Joints
		return math.Remainder(float64(after[model.Rotor]-before[model.Rotor]), 2*math.Pi), after
	}
	full, running := tick()
	assert.Positive(t, running[model.Throttle])
	assert.Zero(t, s.born[scene.Smoke]+s.born[scene.Vapour]+s.born[scene.Wash])

	u.Faults, u.Helicopter.Speed, u.Velocity.Y = motion.EngineOut, fixed.Half, fixed.Int(-25)
	slow, dead := tick()
	assert.InEpsilon(t, full/2, slow, 0.02)
	assert.Zero(t, dead[model.Throttle])
	assert.Positive(t, s.born[scene.Smoke])
	assert.Positive(t, s.born[scene.Vapour], "it is in its ring")
}
