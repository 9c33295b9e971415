package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// fireOnce pulls the trigger at a point until a shot leaves, and waits for some ticks.
func fireOnce(s *simtest.Stage, at fixed.Vec3, wait int) {
	s.Track(1, simtest.HandsOff, at)
	for shots, until := s.Me().Shots, s.State.Tick+20*second; s.Me().Shots == shots && s.State.Tick < until; {
		s.Track(1, firing, at)
	}
	s.Track(wait, simtest.HandsOff, at)
}

// harm is the health that a unit has lost.
func harm(s *simtest.Stage, id sim.UnitID) int {
	u := s.State.Unit(id)
	return int(int32(s.Vehicle(u).Health) - u.Health)
}

func TestAStunSilencesForItsTimeAndCannotBeChained(t *testing.T) {
	s, w := tankWith("pulse-shell")
	s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("condor"), Team: sim.Red, Z: fixed.Int(-100)})
	them := func() *sim.Unit { return s.State.Unit(s.State.Players[1].Unit) }
	var silences []sim.Tick
	for range 12 * second {
		last := them().LastShot
		s.Step([]sim.Control{{Input: firing.AimedAlong(s.Centre(them()).Sub(s.SightPoint(s.Me())))}, {Input: firing}})
		if gap := them().LastShot - last; gap > second {
			silences = append(silences, gap)
		}
	}
	require.Len(t, silences, 2, "of four shells")
	assert.InDelta(t, int(w.Stun), int(silences[0]), 10)
}

func TestFireGoesOnHarmingThroughArmourButNotThroughAShield(t *testing.T) {
	s, w := tankWith("flamethrower")
	tank := s.Enemy("tremor", 0, 40, sim.NoDriver)
	fireOnce(s, s.HullOf(tank), second)
	require.True(t, s.State.Unit(tank).Afire.Holds(s.State.Tick))
	s.Hold(10*second, simtest.HandsOff)
	assert.InDelta(t, int(w.Burn.Rate)*int(w.Burn.For)/second, harm(s, tank), 10)

	s, _ = tankWith("thermobaric")
	robot := s.Enemy("colossus", 0, 50, sim.NoDriver)
	fireOnce(s, s.Centre(s.State.Unit(robot)), 3*second)
	require.Len(t, s.All(sim.HitUnit), 1)
	assert.Zero(t, harm(s, robot))
}

func TestBurningGroundLightsEnemiesThatComeLaterAndNotFriends(t *testing.T) {
	s := simtest.FlyingAt(simtest.Plain, 60).Armed("napalm")
	fireOnce(s, fixed.Vec3{}, 7*second)
	at := s.State.Ordnance[0].Position
	enemy := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("jackal"), Team: sim.Red, X: at.X + fixed.Int(5), Z: at.Z})
	friend := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("jackal"), X: at.X - fixed.Int(5), Z: at.Z})
	s.Hold(2*second, simtest.HandsOff)
	assert.Greater(t, harm(s, enemy), 40)
	assert.Zero(t, harm(s, friend))
	s.Hold(15*second, simtest.HandsOff)
	assert.Empty(t, s.State.Ordnance)
}

func TestAShoveThrowsAwayAndATetherDragsIn(t *testing.T) {
	for _, c := range []struct {
		weapon, victim string
		least, most    float64 // metres farther off
	}{
		{"concussion-gun", "jackal", 12, 100}, {"rocket-fist", "bulwark", 8, 100}, {"concussion-gun", "kestrel", 12, 100},
		{"harpoon", "jackal", -100, -40}, {"harpoon", "kestrel", -100, -40}, {"harpoon", "colossus", -5, 1},
	} {
		s, _ := tankWith(c.weapon)
		id := s.Enemy(c.victim, 0, 150, sim.NoDriver)
		s.Hold(second, simtest.HandsOff)
		fireOnce(s, s.Centre(s.State.Unit(id)), 4*second)
		moved := -simtest.Float(s.State.Unit(id).Position.Z) - 150
		assert.True(t, moved > c.least && moved < c.most, "%s moved %s by %.1f m", c.weapon, c.victim, moved)
	}
}

func TestArmourAndCoverCountOnlyForWhatDoesNotIgnoreThem(t *testing.T) {
	s, w := tankWith("squash-gun")
	tank := s.Enemy("bulwark", 0, 100, sim.NoDriver)
	fireOnce(s, s.HullOf(tank), second)
	assert.EqualValues(t, w.Damage+w.BlastDamage, harm(s, tank))

	behindAWall := func(key string) float64 {
		s := simtest.New(simtest.Town(worldtest.Build(structure.Block, worldtest.At(0, 0, 100), 60, 60, 4)), "bulwark").Armed(key)
		id, w := s.Enemy("bulwark", 0, 112, sim.NoDriver), &s.Catalogue.Weapons[simtest.Weapon(key)]
		fireOnce(s, worldtest.At(0, 2, 98), second)
		return float64(harm(s, id)) / float64(w.BlastDamage)
	}
	assert.Greater(t, behindAWall("thermobaric"), 0.6)
	assert.Less(t, behindAWall("howitzer"), 0.2)
}

func TestABonusCountsOnlyAgainstWhatItNames(t *testing.T) {
	direct := func(victim string, land world.Source) int {
		s := simtest.FlyingAt(land, 30).Armed("depth-charge")
		id := s.Enemy(victim, 0, 0, sim.NoDriver)
		s.Hold(1, simtest.Pressing(simtest.HandsOff.Aimed(0, -fixed.HalfPi), pilot.FirePrimary))
		s.Hold(8*second, simtest.HandsOff)
		return harm(s, id)
	}
	w := &catalogue.Builtin().Weapons[simtest.Weapon("depth-charge")]
	assert.InEpsilon(t, simtest.Float(w.Bonus.Ships), float64(direct("halberd", simtest.Ocean{}))/float64(direct("bulwark", simtest.Plain)), 0.15)

	block := worldtest.Build(structure.Block, worldtest.At(0, 0, 100), 30, 40, 30)
	s := simtest.New(simtest.Town(block), "bulwark").Armed("demolition-gun")
	fireOnce(s, worldtest.At(0, 10, 85), 2*second)
	assert.True(t, s.Fallen(block), "which takes 28 rounds of cannon")
}
