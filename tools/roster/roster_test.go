package main

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim/catalogue"
)

var builtin = sync.OnceValue(func() roster { return gather(catalogue.Builtin()) })

func TestTheRosterIsFull(t *testing.T) {
	r := builtin()
	assert.GreaterOrEqual(t, r.Vehicles, 80)
	assert.GreaterOrEqual(t, len(r.Weapons), 85)
	assert.GreaterOrEqual(t, len(r.Enemies), 47)
}

func TestEachEntryHasItsOwnWordsAndLoadOut(t *testing.T) {
	seen := map[string]string{}
	own := func(key, what, words string) {
		assert.NotEmpty(t, words, "%s has no %s", key, what)
		assert.Empty(t, seen[words], "has the %s of %s", what, key)
		seen[words] = key
	}
	for _, l := range builtin().Leagues {
		for _, m := range l.Machines {
			own(m.Key, "reason", m.Reason)
			own(m.Key, "load-out", strings.Join(slices.Sorted(slices.Values(m.Arms)), " "))
		}
	}
	for _, m := range builtin().Enemies {
		own(m.Key, "answer", m.Answer)
	}
	for _, w := range builtin().Weapons {
		own(w.Key, "use", w.Use)
		assert.NotEmpty(t, w.Carriers, "nothing carries the %s", w.Key)
	}
}

func TestEveryMachineWinsADuelAndLosesOne(t *testing.T) {
	for _, l := range builtin().Leagues {
		for _, m := range l.Machines {
			assert.True(t, m.Won > 0 && m.Lost > 0, "%s: %+v", m.Key, m.Record)
		}
	}
}

func TestThePageIsUpToDate(t *testing.T) {
	want, err := builtin().page()
	require.NoError(t, err)
	got, err := os.ReadFile("../../" + pagePath)
	require.NoError(t, err)
	assert.Equal(t, want, strings.ReplaceAll(string(got), "\r\n", "\n"), "run `go run ./tools/roster`")
}
