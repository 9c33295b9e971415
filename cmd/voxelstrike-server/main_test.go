package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world/terrain"
)

func TestSimulateReportsTheBattleThatItPlayed(t *testing.T) {
	const seed, units, ticks = 3, 12, 1500
	var out, progress bytes.Buffer
	args := fmt.Sprintf("simulate --seed %d --units %d --ticks %d", seed, units, ticks)
	require.NoError(t, run(strings.Fields(args), console{out: &out, progress: &progress}))

	var fields map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(out.Bytes(), &fields))
	assert.Equal(t, []string{
		"aircraft", "aircraft_lost_unhit", "hash", "kills", "plans_per_unit", "shots", "stuck", "tick_ms", "units", "unseen_shots", "winner",
	}, slices.Sorted(maps.Keys(fields)))
	assert.True(t, strings.HasSuffix(progress.String(), "tick 1500 of 1500\n"))

	game := skirmish.NewBattle(terrain.NewEndless(seed), seed, units)
	var all []sim.Event
	for range ticks {
		all = append(all, game.Step(nil)...)
	}
	var got report
	require.NoError(t, json.Unmarshal(out.Bytes(), &got))
	assert.Equal(t, fmt.Sprintf("%016x", game.State.Hash()), got.Hash)
	played := simtest.Stage{Game: game, Events: all}
	assert.Len(t, played.All(sim.Fired), got.Shots)
	assert.Len(t, played.All(sim.Destroyed), got.Kills)
	assert.Equal(t, units, got.Units)
	assert.Positive(t, got.Kills)
	assert.Positive(t, got.TickMS)
}

func TestASavedBattleGoesOnAsItWouldHave(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a battle")
	hash := func(args ...string) (string, error) {
		var out bytes.Buffer
		var got report
		err := run(append([]string{"simulate", "--units", "8"}, args...), console{out: &out})
		_ = json.Unmarshal(out.Bytes(), &got)
		return got.Hash, err
	}
	_, err := hash("--ticks", "200", "--save", file)
	require.NoError(t, err)
	resumed, err := hash("--ticks", "100", "--resume", file)
	require.NoError(t, err)
	straight, _ := hash("--ticks", "300")
	assert.Equal(t, straight, resumed)
	_, err = hash("--seed", "2", "--resume", file)
	assert.ErrorContains(t, err, "give --seed 1")
	_, err = hash("--units", "4097", "--ticks", "1", "--save", file)
	assert.ErrorContains(t, err, "at most 4096 units")
}

func TestBadArgumentsAreNamedWithTheirLimits(t *testing.T) {
	for args, want := range map[string]string{
		"simulate --units 1":       "--units must be from 2 to 10000, not 1",
		"simulate --units 10001":   "--units must be from 2 to 10000",
		"simulate --ticks 0":       "--ticks must be from 1 to 5184000, not 0",
		"simulate --ticks 5184001": "--ticks must be from 1 to 5184000",
		"simulate --red brutal":    "--red must be one of",
		"simulate --seed x":        "--seed",
		"":                         "simulate",
	} {
		var out bytes.Buffer
		require.ErrorContains(t, run(strings.Fields(args), console{out: &out}), want)
		assert.Empty(t, out.String())
	}
}

func TestOnlyALivingUnitThatTriesAndFailsIsStuck(t *testing.T) {
	trying := pilot.Input{Forward: pilot.FullAxis}
	const mired, parked, moving, dying = 0, 1, 2, 3
	state := sim.State{Units: []sim.Unit{
		mired:  {ID: 1, Health: 1, Input: trying},
		parked: {ID: 2, Health: 1},
		moving: {ID: 3, Health: 1, Input: trying},
		dying:  {ID: 4, Health: stuckTicks - 10, Input: trying},
	}}
	watch := stuckWatch{}
	for range stuckTicks {
		assert.Zero(t, watch.stuck())
		state.Units[mired].Position.X += 4 * fixed.One / stuckTicks
		state.Units[moving].Position.X += 6 * fixed.One / stuckTicks
		state.Units[dying].Health--
		watch.observe(&state)
	}
	assert.Equal(t, 1, watch.stuck())
}

// The full measurement is 20 seeds of 5 minutes: see docs/game/enemy.md.
func TestTheEnemyIsFairResourcefulAndSharperOnHard(t *testing.T) {
	const seeds = 4
	var plans float64
	var wins, mishaps int
	for seed := range seeds {
		var out bytes.Buffer
		hard, easy := "blue", "red"
		if seed%2 == 1 {
			hard, easy = easy, hard
		}
		args := fmt.Sprintf("simulate --seed %d --ticks 5400 --%s hard --%s easy", seed+1, hard, easy)
		require.NoError(t, run(strings.Fields(args), console{out: &out}))
		var got report
		require.NoError(t, json.Unmarshal(out.Bytes(), &got))
		if mishaps += got.Stuck + got.LostUnhit; got.Winner == hard {
			wins++
		}
		assert.Zero(t, got.UnseenShots, args)
		assert.Positive(t, got.Aircraft)
		plans += got.PlansPerUnit / seeds
	}
	assert.GreaterOrEqual(t, plans, 3.0)
	assert.GreaterOrEqual(t, wins, seeds-1)
	assert.LessOrEqual(t, mishaps, 1, "of 144 units")
}

// reckless fires at the first unit whether or not it can see it, and dives.
type reckless struct{}

func (reckless) Drive(g *sim.Game, u *sim.Unit) {
	mark := &g.State.Units[0]
	u.Input = pilot.Input{Up: -pilot.FullAxis, Buttons: pilot.FirePrimary}.AimedAlong(mark.Position.Sub(u.Position))
	u.Aim = sim.Aim{Point: mark.Position, Hit: true, Unit: mark.ID}
	if g.Vehicle(u).Flies() {
		u.Input, u.Velocity.Y = pilot.Input{}, -100*fixed.One
	}
}

func TestTheWatchCatchesBlindFireAndCrashes(t *testing.T) {
	watch := func(land simtest.Profile) (r report) {
		game := sim.New(land, 1)
		game.Mind = reckless{}
		game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("colossus")})
		game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("jackal"), Team: sim.Red, Z: fixed.Int(-200), Orders: sim.Hold})
		game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("gnat"), Team: sim.Red, Z: fixed.Int(400), Orders: sim.Hold})
		var conduct conductWatch
		for range 2 * sim.TicksPerSecond {
			conduct.observe(game, game.Step(nil))
		}
		conduct.tally(&r)
		return r
	}
	assert.Equal(t, report{Units: 3, PlansPerUnit: 1, Aircraft: 1, LostUnhit: 1}, watch(simtest.Plain))
	assert.Positive(t, watch(simtest.Wall(90, 100, 60)).UnseenShots)
}
