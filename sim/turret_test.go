package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

var firing = simtest.Pressing(simtest.HandsOff, pilot.FirePrimary)

func degrees(n int) fixed.Angle { return fixed.Radians(fixed.Int(n)) }

func apart(a, b fixed.Vec3) float64 { return simtest.Float(a.Sub(b).Length()) }

// washboard is ground that rises and falls by a metre in every twelve.
var washboard = simtest.Profile(func(north int) int {
	if north > 150 {
		return simtest.PlainHeight
	}
	return simtest.PlainHeight + north/6&1
})

// remounted gives the player's vehicle mounts of its own for a test to change.
func remounted(s *simtest.Stage) []catalogue.Mount {
	mounts := slices.Clone(s.Vehicle(s.Me()).Mounts)
	s.Armed()
	s.Vehicle(s.Me()).Mounts = mounts
	return mounts
}

func TestATurretHoldsItsLineOverRoughGroundHoweverSlowlyItSlews(t *testing.T) {
	s := simtest.New(washboard, "bulwark")
	gun := &remounted(s)[catalogue.Primary]
	slow := *gun.Turret
	slow.SlewRate, gun.Turret = catalogue.Degrees(degrees(4)), &slow
	weaving := pilot.Input{Forward: pilot.FullAxis, Right: 40}.Aimed(0, degrees(8))
	s.Hold(4*second, simtest.HandsOff.Aimed(0, degrees(8)))
	_, line := s.Me().Muzzle(s.Vehicle(s.Me()), catalogue.Primary)
	var pitched float64
	for range 3 * second {
		s.Hold(1, weaving)
		_, barrel := s.Me().Muzzle(s.Vehicle(s.Me()), catalogue.Primary)
		require.Less(t, apart(barrel, line), 0.04, "radians; most of that is for the tank's own speed")
		pitched = max(pitched, simtest.Degrees(s.Me().Attitude.Pitch().Abs()))
	}
	assert.Greater(t, pitched, 4.0)
	assert.Greater(t, simtest.Degrees(s.Me().Attitude.Yaw().Abs()), 30.0)
}

func TestShotsGoToTheReticleWithinHalfASecondOfAStep(t *testing.T) {
	for _, key := range []string{"bulwark", "jackal", "kestrel"} {
		s := simtest.New(simtest.Plain, key)
		tank := s.Enemy("bulwark", 150, 260, sim.NoDriver) // 30 degrees to the right
		s.Hold(second, simtest.HandsOff)
		s.Track(second/2-1, simtest.HandsOff, s.HullOf(tank))
		s.Track(1, firing, s.HullOf(tank))
		s.Hold(second, simtest.HandsOff)
		assert.Len(t, s.All(sim.HitUnit), 1, key)
	}
}

func TestATurretKeepsToItsArcAndHoldsFireUntilItBears(t *testing.T) {
	s := simtest.New(simtest.Ocean{}, "halberd")
	const aft = 1
	turret := s.Vehicle(s.Me()).Mounts[aft].Turret
	require.InDelta(t, 180, simtest.Degrees(s.Me().Mounts[aft].Yaw.Abs()), 0.01)
	s.Hold(4*second, firing)
	assert.Positive(t, s.Me().Mounts[catalogue.Primary].Fired)
	assert.Zero(t, s.Me().Mounts[aft].Fired, "it cannot bear over the bow")
	for _, yaw := range []int{50, -50} {
		began := s.State.Tick
		for range 5 * second {
			s.Hold(1, firing.Aimed(s.Me().Attitude.Yaw()+degrees(yaw), degrees(2)))
			require.LessOrEqual(t, fixed.WrapAngle(s.Me().Mounts[aft].Yaw-turret.Rest.Radians()).Abs(), turret.Arc.Radians()+16)
		}
		assert.Greater(t, s.Me().Mounts[aft].Fired, began)
	}
}

func TestBarrelsFireInTurnOrTogetherAndACoaxialGunRidesAlong(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark")
	mounts := remounted(s)
	tip := mounts[0].Muzzles[0]
	mounts[0].Muzzles, mounts[0].Salvo = []fixed.Vec3{tip.Add(fixed.Vec3{X: -fixed.One}), tip.Add(fixed.Vec3{X: fixed.One})}, true
	mounts[1].Turret, mounts[1].Carrier, mounts[1].Cone, mounts[1].Muzzles = nil, 0, catalogue.Degrees(degrees(4)), []fixed.Vec3{tip}
	tank := s.Enemy("bulwark", 200, 0, sim.NoDriver)
	s.Shoot(1, pilot.FirePrimary|pilot.FireSecondary, s.HullOf(tank))
	shots := s.All(sim.Fired)
	require.Len(t, shots, 3)
	assert.InDelta(t, 2, simtest.Float(shots[1].Position.Z-shots[0].Position.Z), 0.05, "facing east, the right barrel is to the south")
	assert.InDelta(t, simtest.Float(-tip.Z), simtest.Float(shots[2].Position.X), 0.3)
	assert.Len(t, s.All(sim.HitUnit), 3)
}

func TestABigGunKicksByTheVehiclesMass(t *testing.T) {
	kick := func(key string) (back, noseUp float64) {
		s := simtest.New(simtest.Plain, key).Armed("tank-gun")
		s.Hold(second, simtest.HandsOff)
		s.Hold(1, firing)
		return simtest.Float(s.Me().Velocity.Z), simtest.Float(s.Me().Spin.X)
	}
	heavy, noseUp := kick("bulwark")
	light, _ := kick("jackal")
	assert.InDelta(t, 70.0/55, heavy, 0.1)
	assert.Positive(t, noseUp)
	assert.Greater(t, light, 3*heavy)
}

func TestTheSightShowsWhereTheShotLands(t *testing.T) {
	for _, c := range []struct {
		key            string
		slot           int
		lowest, lifted int // degrees of aim
	}{{"bulwark", 0, -3, 0}, {"tremor", 0, -2, 3}, {"kestrel", 1, -30, -4}, {"shrike", 1, -5, 10}} {
		s := simtest.New(washboard, c.key)
		s.Enemy("bulwark", 0, 200, sim.NoDriver)
		spec := remounted(s)[c.slot]
		s.Catalogue.Weapons = slices.Clone(s.Catalogue.Weapons)
		s.Catalogue.Weapons[spec.Weapon].Spread, s.Catalogue.Weapons[spec.Weapon].Recoil = 0, 0
		var start, before sim.State
		start.CopyFrom(&s.State)
		shown := 0
		rapid.Check(t, func(t *rapid.T) {
			s.Restore(&start)
			in := simtest.Forward.Aimed(degrees(rapid.IntRange(-20, 20).Draw(t, "yaw")), degrees(rapid.IntRange(c.lowest, c.lifted).Draw(t, "pitch")))
			s.Hold(rapid.IntRange(50, 130).Draw(t, "ticks"), in)
			// The same tick is played twice: once to look, and once to fire.
			before.CopyFrom(&s.State)
			s.Hold(1, in)
			want, lands := s.State.Impact(s.Land, s.Catalogue, s.Me(), c.slot)
			if !lands || s.Me().Mounts[c.slot].Masked {
				return
			}
			s.Restore(&before)
			s.Events = nil
			s.Hold(1, simtest.Pressing(in, spec.Button))
			fired := s.State.Tick
			for len(s.State.Bullets) > 0 {
				s.Hold(1, simtest.HandsOff)
			}
			hit := slices.Concat(s.All(sim.HitGround), s.All(sim.HitUnit))[0]
			require.Less(t, apart(want.Point, hit.Position), 1.0)
			require.Equal(t, want.Unit, hit.Victim)
			require.InDelta(t, simtest.Float((hit.Tick - fired).Seconds()), simtest.Float(want.Flight), 0.02)
			shown++
		})
		assert.Greater(t, shown, 30, c.key)
	}
}

func TestArtilleryLobsOverARidgeToTheGroundBehindIt(t *testing.T) {
	s := simtest.New(simtest.Wall(300, 340, 60), "tremor")
	var last float64
	for _, pitch := range []int{13, 16} { // the crest is 10.5 degrees up
		over := simtest.HandsOff.Aimed(0, degrees(pitch))
		s.Events = nil
		s.Hold(2*second, over)
		aim := s.Me().Aim
		require.True(t, aim.Beyond)
		assert.Greater(t, -simtest.Float(aim.Point.Z), max(400, last+100))
		last = -simtest.Float(aim.Point.Z)
		s.Hold(1, simtest.Pressing(over, pilot.FirePrimary))
		s.Hold(15*second, over)
		require.Len(t, s.All(sim.HitGround), 1)
		assert.Less(t, apart(s.All(sim.HitGround)[0].Position, aim.Point), 4.0)
	}
}

func TestArtilleryFiresFlatWhenNothingIsInTheWay(t *testing.T) {
	s := simtest.New(simtest.Plain, "tremor")
	tank := s.Enemy("bulwark", 0, 200, sim.NoDriver)
	s.Shoot(1, pilot.FirePrimary, s.HullOf(tank))
	assert.False(t, s.State.Unit(tank).Alive())
}
