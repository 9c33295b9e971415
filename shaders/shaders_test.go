package shaders

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheCommittedSPIRVIsFresh(t *testing.T) {
	const advice = "run `./build.sh shaders` and commit shaders/spirv"
	committed, err := os.ReadFile(filepath.Join("spirv", StampFile))
	require.NoError(t, err, advice)
	stamp, err := Sources("src").Stamp("spirv")
	require.NoError(t, err, advice)
	assert.Equal(t, string(committed), stamp, advice)
}

func TestAnEditToAnIncludeMakesJustItsUsersStale(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("src")))
	before, err := Sources(folder).Stamp("spirv")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(folder, "air.glsl"), []byte("// gone"), 0o644))
	after, err := Sources(folder).Stamp("spirv")
	require.NoError(t, err)

	var stale []string
	for line := range strings.Lines(after) {
		if !strings.Contains(before, line) {
			stale = append(stale, strings.Fields(line)[1])
		}
	}
	assert.Contains(t, stale, "wire.vert", "which includes it")
	assert.Contains(t, stale, "shade.comp", "which includes it through another")
	assert.NotContains(t, stale, "march.comp")
}
