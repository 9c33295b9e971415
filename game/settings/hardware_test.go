package settings

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/store"
)

func TestOnlyVersionOnesBalancedIsNotByHand(t *testing.T) {
	for text, want := range map[string]string{
		"version = 1\n[picture]\npreset = 'balanced'": Auto,
		"version = 1\n[picture]\npreset = 'low'":      "low",
		"version = 2\n[picture]\npreset = 'balanced'": "balanced",
		"[picture]\npreset = 'balanced'":              "balanced",
	} {
		folder := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(folder, format.Name), []byte(text), 0o600))
		file, s, faults := Open(store.Folder(folder))
		require.Empty(t, faults)
		assert.Equal(t, want, s.Preset, text)

		for _, edit := range []func(){func() { s.GPU = "Radeon RX 7600" }, func() { s.Preset = "balanced" }} {
			edit()
			require.NoError(t, file.Save(s))
			_, again, faults := Open(store.Folder(folder))
			require.Empty(t, faults)
			assert.Equal(t, s, again, text)
		}
	}
}
