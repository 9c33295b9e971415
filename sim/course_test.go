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
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func metresApart(a, b fixed.Vec3) float64 { return simtest.Float(a.Sub(b).Length()) }

func TestFlakBurstsBesideAnEnemyAircraftAndNothingElse(t *testing.T) {
	bursts := func(victim string, team sim.Team, wideM int) (int, int) {
		s, _ := tankWith("flak-gun")
		id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(victim), Team: team, Z: fixed.Int(-200)})
		fireOnce(s, s.Centre(s.State.Unit(id)).Add(motion.Up(fixed.Int(wideM))), second)
		return len(s.All(sim.Detonated)), harm(s, id)
	}
	count, harmed := bursts("kestrel", sim.Red, 5)
	assert.Equal(t, 1, count)
	assert.Positive(t, harmed)
	for name, missed := range map[string]func() (int, int){
		"far": func() (int, int) { return bursts("kestrel", sim.Red, 20) }, "friend": func() (int, int) { return bursts("kestrel", sim.Blue, 5) },
		"tank": func() (int, int) { return bursts("bulwark", sim.Red, 5) }, "hit": func() (int, int) { return bursts("kestrel", sim.Red, 0) },
	} {
		count, _ := missed()
		assert.Zero(t, count, name)
	}
}

func TestARangedFuseBurstsOverTheReticleWhereTheSightSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := simtest.FlyingAt(simtest.Plain, 20).Armed("airburst-cannon")
		at, fuse := plainAt(0, rapid.IntRange(100, 600).Draw(t, "north")), s.Catalogue.Weapons[simtest.Weapon("airburst-cannon")].Ranged
		s.Track(1, simtest.HandsOff, at)
		impact, lands := s.State.Impact(s.Land, s.Catalogue, s.Me(), 0)
		fireOnce(s, at, second)
		require.True(t, lands)
		require.Len(t, s.All(sim.Detonated), 1)
		burst := s.All(sim.Detonated)[0].Position
		require.Less(t, metresApart(burst, s.Me().Aim.Point.Add(fixed.Vec3{Y: fuse.Over, Z: -fuse.Beyond})), 2.5)
		require.Less(t, metresApart(burst, impact.Point), 2.5)
	})
}

func TestARailgunGoesThroughARowAsFarAsItMay(t *testing.T) {
	s, w := tankWith("railgun")
	var row []sim.UnitID
	for i := range 7 {
		row = append(row, s.Enemy("bulwark", 0, 300+12*i, sim.NoDriver))
	}
	s.Hold(second, simtest.HandsOff)
	fireOnce(s, s.HullOf(row[0]).Add(motion.Up(fixed.One/4)), second)
	hits := s.All(sim.HitUnit)
	require.Len(t, hits, int(w.Pierce)+1)
	for i, hit := range hits {
		assert.Equal(t, row[i], hit.Victim)
	}
	assert.NotEqual(t, hits[0].EventKey, hits[1].EventKey)
}

func TestASkipBombBouncesOverWaterToWhereTheSightSays(t *testing.T) {
	s := simtest.FlyingAt(simtest.Ocean{}, 20).Armed("skip-bomb")
	s.Hold(6*second, simtest.Forward)
	s.Hold(1, firing)
	impact, _ := s.State.Impact(s.Land, s.Catalogue, s.Me(), 0)
	s.Hold(15*second, simtest.HandsOff)
	bounces, ends := s.All(sim.Bounced), s.All(sim.HitWater)
	require.Len(t, bounces, 4)
	require.Len(t, ends, 1)
	assert.Greater(t, metresApart(bounces[0].Position, ends[0].Position), 50.0)
	assert.Less(t, metresApart(impact.Point, ends[0].Position), 2.0)
}

func TestAGrenadeBouncesUnlessAnEnemyIsThere(t *testing.T) {
	s, w := tankWith("grenade-launcher")
	fireOnce(s, plainAt(0, 100), 4*second)
	assert.Len(t, s.All(sim.Bounced), int(w.Bounce.Times))
	at := s.All(sim.Bounced)[0].Position
	s.Events = nil
	id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("rifleman"), Team: sim.Red, X: at.X + 2*fixed.One, Z: at.Z})
	fireOnce(s, plainAt(0, 100), 4*second)
	assert.Positive(t, harm(s, id))
}

func TestALimpetRidesOnItsVictimUntilItsDelayIsOut(t *testing.T) {
	s, w := tankWith("limpet")
	s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("tremor"), Team: sim.Red, Z: fixed.Int(-50)})
	id := s.State.Players[1].Unit
	fireOnce(s, s.HullOf(id), second/2)
	require.Len(t, s.All(sim.Stuck), 1)
	for s.State.Tick < s.All(sim.Stuck)[0].Tick+w.Delay {
		require.Zero(t, harm(s, id))
		s.Step([]sim.Control{{}, {Input: simtest.Forward}})
	}
	assert.Greater(t, metresApart(s.State.Unit(id).Position, s.All(sim.Stuck)[0].Position), simtest.Float(w.BlastRadius)+4)
	assert.False(t, s.State.Unit(id).Alive())
}

func TestAClusterShellShowersTheReticleAndAMineShellSowsIt(t *testing.T) {
	at := plainAt(0, 600)
	s := simtest.FlyingAt(simtest.Plain, 40).Armed("cluster-shell")
	fireOnce(s, at, 8*second)
	var middle fixed.Vec3
	hits := s.All(sim.HitGround)
	require.Len(t, hits, int(s.Catalogue.Weapons[simtest.Weapon("cluster-shell")].Split.Shots))
	for _, hit := range hits {
		middle = middle.Add(hit.Position.Scale(fixed.Ratio(1, len(hits))))
	}
	assert.Less(t, metresApart(middle, at), 25.0)

	s = simtest.FlyingAt(simtest.Plain, 40).Armed("mine-shell")
	fireOnce(s, at, 10*second)
	require.Len(t, s.State.Ordnance, 5)
	for _, mine := range s.State.Ordnance {
		assert.Equal(t, sim.Landed, mine.Phase)
		assert.Less(t, metresApart(mine.Position, at), 40.0)
	}
}

func TestAnyUnguidedWeaponsRollBackToTheSameStateAndRepeatNoEvent(t *testing.T) {
	var keys []string
	for _, w := range catalogue.Builtin().Weapons {
		if !w.Submunition && (w.Course != catalogue.Course{} || w.Action != catalogue.Action{} || w.Afflicts()) {
			keys = append(keys, w.Key)
		}
	}
	for i := 0; i < len(keys); i += 4 {
		s := simtest.FlyingAt(simtest.Plain, 25).Armed(keys[i:min(i+4, len(keys))]...)
		for n, key := range []string{"jackal", "bulwark", "gnat", "rifleman", "colossus"} {
			s.Enemy(key, 4*n-8, 40+25*n, sim.NoDriver)
		}
		play := func(from, to int) {
			for tick := from; tick < to; tick++ {
				in := simtest.HandsOff.Aimed(fixed.Ratio(tick%40-20, 200), -fixed.Ratio(tick%90, 200))
				in.Buttons = pilot.FirePrimary * 0b1111 // all four triggers
				s.Hold(1, in)
				require.NoError(t, s.State.Check(s.Catalogue), keys[i])
			}
		}
		var saved sim.State
		play(0, 3*second)
		saved.CopyFrom(&s.State)
		told := len(s.Events)
		play(3*second, 7*second)
		hash, events := s.State.Hash(), len(s.Events)
		s.Restore(&saved)
		s.Events = s.Events[:told]
		play(3*second, 7*second)
		require.Equal(t, hash, s.State.Hash(), keys[i])
		seen := map[sim.EventKey]bool{}
		for _, e := range s.Events {
			seen[e.EventKey] = true
		}
		require.Len(t, seen, events, keys[i])
	}
}

func TestNoMixOfTraitsAtTheirLimitsOverflowsOrSpoilsTheState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := rapid.SampledFrom([]string{"railgun", "satchel", "quad-gun", "bomblets"}).Draw(t, "weapon")
		s := simtest.FlyingAt(simtest.Plain, 15).Armed(key)
		s.Catalogue.Weapons = slices.Clone(s.Catalogue.Weapons)
		w, either := &s.Catalogue.Weapons[simtest.Weapon(key)], func(a, b int) int { return rapid.SampledFrom([]int{a, b}).Draw(t, "limit") }
		w.Action, w.BlastRadius = catalogue.Action{}, fixed.Int(either(0, 200))
		w.Damage, w.Shove, w.Bonus.Shields = catalogue.Count(either(0, 100000)), fixed.Int(either(-100000, 100000)), fixed.Int(20)
		w.Tether = &catalogue.Tether{For: 20 * second, Speed: fixed.Int(60), Heaviest: fixed.Int(either(1, 100000))}
		w.Course = catalogue.Course{
			Proximity: fixed.Int(either(0, 50)), Pierce: 16, Delay: sim.Tick(either(0, 1)),
			Bounce: &catalogue.Bounce{Times: catalogue.Count(either(1, 16)), Keep: fixed.One},
			Split:  &catalogue.Split{Into: simtest.Weapon("sown-mine"), Shots: catalogue.Count(either(1, 32)), Keep: fixed.One, Trail: true},
		}
		if either(0, 1) == 1 {
			w.Ranged = &catalogue.Ranged{Over: fixed.Int(50), Beyond: fixed.Int(either(-500, 500))}
		}
		for n, victim := range []string{"rifleman", "gnat", "colossus"} {
			s.Enemy(victim, 0, 20+15*n, sim.NoDriver)
		}
		s.Hold(second, firing.Aimed(0, fixed.Ratio(rapid.IntRange(-157, 157).Draw(t, "pitch"), 100)))
		s.State.Impact(s.Land, s.Catalogue, s.State.Unit(s.State.Players[0].Unit), 0)
		require.NoError(t, s.State.Check(s.Catalogue))
	})
}
