package mission

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
)

func FuzzASpotIsWithinReachHoweverItIsSpaced(f *testing.F) {
	for _, text := range []string{"camp 300 north 50 left facing 90", "-1000000,0.5 1000000 behind", "0,0" + strings.Repeat(" 1000000 east", 9)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var spot, spaced Spot
		if spot.UnmarshalText([]byte(text)) != nil {
			return
		}
		at := spot.from(sim.Pose{}).Position
		require.LessOrEqual(t, max(at.X.Abs(), at.Z.Abs()), 6*farthest)
		require.NoError(t, spaced.UnmarshalText([]byte(" "+strings.ReplaceAll(text, " ", "\t "))))
		require.Equal(t, spot, spaced)
	})
}
