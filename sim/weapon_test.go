package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func plainAt(east, north int) fixed.Vec3 {
	return fixed.Vec3{X: fixed.Int(east), Y: fixed.Int(simtest.PlainHeight), Z: fixed.Int(-north)}
}

func TestShotsHitTheTankUnderTheReticle(t *testing.T) {
	for _, c := range []struct {
		name, key string
		moving    pilot.Input
		trigger   pilot.Buttons
		north     int
	}{
		{"cannon, hovering", "kestrel", simtest.HandsOff, pilot.FirePrimary, 500},
		{"cannon, close below", "kestrel", simtest.HandsOff, pilot.FirePrimary, 25},
		{"cannon, strafing", "kestrel", simtest.Strafing, pilot.FirePrimary, 400},
		{"cannon, charging", "kestrel", simtest.Boosted, pilot.FirePrimary, 500},
		{"rocket, hovering", "kestrel", simtest.HandsOff, pilot.FireSecondary, 500},
		{"rocket, strafing", "kestrel", simtest.Strafing, pilot.FireSecondary, 400},
		{"jet's cannon", "shrike", simtest.HandsOff, pilot.FirePrimary, 900},
		{"tank, driving", "bulwark", simtest.Forward, pilot.FirePrimary, 600},
	} {
		s := simtest.New(simtest.Plain, c.key)
		tank := s.Enemy("bulwark", 10, c.north, sim.NoDriver)
		target := s.HullOf(tank)
		s.Track(2*second, c.moving, target)
		require.Equal(t, tank, s.Me().Aim.Unit, c.name)
		assert.InDelta(t, simtest.Float(target.Sub(s.SightPoint(s.Me())).Length()), simtest.Float(s.Me().Aim.Range), 4, c.name)

		s.Track(second/2, simtest.Pressing(c.moving, c.trigger), target)
		s.Hold(3*second, simtest.HandsOff)
		require.NotEmpty(t, s.All(sim.Fired), c.name)
		assert.Len(t, s.All(sim.HitUnit), len(s.All(sim.Fired)), c.name)
	}
}

func TestShotsLeadAMovingUnitUnderTheReticle(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel")
	s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, Z: fixed.Int(-400), Yaw: fixed.HalfPi})
	tank := s.State.Players[1].Unit
	for tick := range 5 * second {
		in := simtest.HandsOff.AimedAlong(s.HullOf(tank).Sub(s.SightPoint(s.Me())))
		if tick == 3*second {
			in.Buttons = pilot.FireSecondary
		}
		s.Events = append(s.Events, s.Step([]sim.Control{{Input: in}, {Input: simtest.Forward}})...)
	}
	require.Len(t, s.All(sim.HitUnit), 1)
	assert.Equal(t, tank, s.All(sim.HitUnit)[0].Victim)
}

func TestARocketDigsWhereTheReticleIsEvenFarFromTheOrigin(t *testing.T) {
	const far = 1_000_000
	s := &simtest.Stage{Game: sim.New(simtest.Plain, 1)}
	s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), X: fixed.Int(far), Z: fixed.Int(-far)})
	target := plainAt(far, far+100)
	s.Track(second, simtest.HandsOff, target)
	assert.True(t, s.Me().Aim.Hit)
	s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FireSecondary), target)
	s.Hold(second, simtest.HandsOff)
	require.Len(t, s.All(sim.HitGround), 1)
	assert.InDelta(t, 0, simtest.Float(s.All(sim.HitGround)[0].Position.Sub(target).Length()), 1)
	assert.InDelta(t, simtest.PlainHeight-1.8, simtest.Float(s.Land.Height(target.X, target.Z)), 0.3)
	assert.Equal(t, s.Land.Mark(), s.State.Land)
	assert.False(t, s.Me().Aim.Hit, "the level sight line meets nothing")
}

func TestRocketsAlternatePodsRunOutAndReload(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel")
	s.Hold(6*second, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary|pilot.FireSecondary))
	assert.Len(t, s.All(sim.Fired), 6*12+14)
	pod := 1.95
	for _, shot := range s.All(sim.Fired) {
		if shot.Weapon.Key == "rockets" {
			pod = -pod
			assert.InDelta(t, pod, simtest.Float(shot.Position.X), 0.01)
		}
	}
	assert.Zero(t, s.Me().Mounts[1].Rounds)
	s.Hold(second, simtest.HandsOff)
	assert.EqualValues(t, 14, s.Me().Mounts[1].Rounds)
}

func TestRocketsLeaveWithinTheirCone(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel")
	s.Hold(1, simtest.Pressing(simtest.HandsOff, pilot.FireSecondary).Aimed(0, -fixed.HalfPi))
	assert.InDelta(t, -55, simtest.Degrees(s.All(sim.Fired)[0].Direction.Pitch()), 0.2)
}

func TestATankTakesFourteenRoundsFromBehindOrTwoRocketsAndLeavesAWreck(t *testing.T) {
	for trigger, want := range map[pilot.Buttons]int{pilot.FirePrimary: 14, pilot.FireSecondary: 2} {
		s := simtest.New(simtest.Plain, "kestrel")
		tank := s.Enemy("bulwark", 0, 150, sim.NoDriver)
		s.Track(second, simtest.HandsOff, s.HullOf(tank))
		for s.State.Unit(tank).Alive() && s.State.Tick < 5*second {
			s.Track(1, simtest.Pressing(simtest.HandsOff, trigger), s.HullOf(tank))
		}
		assert.Len(t, s.All(sim.HitUnit), want)
		require.Len(t, s.All(sim.Destroyed), 1)
		kill := s.All(sim.Destroyed)[0]
		assert.Equal(t, []sim.UnitID{s.Me().ID, tank}, []sim.UnitID{kill.Shooter, kill.Victim})
		assert.EqualValues(t, 1, s.State.Players[0].Kills)

		s.Land.Dig(world.Crater{Z: fixed.Int(-150), Radius: fixed.Int(10), Depth: fixed.Int(4)})
		s.Hold(60*second, simtest.HandsOff)
		assert.Less(t, simtest.Float(s.State.Unit(tank).Position.Y), simtest.PlainHeight-2.0, "the wreck settles")
		s.Hold(31*second, simtest.HandsOff)
		assert.Nil(t, s.State.Unit(tank))
	}
}

func TestBlastFallsOffAndSparesFriends(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel")
	near, far, beyond := s.Enemy("bulwark", 5, 60, sim.NoDriver), s.Enemy("bulwark", 10, 60, sim.NoDriver), s.Enemy("bulwark", 15, 60, sim.NoDriver)
	friend := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), X: fixed.Int(-5), Z: fixed.Int(-60)})
	s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FireSecondary), plainAt(0, 60))
	s.Hold(second, simtest.HandsOff)
	lost := func(id sim.UnitID) int32 { return 240 - s.State.Unit(id).Health }
	assert.InDelta(t, 73, lost(near), 3)
	assert.InDelta(t, 32, lost(far), 3)
	assert.Zero(t, lost(beyond))
	assert.Zero(t, lost(friend))
	assert.Equal(t, lost(near)+lost(far), s.All(sim.HitGround)[0].Damage)
}

func TestABombFallsFromTheJetAndDigsDeep(t *testing.T) {
	s := simtest.New(simtest.Plain, "shrike")
	s.Hold(1, simtest.Pressing(simtest.HandsOff, pilot.FireSecondary))
	bomb := s.State.Bullets[0]
	s.Hold(8*second, simtest.HandsOff)
	require.Len(t, s.All(sim.HitGround), 1)
	hit := s.All(sim.HitGround)[0]
	assert.InDelta(t, simtest.PlainHeight-3.5, simtest.Float(s.Land.Height(hit.Position.X, hit.Position.Z)), 0.2)
	assert.Greater(t, bomb.PositionAt(hit.Tick-1, s.Catalogue).Y, hit.Position.Y)
	assert.Less(t, bomb.PositionAt(hit.Tick, s.Catalogue).Y, hit.Position.Y)
}

// A cannon round covers 13 m in a tick, and these are far thinner.
func TestNoRoundTunnels(t *testing.T) {
	s := simtest.New(simtest.Wall(300, 301, 200), "kestrel")
	var start sim.State
	start.CopyFrom(&s.State)
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(&start)
		s.Events = nil
		s.Me().Position.Z = fixed.Ratio(rapid.IntRange(0, 1400).Draw(t, "centimetres"), 100)
		want := sim.HitGround
		if rapid.Bool().Draw(t, "tail boom in the way") {
			want = sim.HitUnit
			s.AddUnit(sim.Placement{
				Vehicle: simtest.Vehicle("kestrel"), Team: sim.Red,
				X: fixed.Int(6), Z: fixed.Int(-100), Height: fixed.Int(35), Yaw: fixed.HalfPi,
			})
		}
		s.Hold(2, simtest.HandsOff)
		s.Hold(1, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary))
		s.Hold(second/2, simtest.HandsOff)
		require.Len(t, s.All(want), 1)
		require.Greater(t, simtest.Float(s.All(want)[0].Position.Z), -300.5)
	})
}
