package tune

import (
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/settings"
)

func FuzzTuningsComeBackAndNameAPreset(f *testing.F) {
	f.Add([]byte("[[tuning]]\nmachine = 'a'\nkind = 'discrete'\npower = 'mains'\npixels = 9\nhz = 60\npreset = 1\nwork_ms = 2.5"))
	f.Fuzz(func(t *testing.T, text []byte) {
		tunings, s := decode(text), settings.Usual()
		written, err := toml.Marshal(body{tunings})
		require.NoError(t, err)
		require.ElementsMatch(t, tunings, decode(written))
		for _, tuning := range tunings {
			require.NotEmpty(t, Played(&s, tunings, tuning.Conditions))
		}
	})
}
