package snapshot

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

// The newcomer has cold caches. The strayer has played another future, with its own craters, scratch and paths.
func TestAGameFromASnapshotPlaysOnAsTheOriginalInEveryMode(t *testing.T) {
	rounds, ticks := 2, 3*sim.TicksPerSecond
	if *all {
		rounds, ticks = 12, 15*sim.TicksPerSecond
	}
	for _, s := range everyMode() {
		t.Run(s.Title(), func(t *testing.T) {
			original, strayer := host(t, s), host(t, s)
			for round := range rounds {
				for range ticks / 5 {
					strayer.Step([]sim.Control{{Input: simtest.Pressing(strayer.controls[0].Input, 0xff)}})
				}
				newcomer := start(t, s)
				hand(t, original.Game, newcomer)
				hand(t, original.Game, strayer.Game)
				// A command in the very first tick meets whatever Restore has left.
				clear(original.controls)
				original.controls[3].Command = []sim.Command{{Kind: sim.Leave}, sim.RejoinAs(sim.Red, s.Vehicles()[0])}[round%2]
				for events, tick := original.Step(original.controls), 0; tick < ticks; tick++ {
					for _, copied := range []*sim.Game{newcomer, strayer.Game} {
						if told := copied.Step(original.controls); copied.State.Hash() != original.State.Hash() || !slices.Equal(told, events) {
							require.Fail(t, cmp.Or(Difference(&original.State, &copied.State), "the events differ"), "tick %d", original.State.Tick)
						}
					}
					if events = original.play(1); tick%20 == 0 {
						require.NoError(t, cmp.Or(original.State.Check(original.Catalogue), original.CheckRules(&original.State)))
					}
				}
			}
		})
	}
}

func TestBetweenTicksARestoredGameAnswersAsTheOriginal(t *testing.T) {
	original, copied := newBrawl(24, 0), newBrawl(2, 0)
	original.play(sim.TicksPerSecond)
	copied.play(1)
	hand(t, original.Game, copied.Game)
	for i := range original.State.Units {
		at := original.State.Units[i].Position
		require.Contains(t, copied.Near(at, 0), int32(i))
		require.Equal(t, original.Near(at, 100*fixed.One), copied.Near(at, 100*fixed.One))
	}
	assert.Equal(t, original.World().Tick, copied.World().Tick)
}

func anyCraters(t *rapid.T) []world.Crater {
	metres := func(most fixed.Num) *rapid.Generator[int64] { return rapid.Int64Range(-int64(most), int64(most)) }
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) world.Crater {
		place := rapid.OneOf(rapid.Just[int64](0), metres(20*fixed.One), metres(sim.Farthest))
		c := world.Crater{
			X: fixed.Num(place.Draw(t, "x")), Z: fixed.Num(place.Draw(t, "z")),
			Radius: fixed.Int(rapid.IntRange(1, 24).Draw(t, "radius")), Depth: fixed.Half,
		}
		if rapid.Bool().Draw(t, "on the grid") {
			return c.OnGrid()
		}
		return c
	}), 0, 8).Draw(t, "craters")
}

func TestAnyLandTakesOnJustTheEditsOfAnEarlierState(t *testing.T) {
	server, client := sim.New(simtest.Town(), 1), sim.New(simtest.Town(), 1)
	heights := func(g *sim.Game) (all []fixed.Num) {
		for x, z := range (world.Rect{X0: -8, Z0: -8, X1: 8, Z1: 8}).Points {
			all = append(all, g.Land.Height(fixed.Int(3*x), fixed.Int(3*z)))
		}
		return all
	}
	rapid.Check(t, func(t *rapid.T) {
		dig := func(games ...*sim.Game) {
			for _, c := range anyCraters(t) {
				for _, g := range games {
					g.Land.Dig(c)
				}
			}
		}
		server.Land.Rewind(world.Mark{})
		client.Land.Rewind(world.Mark{})
		dig(server, client)
		dig(client)
		dig(server, client)
		dig(server)
		server.State.Land = server.Land.Mark()
		want := heights(server)
		dig(server)
		heights(client)

		s, err := Read(Append(nil, &server.State, server.Land), client.Catalogue)
		require.NoError(t, err)
		s.Restore(client)
		require.Equal(t, server.State.Land, client.Land.Mark())
		require.Equal(t, want, heights(client))
	})
}

func TestDifferenceNamesTheFirstField(t *testing.T) {
	ours, theirs := &newBrawl(4, 1).State, new(sim.State)
	ours.Units[3].Driver.Goal.X = fixed.Ratio(25, 2)
	for want, change := range map[string]func(){
		"": func() {},
		"Units[3] (id 4).Driver.Goal.X: ours 12.5000, theirs 12.7500":                             func() { theirs.Units[3].Driver.Goal.X += fixed.One / 4 },
		"Units[3] (id 4).Driver.Goal.X: ours 12.5000 (0xc80000000), theirs 12.5000 (0xc80000001)": func() { theirs.Units[3].Driver.Goal.X++ },
		"War.Holdings[2].Neutral: ours false, theirs true":                                        func() { theirs.War.Holdings[2].Neutral, theirs.Units = true, nil },
		"len(Bullets): ours 0, theirs 1":                                                          func() { theirs.Bullets = make([]sim.Bullet, 1) },
	} {
		theirs.CopyFrom(ours)
		change()
		assert.Equal(t, want, Difference(ours, theirs))
	}
}
