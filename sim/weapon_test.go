package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
)

func pressing(in sim.Input, buttons sim.Buttons) sim.Input {
	in.Buttons |= buttons
	return in
}

func plainAt(east, north int) fixed.Vec3 {
	return fixed.Vec3{X: fixed.Int(east), Y: fixed.Int(plainHeight), Z: fixed.Int(-north)}
}

func TestShotsHitTheTankUnderTheReticle(t *testing.T) {
	for _, c := range []struct {
		name, key string
		moving    sim.Input
		trigger   sim.Buttons
		north     int
	}{
		{"cannon, hovering", "kestrel", handsOff, sim.FirePrimary, 500},
		{"cannon, close below", "kestrel", handsOff, sim.FirePrimary, 25},
		{"cannon, strafing", "kestrel", strafing, sim.FirePrimary, 400},
		{"cannon, charging", "kestrel", boosted, sim.FirePrimary, 500},
		{"rocket, hovering", "kestrel", handsOff, sim.FireSecondary, 500},
		{"rocket, strafing", "kestrel", strafing, sim.FireSecondary, 400},
		{"jet's cannon", "shrike", handsOff, sim.FirePrimary, 900},
		{"tank, driving", "bulwark", forward, sim.FirePrimary, 600},
	} {
		s := newStage(plain, c.key)
		tank := s.enemy("bulwark", 10, c.north, sim.NoDriver)
		target := s.hullOf(tank)
		s.track(2*second, c.moving, target)
		require.Equal(t, tank, s.me().Aim.Unit, c.name)
		assert.InDelta(t, float(target.Sub(s.SightPoint(s.me())).Length()), float(s.me().Aim.Range), 4, c.name)

		s.track(second/2, pressing(c.moving, c.trigger), target)
		s.hold(3*second, handsOff)
		require.NotEmpty(t, s.all(sim.Fired), c.name)
		assert.Len(t, s.all(sim.HitUnit), len(s.all(sim.Fired)), c.name)
	}
}

func TestShotsLeadAMovingUnitUnderTheReticle(t *testing.T) {
	s := newStage(plain, "kestrel")
	s.AddPlayer(sim.Placement{Vehicle: vehicle("bulwark"), Team: sim.Red, Z: fixed.Int(-400), Yaw: fixed.HalfPi})
	tank := s.State.Players[1].Unit
	for tick := range 5 * second {
		in := handsOff.AimedAlong(s.hullOf(tank).Sub(s.SightPoint(s.me())))
		if tick == 3*second {
			in.Buttons = sim.FireSecondary
		}
		s.events = append(s.events, s.Step([]sim.Control{{Input: in}, {Input: forward}})...)
	}
	require.Len(t, s.all(sim.HitUnit), 1)
	assert.Equal(t, tank, s.all(sim.HitUnit)[0].Victim)
}

func TestARocketDigsWhereTheReticleIsEvenFarFromTheOrigin(t *testing.T) {
	const far = 1_000_000
	s := &stage{Game: sim.New(plain, 1)}
	s.AddPlayer(sim.Placement{Vehicle: vehicle("kestrel"), X: fixed.Int(far), Z: fixed.Int(-far)})
	target := plainAt(far, far+100)
	s.track(second, handsOff, target)
	assert.True(t, s.me().Aim.Hit)
	s.track(1, pressing(handsOff, sim.FireSecondary), target)
	s.hold(second, handsOff)
	require.Len(t, s.all(sim.HitGround), 1)
	assert.InDelta(t, 0, float(s.all(sim.HitGround)[0].Position.Sub(target).Length()), 1)
	assert.InDelta(t, plainHeight-1.8, float(s.Land.Height(target.X, target.Z)), 0.3)
	assert.Equal(t, s.Land.Mark(), s.State.Land)
	assert.False(t, s.me().Aim.Hit, "the level sight line meets nothing")
}

func TestRocketsAlternatePodsRunOutAndReload(t *testing.T) {
	s := newStage(plain, "kestrel")
	s.hold(6*second, pressing(handsOff, sim.FirePrimary|sim.FireSecondary))
	assert.Len(t, s.all(sim.Fired), 6*12+14)
	pod := 2.1
	for _, shot := range s.all(sim.Fired) {
		if shot.Weapon.Key == "rockets" {
			pod = -pod
			assert.InDelta(t, pod, float(shot.Position.X), 0.01)
		}
	}
	assert.Zero(t, s.me().Mounts[1].Rounds)
	s.hold(second, handsOff)
	assert.EqualValues(t, 14, s.me().Mounts[1].Rounds)
}

func TestRocketsLeaveWithinTheirCone(t *testing.T) {
	s := newStage(plain, "kestrel")
	s.hold(1, pressing(handsOff, sim.FireSecondary).Aimed(0, -fixed.HalfPi))
	assert.InDelta(t, -55, degrees(s.all(sim.Fired)[0].Direction.Pitch()), 0.2)
}

func TestATankTakesTwelveRoundsOrTwoRocketsAndLeavesAWreck(t *testing.T) {
	for trigger, want := range map[sim.Buttons]int{sim.FirePrimary: 12, sim.FireSecondary: 2} {
		s := newStage(plain, "kestrel")
		tank := s.enemy("bulwark", 0, 150, sim.NoDriver)
		s.track(second, handsOff, s.hullOf(tank))
		for s.State.Unit(tank).Alive() && s.State.Tick < 5*second {
			s.track(1, pressing(handsOff, trigger), s.hullOf(tank))
		}
		assert.Len(t, s.all(sim.HitUnit), want)
		require.Len(t, s.all(sim.Destroyed), 1)
		kill := s.all(sim.Destroyed)[0]
		assert.Equal(t, []sim.UnitID{s.me().ID, tank}, []sim.UnitID{kill.Shooter, kill.Victim})
		assert.EqualValues(t, 1, s.State.Players[0].Kills)

		s.Land.Dig(world.Crater{Z: fixed.Int(-150), Radius: fixed.Int(10), Depth: fixed.Int(4)})
		s.hold(60*second, handsOff)
		assert.Less(t, float(s.State.Unit(tank).Position.Y), plainHeight-2.0, "the wreck settles")
		s.hold(31*second, handsOff)
		assert.Nil(t, s.State.Unit(tank))
	}
}

func TestBlastFallsOffAndSparesFriends(t *testing.T) {
	s := newStage(plain, "kestrel")
	near, far, beyond := s.enemy("bulwark", 5, 60, sim.NoDriver), s.enemy("bulwark", 10, 60, sim.NoDriver), s.enemy("bulwark", 15, 60, sim.NoDriver)
	friend := s.AddUnit(sim.Placement{Vehicle: vehicle("bulwark"), X: fixed.Int(-5), Z: fixed.Int(-60)})
	s.track(1, pressing(handsOff, sim.FireSecondary), plainAt(0, 60))
	s.hold(second, handsOff)
	lost := func(id sim.UnitID) int32 { return 240 - s.State.Unit(id).Health }
	assert.InDelta(t, 73, lost(near), 3)
	assert.InDelta(t, 32, lost(far), 3)
	assert.Zero(t, lost(beyond))
	assert.Zero(t, lost(friend))
	assert.Equal(t, lost(near)+lost(far), s.all(sim.HitGround)[0].Damage)
}

func TestABombFallsFromTheJetAndDigsDeep(t *testing.T) {
	s := newStage(plain, "shrike")
	s.hold(1, pressing(handsOff, sim.FireSecondary))
	bomb := s.State.Bullets[0]
	s.hold(8*second, handsOff)
	require.Len(t, s.all(sim.HitGround), 1)
	hit := s.all(sim.HitGround)[0]
	assert.InDelta(t, plainHeight-3.5, float(s.Land.Height(hit.Position.X, hit.Position.Z)), 0.2)
	assert.Greater(t, bomb.PositionAt(hit.Tick-1, s.Catalogue).Y, hit.Position.Y)
	assert.Less(t, bomb.PositionAt(hit.Tick, s.Catalogue).Y, hit.Position.Y)
}

// A cannon round covers 13 m in a tick, and these are far thinner.
func TestNoRoundTunnels(t *testing.T) {
	s := newStage(wall(300, 301, 200), "kestrel")
	var start sim.State
	start.CopyFrom(&s.State)
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(&start)
		s.events = nil
		s.me().Position.Z = fixed.Ratio(rapid.IntRange(0, 1400).Draw(t, "centimetres"), 100)
		want := sim.HitGround
		if rapid.Bool().Draw(t, "tail boom in the way") {
			want = sim.HitUnit
			s.AddUnit(sim.Placement{
				Vehicle: vehicle("kestrel"), Team: sim.Red,
				X: fixed.Int(6), Z: fixed.Int(-100), Height: fixed.Int(35), Yaw: fixed.HalfPi,
			})
		}
		s.hold(2, handsOff)
		s.hold(1, pressing(handsOff, sim.FirePrimary))
		s.hold(second/2, handsOff)
		require.Len(t, s.all(want), 1)
		require.Greater(t, float(s.all(want)[0].Position.Z), -300.5)
	})
}
