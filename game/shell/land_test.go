package shell_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/world/heightmap"
)

func TestTheNextGameKeepsTheLandUnlessItsSeedOrItsFileHasChanged(t *testing.T) {
	path, options := filepath.Join(t.TempDir(), "plain.r16"), usual(t)
	save := func(level byte, at time.Time) {
		require.NoError(t, os.WriteFile(path, []byte{0, level, 0, level, 0, level, 0, level}, 0o600))
		require.NoError(t, os.Chtimes(path, at, at))
	}
	save(10, time.Unix(1e9, 0))
	options.Sortie.Map = heightmap.Files{Heights: path, Cell: new(fixed.Int(1000))}
	p := sit(t, options, keyboard)
	first := p.Game().Land
	p.choose("Instant action")
	require.True(t, p.playing())
	assert.Same(t, first.Source(), p.Game().Land.Source())

	save(110, time.Unix(1e9+1, 0))
	p.pause()
	p.choose("Restart")
	middle := fixed.Int(500)
	assert.InDelta(t, 100, (p.Game().Land.Height(middle, middle) - first.Height(middle, middle)).Floor(), 10)

	p = sit(t, usual(t), keyboard)
	first = p.Game().Land
	p.choose("Free roam")
	p.turn("Seed", "2")
	p.choose("Start")
	assert.NotSame(t, first.Source(), p.Game().Land.Source())
}
