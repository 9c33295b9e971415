package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/game/store"
	"voxelstrike/sim"
)

func FuzzANewScoreIsKeptAndNoOldOneLost(f *testing.F) {
	f.Add("version = 1\n[mission.easy]\nconvoy = 5\n'new' = [\n1] # one\n")
	f.Add("mission.easy.convoy = 1_0\r[Mission.Easy]\rnew = \"\"\"x")
	f.Fuzz(func(t *testing.T, text string) {
		folder := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(folder, "progress.toml"), []byte(text), 0o600))
		before, _ := store.OpenProgress(store.Folder(folder))
		if _, err := before.Record(store.Mission, "new", sim.Easy, 77); err != nil {
			require.ErrorIs(t, err, store.ErrNewer)
			return
		}
		after, _ := store.OpenProgress(store.Folder(folder))
		for _, key := range []string{"convoy", "new"} {
			require.Equal(t, best(before, store.Mission, key, sim.Easy), best(after, store.Mission, key, sim.Easy), key)
		}
	})
}

func FuzzASaveDestroysNothingThatItCouldNotRead(f *testing.F) {
	for _, text := range []string{"version = 2\nwar", "version = 3\nwar", "Version='1'\r\n", "\xff\xfev\x00"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, old string) {
		folder := t.TempDir()
		file, path := store.Folder(folder).File(saved), filepath.Join(folder, saved.Name)
		require.NoError(t, os.WriteFile(path, []byte(old), 0o600))
		_, _, unread := file.Read()
		if err := file.Write([]byte("new"), nil); err == nil {
			path += ".damaged"
		}
		if unread != nil && old != "" {
			kept, err := os.ReadFile(path)
			require.NoError(t, err)
			require.Equal(t, old, string(kept))
		}
	})
}
