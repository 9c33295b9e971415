package walker_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion/walker"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func lose(s *simtest.Stage, limbs ...catalogue.Limb) {
	for _, limb := range limbs {
		s.Me().Robot.Hurt(s.Vehicle(s.Me()).Robot, limb, math.MaxInt32)
	}
}

func TestShootingALimbTakesItOffAndLeavesAGap(t *testing.T) {
	for bone, point := range map[catalogue.Bone]fixed.Vec3{
		catalogue.LeftShin: {Y: -3 * fixed.One}, catalogue.RightForearm: {Z: -8 * fixed.One},
	} {
		s := simtest.New(simtest.Plain, "seraph")
		id := s.Enemy("colossus", 0, 120, sim.NoDriver)
		// With its torso twisted, its cannon lie across the line of fire, where no box of its hips is.
		s.State.Unit(id).Input = turned(pilot.Input{Buttons: pilot.Manual}, 90)
		s.Hold(simtest.Second, simtest.HandsOff)
		var at fixed.Vec3
		for tick := 0; tick < 30*simtest.Second && len(s.All(sim.Severed)) == 0; tick++ {
			pose := poseOf(s, s.State.Unit(id))
			at = pose[bone].ToWorld(point)
			s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary), at)
		}
		target := s.State.Unit(id)
		require.Equal(t, walker.Limbs(1<<bone.Limb()), target.Robot.Lost)
		assert.EqualValues(t, bone.Limb(), s.All(sim.Severed)[0].Ordinal)
		assert.Greater(t, target.Health, int32(s.Vehicle(target).Health)*3/4, "the limb takes most of it")
		assert.Zero(t, target.Robot.Soundness(s.Vehicle(target).Robot, bone.Limb()))
		_, hit := target.Robot.Enter(&target.Body, s.Vehicle(target), at, at.Add(fixed.Vec3{Z: fixed.Int(20)}))
		assert.False(t, hit)
	}
}

func TestALostArmTakesItsWeaponInBothForms(t *testing.T) {
	s := simtest.New(simtest.Plain, "colossus")
	lose(s, catalogue.RightArm)
	for range 2 {
		s.Events = nil
		s.Hold(2*simtest.Second, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary))
		require.NotEmpty(t, s.All(sim.Fired))
		for _, shot := range s.All(sim.Fired) {
			assert.Less(t, simtest.Float(s.Me().ToBody(shot.Position).X), -3.0)
		}
		s.Hold(2*simtest.Second, simtest.Pressing(simtest.HandsOff, pilot.Act))
	}
}

func TestOnOneLegItHopsAndOnNoneItCrawls(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := simtest.New(simtest.Plain, key)
		walk := simtest.Float(s.Vehicle(s.Me()).Robot.WalkSpeed)
		everything := pilot.Input{Forward: pilot.FullAxis, Up: pilot.FullAxis, Buttons: pilot.Boost | pilot.Act}
		lose(s, catalogue.LeftLeg)
		_, highest := s.Altitudes(5*simtest.Second, everything)
		assert.InDelta(t, 0.4*walk, groundSpeed(s), 0.1)
		assert.InDelta(t, 2.5, highest, 1.5, "it hops, but cannot leap")
		assert.False(t, folded(s))

		lose(s, catalogue.RightLeg)
		s.Hold(4*simtest.Second, simtest.Pressing(everything, pilot.FirePrimary))
		assert.Less(t, simtest.Float(s.Me().Position.Y), simtest.PlainHeight+2.0)
		assert.InDelta(t, 2.5, groundSpeed(s), 0.5)
		assert.NotEmpty(t, s.All(sim.Fired))

		lose(s, catalogue.LeftArm, catalogue.RightArm)
		s.Hold(simtest.Second, everything)
		assert.Less(t, groundSpeed(s), 0.01)
	})
}
