package netplay

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim/mission"
	"voxelstrike/sim/mods"
)

func TestTheRulesTellLayoutsApart(t *testing.T) {
	seen := map[string]bool{}
	for _, layout := range []reflect.Type{
		reflect.TypeFor[struct{ A, B int32 }](), reflect.TypeFor[struct{ B, A int32 }](), reflect.TypeFor[struct{ A, B uint32 }](),
		reflect.TypeFor[struct{ A [2]int32 }](), reflect.TypeFor[struct{ A [3]int32 }](),
		reflect.TypeFor[struct{ A []struct{ X bool } }](), reflect.TypeFor[struct{ A []struct{ X, Y bool } }](),
	} {
		var described strings.Builder
		describeType(&described, layout)
		assert.False(t, seen[described.String()], layout)
		seen[described.String()] = true
	}
}

func TestTheRulesFollowAMissionsDataAndNotItsAddress(t *testing.T) {
	describe := func(m *mission.Mission) string {
		var described strings.Builder
		describeValue(&described, reflect.ValueOf(m))
		return described.String()
	}
	original := mission.Builtin()[0]
	changed := *original
	assert.Equal(t, describe(original), describe(&changed))
	changed.Seed++
	assert.NotEqual(t, describe(original), describe(&changed))
}

func TestModsJoinTheRulesByWhatTheySay(t *testing.T) {
	plain := Rules()
	t.Cleanup(mods.Remove)
	with := func(name, text string) uint64 {
		require.NoError(t, mods.Install(fstest.MapFS{name: {Data: []byte(text)}}))
		defer mods.Remove()
		return fingerprint()
	}
	torpedo := with("weapons/a.toml", "[[weapon]]\nkey = 'torpedo'\ndamage = 601\n")
	assert.NotEqual(t, plain, torpedo)
	assert.Equal(t, torpedo, with("weapons/b.toml", "# Mine\r\n[[weapon]]\r\nkey = \"torpedo\"\r\ndamage = 601"))
	assert.NotEqual(t, plain, with("worlds/mine.toml", "seed = 3"))
	assert.NotEqual(t, plain, with("missions/mine.toml", `key = "m"
kind = "lesson"
title = "M"
briefing = "B"
victory = "V"
world = "frontier"
weather = "fair"
vehicles = ["gnat"]
stage = [{ objective = [{ kind = "reach", text = "T", at = "home", radius_m = 9 }] }]`))
}
