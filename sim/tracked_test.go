package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/worldtest"
)

// mainGunsThatFire lists the slots that answer the primary trigger, with the aim on a point of the ground.
func mainGunsThatFire(key string, east, north int) (slots []int) {
	s := simtest.New(simtest.Plain, key)
	s.Shoot(second, pilot.FirePrimary, s.Me().Position.Add(worldtest.At(east, 0, north)))
	for slot, mount := range s.Me().Mounts {
		if mount.Fired != 0 {
			slots = append(slots, slot)
		}
	}
	return slots
}

func TestACasemateAndSponsonsFireOnlyWithinTheirArcs(t *testing.T) {
	assert.Equal(t, []int{0}, mainGunsThatFire("adder", 20, 100))
	assert.Empty(t, mainGunsThatFire("adder", 60, 100))

	assert.Equal(t, []int{0, 1}, mainGunsThatFire("grandsire", 0, 100))
	assert.Equal(t, []int{0}, mainGunsThatFire("grandsire", 100, 0))
	assert.Equal(t, []int{1}, mainGunsThatFire("grandsire", -100, 0))
	assert.Empty(t, mainGunsThatFire("grandsire", 0, -100))
}

func TestTheAdderAndTheSalamanderAreOpenedOnlyFromTheirWeakSides(t *testing.T) {
	harm := func(key string, yaw int) int32 {
		s := simtest.New(simtest.Plain, "jackal")
		tank := facing(s, key, 60, yaw)
		s.Shoot(second/2, pilot.FirePrimary, s.HullOf(tank).Sub(fixed.Vec3{Y: fixed.Half}))
		assert.NotEmpty(t, s.All(sim.HitUnit), key)
		return lost(s, tank)
	}
	assert.Greater(t, harm("adder", 90), 10*harm("adder", 180))
	assert.Greater(t, harm("salamander", 0), 4*harm("salamander", 180))
}
