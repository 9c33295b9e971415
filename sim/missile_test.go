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
	"voxelstrike/world/worldtest"
)

// duel is a stage with a second player, on the other side.
type duel struct {
	*simtest.Stage
	theirs pilot.Input
}

func newDuel(s *simtest.Stage, key string, north, yaw int) *duel {
	s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Red, Z: fixed.Int(-north), Yaw: degrees(yaw)})
	return &duel{s, simtest.Forward.Aimed(degrees(yaw), 0)}
}

func (d *duel) them() *sim.Unit { return d.State.Unit(d.State.Players[1].Unit) }

// follow keeps the reticle two degrees above them.
func (d *duel) follow(ticks int, buttons pilot.Buttons) {
	for range ticks {
		line := d.them().Position.Sub(d.SightPoint(d.Me()))
		mine := pilot.Input{Buttons: buttons}.Aimed(line.Yaw(), line.Pitch()+degrees(2))
		d.Events = append(d.Events, d.Step([]sim.Control{{Input: mine}, {Input: d.theirs}})...)
	}
}

func (d *duel) await() {
	for d.State.Hunter(d.them()) != nil {
		d.follow(1, 0)
	}
}

func TestALockBuildsNearTheReticleWarnsItsTargetAndIsLostWithIt(t *testing.T) {
	d := newDuel(simtest.New(simtest.Plain, "kestrel").Armed("missile"), "bulwark", 600, 90)
	d.follow(second/3, 0)
	assert.InDelta(t, 0.5, simtest.Float(d.Me().Lock.Share()), 0.1)
	assert.Equal(t, sim.Unthreatened, d.State.Threat(d.them()))
	d.follow(second/2, 0)
	assert.True(t, d.Me().Lock.Locked())
	assert.Equal(t, sim.LockedOn, d.State.Threat(d.them()))
	d.follow(3, pilot.FirePrimary)
	d.Hold(second/4, simtest.HandsOff.Aimed(degrees(30), 0))
	assert.Zero(t, d.Me().Lock)
	assert.Equal(t, sim.Incoming, d.State.Threat(d.them()))
	d.await()
	assert.False(t, d.them().Alive())
}

func TestNothingLocksThroughARidgeOrOnTheWrongPrey(t *testing.T) {
	for _, d := range []*duel{
		newDuel(simtest.New(simtest.Wall(300, 320, 60), "kestrel").Armed("missile"), "bulwark", 600, 90),
		newDuel(simtest.New(simtest.Plain, "kestrel").Armed("seeker"), "bulwark", 600, 90),
		newDuel(simtest.New(simtest.Plain, "kestrel").Armed("missile"), "gnat", 600, 90),
	} {
		d.follow(second, 0)
		assert.Zero(t, d.Me().Lock)
	}
}

func TestALockedMissileMeetsItsPreyOnAnyCourseFromAnyLauncher(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s *simtest.Stage
		prey, button := rapid.SampledFrom([]string{"jackal", "gnat", "petrel"}).Draw(t, "prey"), pilot.FirePrimary
		switch {
		case prey == "jackal":
			s = simtest.New(simtest.Plain, "bulwark").Armed("missile")
		case rapid.Bool().Draw(t, "straight up from a ship"):
			s, button = simtest.New(simtest.Ocean{}, "halberd"), pilot.FireSecondary
		default:
			s = simtest.New(simtest.Plain, "bulwark").Armed("seeker")
		}
		d := newDuel(s, prey, rapid.IntRange(600, 1000).Draw(t, "range"), rapid.IntRange(-150, 150).Draw(t, "course"))
		d.theirs.Forward = pilot.FullAxis / 2
		d.follow(second, 0)
		d.follow(1, button)
		d.await()
		require.Greater(t, lost(s, d.them().ID), int32(100))
	})
}

func TestAMissileWithNoLockGoesToTheReticleAndTurnsNoFasterThanItCan(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel").Armed("missile")
	s.Vehicle(s.Me()).Mounts[0].Axis, s.Vehicle(s.Me()).Mounts[0].Cone = fixed.Vec3{Y: fixed.One}, 0
	s.Track(second, simtest.HandsOff, plainAt(0, 300))
	s.Track(1, firing, plainAt(0, 300))
	for was := s.State.Ordnance[0].Velocity.Unit(); ; {
		if s.Hold(1, simtest.HandsOff); len(s.State.Ordnance) == 0 {
			break
		}
		now := s.State.Ordnance[0].Velocity.Unit()
		require.Less(t, simtest.Degrees(now.Sub(was).Length())*second, 130.1)
		was = now
	}
	require.Len(t, s.All(sim.HitGround), 1)
	assert.Less(t, apart(s.All(sim.HitGround)[0].Position, plainAt(0, 300)), 3.0)
}

func TestAMissileFallsWhenItsMotorIsOutAndBurstsInTheEnd(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel").Armed("seeker")
	s.Hold(1, firing.Aimed(0, degrees(30)))
	s.Hold(5*second, simtest.HandsOff)
	assert.InDelta(t, 480, simtest.Float(s.State.Ordnance[0].Velocity.Length()), 1)
	s.Hold(4*second, simtest.HandsOff)
	assert.Less(t, simtest.Float(s.State.Ordnance[0].Velocity.Length()), 250.0)
	s.Hold(second, simtest.HandsOff)
	assert.Len(t, s.All(sim.Detonated), 1)
}

func TestFlaresDrawOffMostMissiles(t *testing.T) {
	const trials = 20
	spared := 0
	for seed := range uint64(trials) {
		d := newDuel(simtest.New(simtest.Plain, "bulwark").Armed("seeker"), "kestrel", 900, 90)
		d.State.Seed = seed
		d.follow(second, 0)
		d.follow(1, pilot.FirePrimary)
		d.follow(second, 0)
		d.theirs.Buttons = pilot.Defend
		d.follow(1, 0)
		d.theirs.Buttons = 0
		d.follow(3*second, 0)
		if lost(d.Stage, d.them().ID) == 0 {
			spared++
		}
	}
	assert.GreaterOrEqual(t, spared, trials*4/5)
}

func TestATorpedoFromAPlaneRunsUnderTheWaterIntoAShip(t *testing.T) {
	d := newDuel(simtest.New(simtest.Ocean{}, "harrow"), "marlin", 1500, 90)
	d.follow(second, 0)
	d.follow(1, pilot.FireSpecial)
	for len(d.State.Ordnance) > 0 {
		if o := d.State.Ordnance[0]; o.Phase == sim.Afloat && o.Since < d.State.Tick {
			require.Equal(t, -fixed.One, o.Position.Y)
		}
		d.Events = append(d.Events, d.Step([]sim.Control{{}, {Input: d.theirs}})...)
	}
	assert.Len(t, d.All(sim.Splashed), 1)
	assert.False(t, d.them().Alive())
}

func TestATorpedoDiesOnTheShore(t *testing.T) {
	s := simtest.New(worldtest.Plot{Shape: worldtest.Channel(-100, 200, 0, 10*world.Metre)}, "kestrel").Armed("torpedo")
	s.Hold(1, firing)
	s.Hold(10*second, simtest.HandsOff)
	require.Len(t, s.All(sim.Detonated), 1)
	assert.InDelta(t, -197, simtest.Float(s.All(sim.Detonated)[0].Position.Z), 3)
	assert.Empty(t, s.State.Ordnance)
}
