package town_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/world/town"
)

func TestPlacesHaveManyNamesAndKeepThem(t *testing.T) {
	for kind := range town.Base + 1 {
		seen := map[string]bool{}
		for seed := range uint64(50) {
			site := town.Site{Kind: kind, Seed: seed}
			name := site.Name()
			assert.Regexp(t, `^[A-Z][a-z]+( [A-Z][a-z]+)?$`, name)
			assert.Equal(t, name, site.Name())
			seen[name] = true
		}
		assert.Greater(t, len(seen), 40, kind)
	}
}
