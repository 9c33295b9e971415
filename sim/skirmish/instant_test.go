package skirmish_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

const minute = 60 * second

// machines lists all that a player can start in.
func machines() (keys []string) {
	c := catalogue.Builtin()
	for _, id := range c.Startable() {
		keys = append(keys, c.Vehicles[id].Key)
	}
	return keys
}

// delegates is one machine for each muster, and so at least one of each league.
var delegates = []string{"gnat", "kestrel", "petrel", "pipit", "shrike", "tremor", "flea", "bulwark", "colossus", "marlin", "halberd", "rifleman"}

// homeOf returns plain land or sea, whichever suits a vehicle.
func homeOf(key string) world.Source {
	if catalogue.Builtin().Vehicles[simtest.Vehicle(key)].Class == catalogue.Ships {
		return simtest.Ocean{}
	}
	return simtest.Plain
}

func report(s *simtest.Stage) (r sim.Report) {
	s.Director.Report(&s.State, 0, &r)
	return r
}

// playUntil has the scripted pilot play until something is so, or the game is decided.
func playUntil(s *simtest.Stage, done func() bool) {
	for p := new(ace.Pilot); s.State.Platoons.Verdict == sim.Undecided && !done(); {
		s.Events = append(s.Events[:0], s.Step([]sim.Control{p.Control(s.Game)})...)
	}
}

func never() bool { return false }

func respawnAs(key string) sim.Control {
	return sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: simtest.Vehicle(key)}}
}

func kill(s *simtest.Stage, u *sim.Unit) { u.Health, u.Died = 0, s.State.Tick }

func distanceTo(s *simtest.Stage, u *sim.Unit) float64 {
	return simtest.Float(u.Position.Sub(s.Me().Position).Flat().Length())
}

func TestEachMusterCanBeBeatenOnEasy(t *testing.T) {
	met := map[int]bool{}
	for _, key := range delegates {
		met[catalogue.Builtin().MusterFor(simtest.Vehicle(key))] = true
		won := false
		for seed := uint64(1); seed <= 4 && !won; seed++ {
			s := simtest.FirstFlight(t, terrain.NewEndless(seed), sim.Setup{Seed: seed, Vehicle: key, Difficulty: sim.Easy})
			playUntil(s, never)
			won = report(s).Verdict == sim.Won
		}
		assert.True(t, won, key)
	}
	assert.Len(t, met, len(catalogue.Builtin().Platoon.Musters))
}

func TestEveryMachineDrawsFirstBlood(t *testing.T) {
	for _, key := range machines() {
		s := simtest.FirstFlight(t, homeOf(key), sim.Setup{Seed: 1, Vehicle: key, Difficulty: sim.Easy})
		playUntil(s, func() bool { return s.State.Players[0].Kills > 0 || s.State.Tick > minute })
		assert.Positive(t, s.State.Players[0].Kills, key)
	}
}

func TestAnIdlePlayerLosesAndIsToldWhy(t *testing.T) {
	for _, key := range delegates {
		s := simtest.FirstFlight(t, homeOf(key), sim.Setup{Vehicle: key, Difficulty: sim.Easy})
		for s.State.Platoons.Verdict == sim.Undecided && s.State.Tick < 20*minute {
			s.Step([]sim.Control{respawnAs(key)})
		}
		r := report(s)
		assert.Equal(t, sim.Lost, r.Verdict, key)
		assert.Regexp(t, "last machine|Time ran out", r.Reason, key)
		assert.Empty(t, r.Vehicles, key)
		assert.False(t, r.Encore, key)
	}
}

func TestAWaveScoresAStreakAndIsFollowedByRepairsAndAWingman(t *testing.T) {
	s := simtest.FirstFlight(t, simtest.Plain, sim.Setup{Difficulty: sim.Easy})
	assert.Len(t, report(s).Beacons, 5)
	playUntil(s, func() bool { return s.State.Platoons.Wave == 1 })
	r := report(s)
	assert.Equal(t, []sim.Tally{{Label: "Kills", Count: 5, Points: 750}, {Label: "Longest streak", Count: 5, Points: 150 * (1 + 2 + 3 + 4)}}, r.Tally[:2])
	assert.EqualValues(t, 5, r.Multiplier)

	s.Me().Health = 1
	s.Hold(7*second, simtest.HandsOff)
	assert.True(t, s.Unhurt())
	assert.True(t, slices.ContainsFunc(s.State.Units, func(u sim.Unit) bool { return u.Driver.Orders == sim.Escort }))
	assert.Equal(t, "Raiders", report(s).Objectives[1].Text)
	s.Hold(4*second, simtest.HandsOff)
	assert.Zero(t, report(s).Multiplier)
}

func TestAWinEndsWithABossAndGoesOnOnlyIfAsked(t *testing.T) {
	s := simtest.FirstFlight(t, simtest.Plain, sim.Setup{Vehicle: "seraph", Difficulty: sim.Easy})
	playOn := sim.Control{Command: sim.Command{Kind: sim.PlayOn}}
	s.Play(playOn)
	require.Equal(t, "Beat every wave", report(s).Objectives[0].Text, "not before the win")
	playUntil(s, func() bool { return s.State.Platoons.Boss != sim.NoUnit })
	assert.True(t, slices.ContainsFunc(report(s).Beacons, func(b sim.Beacon) bool { return b.Label == "Colossus siege robot" }))
	playUntil(s, never)
	won := report(s)
	require.Equal(t, sim.Won, won.Verdict)
	assert.True(t, won.Encore)
	s.Hold(20*second, simtest.HandsOff)
	assert.Empty(t, s.Enemies())

	s.Play(playOn)
	s.Hold(7*second, simtest.HandsOff)
	assert.NotEmpty(t, s.Enemies())
	assert.Equal(t, sim.Undecided, report(s).Verdict)
	assert.GreaterOrEqual(t, report(s).Score, won.Score)
}

func TestTheEnemyAppearsNearButNotOnTopOfAnyMachineAnywhere(t *testing.T) {
	sources, dice := terrain.NewEndless(1), fixed.NewStream(1)
	for _, key := range slices.Repeat(delegates, 3) {
		far := fixed.Int(30_000)
		start := sim.Place{X: dice.Between(-far, far), Z: dice.Between(-far, far)}
		s := simtest.FirstFlight(t, sources, sim.Setup{Seed: dice.Uint64(), Vehicle: key, Start: &start})
		muster := &s.Catalogue.Platoon.Musters[s.State.Platoons.Muster]
		require.Len(t, s.Enemies(), len(muster.Waves[0].Platoons[0]), "%s at %v", key, start)
		for _, enemy := range s.Enemies() {
			assert.Greater(t, distanceTo(s, &enemy), simtest.Float(muster.Nearest)*0.4, "%s at %v", key, start)
			assert.Less(t, distanceTo(s, &enemy), simtest.Float(muster.Farthest)*1.1, "%s at %v", key, start)
		}
	}
}

func TestBoatsStandInForTanksAtSea(t *testing.T) {
	s := simtest.FirstFlight(t, simtest.Ocean{}, sim.Setup{})
	require.Len(t, s.Enemies(), 5)
	assert.Equal(t, "marlin", s.Vehicle(&s.Enemies()[0]).Key)
}

func TestATanksEnemiesAreNotPutBehindACliff(t *testing.T) {
	s := simtest.FirstFlight(t, simtest.Wall(60, 90, 50), sim.Setup{Vehicle: "bulwark"})
	require.NotEmpty(t, s.Enemies())
	for _, enemy := range s.Enemies() {
		assert.Greater(t, enemy.Position.Z, fixed.Int(-90))
	}
}

func TestAWaveFollowsAPlayerWhoRunsAndKeepsItsWounds(t *testing.T) {
	s := simtest.FirstFlight(t, simtest.Plain, sim.Setup{})
	s.State.Unit(s.Enemies()[0].ID).Health = 7
	s.Hold(50*second, simtest.Boosted.Aimed(fixed.Pi, 0))
	require.Len(t, s.Enemies(), 5)
	for _, tank := range s.Enemies() {
		assert.Less(t, distanceTo(s, &tank), 2100.0)
	}
	assert.True(t, slices.ContainsFunc(s.Enemies(), func(u sim.Unit) bool { return u.Health == 7 }))
}

func TestALastStragglerOutOfSightNeedNotBeHunted(t *testing.T) {
	s := simtest.FirstFlight(t, simtest.Wall(-130, -100, 300), sim.Setup{Difficulty: sim.Easy})
	playUntil(s, func() bool { return len(s.Enemies()) == 1 })
	s.Hold(1, simtest.HandsOff)
	straggler := s.State.Unit(s.Enemies()[0].ID)
	straggler.Position = fixed.Vec3{Y: fixed.Int(simtest.PlainHeight), Z: fixed.Int(600)}
	s.Hold(18*second, simtest.HandsOff)
	assert.EqualValues(t, 1, s.State.Platoons.Wave)
}

func TestAPlayerComesBackClearOfWrecksUnmolestedAndSoonInTheFight(t *testing.T) {
	for _, key := range delegates {
		s := simtest.FirstFlight(t, terrain.NewEndless(2), sim.Setup{Seed: 2, Vehicle: key, Difficulty: sim.Easy})
		playUntil(s, func() bool { return s.State.Platoons.Wave == 1 && len(s.Enemies()) > 1 })
		wreck := *s.Me()
		kill(s, s.Me())
		s.Hold(3*second, simtest.HandsOff)
		assert.Equal(t, simtest.Vehicle(key), report(s).Vehicles[0])
		s.Play(respawnAs(key))
		require.NotNil(t, s.State.PlayerUnit(0), key)
		assert.Greater(t, distanceTo(s, s.State.Unit(wreck.ID)), simtest.Float(s.Vehicle(s.Me()).Radius), key)
		back := s.State.Tick
		s.Hold(3*second, pilot.Input{}.Aimed(s.Me().Attitude.Yaw(), 0))
		assert.True(t, s.Unhurt(), key)
		playUntil(s, func() bool { return s.Me().Shots > 0 })
		assert.Less(t, s.State.Tick-back, sim.Tick(30*second), key)
	}
}

func TestAnotherKindOfMachineStartsTheWaveAgainWithItsOwnEnemies(t *testing.T) {
	s := simtest.FirstFlight(t, simtest.Plain, sim.Setup{})
	s.Play(respawnAs("rifleman"))
	require.Equal(t, "kestrel", s.Vehicle(s.Me()).Key, "not while alive")
	kill(s, s.Me())
	s.Play(respawnAs("halberd"))
	require.Equal(t, "kestrel", s.Vehicle(s.Me()).Key, "no sea")
	kill(s, s.Me())
	s.Play(respawnAs("rifleman"))
	s.Hold(7*second, simtest.HandsOff)
	require.NotEmpty(t, s.Enemies())
	for _, enemy := range s.Enemies() {
		assert.Equal(t, "rifleman", s.Vehicle(&enemy).Key)
	}
}

func TestAShipStartsOnOpenWater(t *testing.T) {
	for seed := range uint64(6) {
		s := simtest.FirstFlight(t, terrain.NewEndless(seed), sim.Setup{Vehicle: "marlin"})
		wet := 0
		for point := range fixed.Num(16) {
			if at := s.Me().Position.Add(fixed.Direction(fixed.Turn*point/16, 0).Scale(fixed.Int(900))); s.Land.Depth(at.X, at.Z) > 0 {
				wet++
			}
		}
		assert.GreaterOrEqual(t, wet, 15, "seed %d", seed)
	}
}

func TestAnyCommandsLeaveEitherModeSoundAndRepeatable(t *testing.T) {
	modes := []func(world.Source, sim.Setup) (*sim.Game, error){skirmish.Instant, skirmish.Roam}
	rapid.Check(t, func(t *rapid.T) {
		g, err := rapid.SampledFrom(modes).Draw(t, "mode")(simtest.Ocean{}, sim.Setup{})
		require.NoError(t, err)
		s := &simtest.Stage{Game: g}
		for range 3 {
			if u := s.State.PlayerUnit(0); u != nil && rapid.Bool().Draw(t, "dies") {
				kill(s, u)
			}
			control := sim.Control{Command: sim.Command{
				Kind:    sim.CommandKind(rapid.IntRange(0, 5).Draw(t, "kind")),
				Vehicle: catalogue.VehicleID(rapid.Byte().Draw(t, "vehicle")),
			}}
			var before sim.State
			before.CopyFrom(&s.State)
			s.Play(control)
			hash := s.State.Hash()
			s.Restore(&before)
			s.Play(control)
			require.Equal(t, hash, s.State.Hash())
			require.NotEmpty(t, report(s).Title)
			if u := s.State.PlayerUnit(0); u != nil {
				require.False(t, s.Vehicle(u).EnemyOnly)
			}
		}
	})
}
