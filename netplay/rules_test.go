package netplay

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/sim/mission"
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
