package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func TestARoundHitsATailThatIsGoneByTheEndOfTheTick(t *testing.T) {
	s := simtest.Placed(simtest.Plain, sim.Placement{Vehicle: simtest.Vehicle("shrike"), Height: fixed.Int(500)})
	jet := s.Me()
	jet.Velocity = fixed.Vec3{Z: fixed.Int(-240)} // 4 m a tick
	tail := slices.MaxFunc(s.Vehicle(jet).HitBoxes, func(a, b catalogue.Box) int { return int(a.Max.Z - b.Max.Z) })
	s.State.Bullets = append(s.State.Bullets, sim.Bullet{
		ID: 1, Launch: s.State.Tick, Weapon: simtest.Weapon("cannon"), Team: sim.Red,
		Origin:   jet.ToWorld(fixed.Vec3{X: tail.Min.X - fixed.Half, Y: (tail.Min.Y + tail.Max.Y) / 2, Z: tail.Max.Z - fixed.Half}),
		Velocity: fixed.Vec3{X: fixed.Int(900)},
	})
	s.Hold(1, simtest.HandsOff)
	assert.Len(t, s.All(sim.HitUnit), 1)
}

func TestARidgeTakesTheReticleAndTheRoundsBeforeATankCloseBehindIt(t *testing.T) {
	s := simtest.New(simtest.Wall(100, 101, 100), "kestrel")
	tank := s.Enemy("bulwark", 0, 108, sim.NoDriver)
	s.Shoot(second/2, pilot.FirePrimary, s.HullOf(tank))
	require.NotEmpty(t, s.All(sim.HitGround))
	assert.Empty(t, s.All(sim.HitUnit))
	assert.Equal(t, sim.NoUnit, s.Me().Aim.Unit)
}
