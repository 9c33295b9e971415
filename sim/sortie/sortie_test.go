package sortie

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world/heightmap"
)

func TestAnySortieComesBackFromItsWords(t *testing.T) {
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		s := Sortie{
			Mode: rapid.SampledFrom([]Mode{Instant, Roam, Conquest, Mission}).Draw(t, "mode"), Mission: rapid.String().Draw(t, "mission"),
			World: rapid.SampledFrom([]string{"", "halo", filepath.Join(folder, "my world.toml")}).Draw(t, "world"),
			Seed:  rapid.Uint64().Draw(t, "seed"), Vehicle: "gnat", Field: sim.Runway, Weather: "rain",
			Difficulty: sim.Difficulty(rapid.IntRange(-1, 1).Draw(t, "difficulty")), Hour: fixed.Num(rapid.Int64Range(0, int64(24*fixed.One)).Draw(t, "hour")),
			Map: heightmap.Files{
				Heights: filepath.Join(folder, "ü.png"), Columns: rapid.Ptr(rapid.Int(), true).Draw(t, "columns"),
				Relief: rapid.Ptr(rapid.Map(rapid.Int64(), func(n int64) fixed.Num { return fixed.Num(n) }), true).Draw(t, "relief"),
			},
		}
		encoded, err := s.Encode()
		require.NoError(t, err)
		back, err := Decode(encoded)
		require.NoError(t, err)
		assert.Equal(t, s, back)
	})
}

func TestWordsThatMakeNoSenseAreNamed(t *testing.T) {
	for name, word := range map[string]string{"hour": "NaN", "difficulty": "7", "seed": "-1", "cell_q32": "wide"} {
		words := Usual().Words()
		words[name] = word
		_, err := FromWords(words, nil)
		assert.ErrorContains(t, err, name)
	}
}

func TestTheSkySetsTheSeaAndHindersSight(t *testing.T) {
	under := func(hour int, weather string) sim.Globals {
		g, err := Sortie{Mode: Roam, World: "hills", Hour: fixed.Int(hour), Weather: weather}.Start()
		require.NoError(t, err)
		return g.State.Globals
	}
	noon, storm, night := under(12, "fair"), under(12, "storm"), under(0, "fair")
	assert.Zero(t, noon.Gloom)
	assert.Equal(t, fixed.One, night.Gloom)
	assert.Greater(t, storm.Gloom, fixed.One/4)
	assert.Greater(t, storm.Sea.Height, 2*noon.Sea.Height)
}
