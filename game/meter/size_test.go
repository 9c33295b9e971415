package meter

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzTheLogGivesASizeThatCanBeDrawn(f *testing.F) {
	for _, size := range []string{"2560x1600", "60000x60000", "0x-1"} {
		f.Add(heading + ",,,,,,,," + size + ",true,\n")
	}
	path := filepath.Join(f.TempDir(), LogName)
	f.Fuzz(func(t *testing.T, text string) {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		width, height, found := FullScreenSize(filepath.Dir(path))
		require.Equal(t, found, min(width, height) > 0 && max(width, height) <= 8192)
	})
}
