package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/worldtest"
)

func TestAUnitKeepsItsLastSixHitsWhereTheyLanded(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark").Armed("rifle")
	id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, Z: fixed.Int(-30), Yaw: fixed.One})
	for east := range 8 {
		s.Shoot(1, pilot.FirePrimary, s.HullOf(id).Add(fixed.Vec3{X: fixed.Ratio(east-4, 3)}))
	}
	hits, tank := s.All(sim.HitUnit), s.State.Unit(id)
	require.Len(t, hits, 8)
	slices.Reverse(hits)
	for i, w := range tank.Wounds {
		assert.Equal(t, hits[i].Tick, w.Tick)
		assert.Less(t, simtest.Float(tank.ToWorld(w.At.Vec3()).Sub(hits[i].Position).Length()), 0.03)
		assert.Less(t, simtest.Float(tank.Attitude.Rotate(w.Along.Vec3()).Sub(hits[i].Direction).Length()), 0.02)
	}
}

func TestAWoundTellsWhatMadeIt(t *testing.T) {
	for weapon, c := range map[string]struct {
		at   fixed.Vec3
		want sim.Mark
	}{
		"rifle":    {worldtest.At(0, 1, 40), sim.Glanced},
		"tank-gun": {worldtest.At(0, 1, 40), sim.Pierced},
		"rockets":  {worldtest.At(7, 0, 38), sim.Scorched},
	} {
		s := simtest.New(simtest.Plain, "bulwark").Armed(weapon)
		id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, Z: fixed.Int(-40), Yaw: fixed.HalfPi})
		s.Shoot(1, pilot.FirePrimary, c.at)
		wounds := s.State.Unit(id).Wounds
		assert.Positive(t, wounds[0].Force, weapon)
		assert.Equal(t, c.want, wounds[0].Mark, weapon)
		assert.Zero(t, wounds[1], "one shot of the %s is one wound", weapon)
	}
}
