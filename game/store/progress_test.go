package store_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/game/store"
	"voxelstrike/sim"
)

func open(t require.TestingT, folder store.Folder) *store.Progress {
	p, faults := store.OpenProgress(folder)
	require.Empty(t, faults)
	return p
}

func best(p *store.Progress, kind store.Kind, key string, difficulty sim.Difficulty) int32 {
	score, _ := p.Best(kind, key, difficulty)
	return score
}

// The sample never changes: each version of the format adds its own.
func TestVersion1OfProgress(t *testing.T) {
	p := open(t, "testdata/version-1")
	assert.Equal(t, []int32{1200, 0, 3400, -50, 98765}, []int32{
		best(p, store.Mission, "canyon-run", sim.Easy), best(p, store.Mission, "canyon-run", sim.Normal), best(p, store.Mission, "canyon-run", sim.Hard),
		best(p, store.Mission, "convoy", sim.Easy), best(p, store.InstantAction, "kestrel", sim.Normal),
	})
	assert.True(t, p.Done(store.Lesson, "helicopters"))
	assert.False(t, p.Done(store.Mission, "helicopters"))
	assert.Zero(t, testing.AllocsPerRun(10, func() { p.Done(store.Mission, "convoy") }))
}

func TestProgressKeepsWhatItDoesNotKnowOrCannotRead(t *testing.T) {
	const text = "version = 1\n[mission.easy]\nfrom-a-friend = 7\nraid = lots\nconvoy = 5 # at last\n[medals]\ngold = ['raid']\n"
	folder := t.TempDir()
	path := filepath.Join(folder, "progress.toml")
	put(t, path, text)
	p, faults := store.OpenProgress(store.Folder(folder))
	require.Len(t, faults, 1)
	assert.ErrorContains(t, faults[0], "line 4: raid = lots")
	for _, game := range []struct {
		key   string
		score int32
		best  bool
	}{{"convoy", 9, true}, {"convoy", 9, false}, {"convoy", 2, false}, {"raid", 0, true}} {
		isBest, err := p.Record(store.Mission, game.key, sim.Easy, game.score)
		require.NoError(t, err)
		assert.Equal(t, game.best, isBest)
	}
	assert.Equal(t, strings.NewReplacer("= 5", "= 9", "raid = lots", "# raid = lots\nraid = 0").Replace(text), textOf(t, path))
}

func TestAScoreThatCannotBeSavedCountsAndIsSavedWithTheNext(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "config")
	put(t, obstacle, "")
	folder := store.Folder(filepath.Join(obstacle, "voxelstrike"))
	p, _ := store.OpenProgress(folder)
	_, err := p.Record(store.Mission, "raid", sim.Hard, 1)
	assert.ErrorContains(t, err, "cannot save")
	assert.True(t, p.Done(store.Mission, "raid"))
	require.NoError(t, os.Remove(obstacle))
	_, err = p.Record(store.Lesson, "ships", sim.Easy, 1)
	require.NoError(t, err)
	assert.True(t, open(t, folder).Done(store.Mission, "raid"))
}

func TestCopiesOfTheGameEndWithTheBestOfEveryScore(t *testing.T) {
	folder := store.Folder(t.TempDir())
	path := filepath.Join(string(folder), "progress.toml")
	rapid.Check(t, func(t *rapid.T) {
		require.NoError(t, os.RemoveAll(path))
		copies, want := []*store.Progress{open(t, folder), open(t, folder)}, map[string]int32{}
		keys := []string{"version", "a.b = \"#\" \\", strings.ToLower(rapid.String().Draw(t, "key"))}
		for range 5 {
			key, score := rapid.SampledFrom(keys).Draw(t, "game"), rapid.Int32Range(-1<<31+1, 1<<31-1).Draw(t, "score")
			_, err := copies[rapid.IntRange(0, 1).Draw(t, "copy")].Record(store.Mission, key, sim.Normal, score)
			require.NoError(t, err)
			if was, found := want[key]; !found || score > was {
				want[key] = score
			}
		}
		for key, score := range want {
			require.Equal(t, score, best(open(t, folder), store.Mission, key, sim.Normal))
		}
		text, _ := os.ReadFile(path)
		var strict struct {
			Mission struct{ Normal map[string]int32 }
		}
		require.NoError(t, toml.Unmarshal(text, &strict))
		require.Equal(t, want, strict.Mission.Normal)
	})
}
