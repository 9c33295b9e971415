package stage

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

func TestACarrierLandingIsDrawnFromTheHookToTheAfterburner(t *testing.T) {
	s := newShow(t, worldtest.Plot{Shape: worldtest.Channel(-5000, 5000, 0, 30*world.Metre)}, 500)
	s.game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("citadel"), Z: fixed.Int(-200)})
	id := s.game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("petrel"), Z: fixed.Int(600), Height: fixed.Int(80)})
	flyUntil := func(phase plane.Phase, in pilot.Input) model.Joints {
		for s.game.State.Unit(id).Plane.Phase != phase {
			s.game.State.Unit(id).Input = in
			s.play(1, 0, at(0, 0, 200))
			require.Less(t, s.game.State.Tick, sim.Tick(40*sim.TicksPerSecond))
		}
		u := s.game.State.Unit(id)
		return s.pose(s.before(u), u).Joints
	}
	trapped := flyUntil(plane.Arrested, simtest.Backward)
	assert.Positive(t, min(trapped[model.Gear], trapped[model.Hook], trapped[model.Flaps], trapped[model.SpringRearLeft]+trapped[model.SpringRearRight]))
	assert.Len(t, s.picture.Wires, 2)
	assert.Positive(t, s.born[scene.Spark])

	ready := flyUntil(plane.Ready, simtest.HandsOff)
	assert.InDelta(t, 0, ready[model.Hook]+ready[model.Throttle], 1e-6)
	s.born[scene.Mist] = 0
	assert.Greater(t, flyUntil(plane.Flying, simtest.Forward)[model.Throttle], float32(0.8))
	assert.Greater(t, s.born[scene.Mist], uint32(100), "steam")
}
