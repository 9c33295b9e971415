package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world/terrain"
)

func TestSimulateReportsTheBattleThatItPlayed(t *testing.T) {
	const seed, units, ticks = 3, 12, 1500
	var out, progress bytes.Buffer
	args := fmt.Sprintf("simulate --seed %d --units %d --ticks %d", seed, units, ticks)
	require.NoError(t, run(strings.Fields(args), console{&out, &progress}))

	var fields map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(out.Bytes(), &fields))
	assert.Equal(t, []string{"hash", "kills", "shots", "stuck", "tick_ms"}, slices.Sorted(maps.Keys(fields)))
	assert.True(t, strings.HasSuffix(progress.String(), "tick 1500 of 1500\n"))

	game := skirmish.NewBattle(terrain.NewEndless(seed), seed, units)
	for range ticks {
		game.Step(nil)
	}
	var got report
	require.NoError(t, json.Unmarshal(out.Bytes(), &got))
	want := report{Hash: fmt.Sprintf("%016x", game.State.Hash()), TickMS: got.TickMS}
	for _, u := range game.State.Units {
		want.Shots += int(u.Shots)
		if !u.Alive() {
			want.Kills++
		}
	}
	assert.Equal(t, want, got)
	assert.Positive(t, got.Kills)
	assert.Positive(t, got.TickMS)
}

func TestBadArgumentsAreNamedWithTheirLimits(t *testing.T) {
	for args, want := range map[string]string{
		"simulate --units 1":       "--units must be from 2 to 10000, not 1",
		"simulate --units 10001":   "--units must be from 2 to 10000",
		"simulate --ticks 0":       "--ticks must be from 1 to 5184000, not 0",
		"simulate --ticks 5184001": "--ticks must be from 1 to 5184000",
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
