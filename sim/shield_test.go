package sim_test

import (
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

// siege is the player's tank before a robot that stands idle.
type siege struct {
	*simtest.Stage
	id   sim.UnitID
	kind *catalogue.Shield
}

func newSiege(weapon string, north int) siege {
	s := simtest.New(simtest.Plain, "bulwark").Armed(weapon)
	id := s.Enemy("colossus", 0, north, sim.NoDriver)
	return siege{s, id, s.Vehicle(s.State.Unit(id)).Shield}
}

func (s siege) robot() *sim.Unit { return s.State.Unit(s.id) }

func (s siege) charge() int32 { return s.robot().Shield.Charge(s.kind, s.State.Tick) }

func (s siege) lost() int32 { return int32(s.Vehicle(s.robot()).Health) - s.robot().Health }

func TestAShieldStopsShotsBeamsAndBlastsAtItsSurface(t *testing.T) {
	for _, weapon := range []string{"cannon", "tank-gun", "rockets", "beam"} {
		s := newSiege(weapon, 80)
		s.Shoot(10, pilot.FirePrimary, s.robot().Position)
		robot := s.robot()
		require.NotEmpty(t, s.All(sim.HitUnit), weapon)
		var on fixed.Vec3
		for _, hit := range s.All(sim.HitUnit) {
			on = s.kind.Sphered(robot.ToBody(hit.Position))
			assert.True(t, hit.Shielded, weapon)
			assert.InDelta(t, 1, simtest.Float(on.Length()), 0.01, weapon)
		}
		assert.Less(t, simtest.Float(robot.Shield.Ripples[0].From.Vec3().Sub(on).Length()), 0.02, "%s: it ripples from there", weapon)
		assert.Less(t, s.charge(), int32(s.kind.Strength), weapon)
		assert.Zero(t, s.lost(), weapon)
		assert.Zero(t, robot.Wounds[0], weapon)
	}
}

func TestAShieldSoaksItsStrengthAndFailsAndReturns(t *testing.T) {
	s := newSiege("cannon", 80)
	chest, firing := s.robot().Position.Add(fixed.Vec3{Y: fixed.Int(4)}), simtest.Pressing(simtest.HandsOff, pilot.FirePrimary)
	for s.Shielded(s.robot()) {
		require.Zero(t, s.lost())
		require.Less(t, s.State.Tick, sim.Tick(20*simtest.Second), "it never fails")
		s.Track(1, firing, chest)
	}
	round := int(s.Catalogue.Weapons[simtest.Weapon("cannon")].Damage)
	assert.InDelta(t, int(s.kind.Strength), round*len(s.All(sim.HitUnit)), float64(round))

	s.Track(simtest.Second, firing, chest)
	assert.Positive(t, s.robot().Wounds[0].Force, "shots now reach the robot")
	s.Hold(int(s.kind.Outage)-simtest.Second-1, simtest.HandsOff)
	assert.False(t, s.Shielded(s.robot()))
	s.Hold(1, simtest.HandsOff)
	assert.True(t, s.Shielded(s.robot()))
	assert.InDelta(t, int(s.kind.Strength)/3, s.charge(), 3)
	s.Hold(int(s.kind.Strength/s.kind.Recharge)*simtest.Second, simtest.HandsOff)
	assert.Equal(t, int32(s.kind.Strength), s.charge())
}

func TestAShieldIsNoHelpAgainstWhatIsInsideIt(t *testing.T) {
	s := newSiege("cannon", 6)
	s.Shoot(1, pilot.FirePrimary, s.robot().Position.Add(fixed.Vec3{Y: fixed.Int(4)}))
	assert.Positive(t, s.robot().Wounds[0].Force)
	assert.Equal(t, int32(s.kind.Strength), s.charge())
}

func TestAShieldRipplesTowardsWhatRunsIntoIt(t *testing.T) {
	s := simtest.FlyingAt(simtest.Plain, 14)
	id := s.Enemy("colossus", 0, 60, sim.NoDriver)
	for s.State.Unit(id).Shield.Ripples[0].Force == 0 {
		require.Less(t, s.State.Tick, sim.Tick(10*simtest.Second), "it never ripples")
		s.Hold(1, simtest.Forward)
	}
	assert.Greater(t, simtest.Float(s.State.Unit(id).Shield.Ripples[0].From.Vec3().Z), 0.3, "the helicopter came from the south")
}

func TestNoSegmentGetsIntoAShieldUnmet(t *testing.T) {
	shield := catalogue.Builtin().Vehicles[simtest.Vehicle("colossus")].Shield
	rapid.Check(t, func(t *rapid.T) {
		point := func(name string, reach fixed.Metres) fixed.Vec3 {
			n := rapid.Int64Range(-int64(reach), int64(reach))
			return fixed.Vec3{X: fixed.Num(n.Draw(t, name)), Y: fixed.Num(n.Draw(t, name)), Z: fixed.Num(n.Draw(t, name))}
		}
		from, to := point("from", fixed.Int(10_000)), point("to", fixed.Int(15))
		radius := func(p fixed.Vec3) float64 { return simtest.Float(shield.Sphered(p).Length()) }
		share, met := shield.Enter(from, to)
		if met {
			assert.InDelta(t, 1, radius(from.Lerp(to, share)), 1e-3)
		}
		assert.False(t, !met && radius(from) > 1.001 && radius(to) < 0.999, "it got in")
		assert.False(t, met && radius(from) < 0.999, "it was stopped on its way out")
	})
}
