package world

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
)

func TestASegmentIsAloftJustWhenItClearsEveryCeilingUnderIt(t *testing.T) {
	land := NewLand(NewHills(1))
	rapid.Check(t, func(t *rapid.T) {
		from := fixed.Vec3{X: metres(-40_000, 40_000).Draw(t, "x"), Z: metres(-40_000, 40_000).Draw(t, "z")}
		to := from.Add(fixed.Vec3{X: metres(0, 3*BlockM).Draw(t, "east"), Z: metres(0, 3*BlockM).Draw(t, "south")})
		highest := -fixed.Max
		for column, row := range (Rect{from.X.Floor(), from.Z.Floor(), to.X.Floor() + 1, to.Z.Floor() + 1}).Squares(BlockM).Points {
			x, z := fixed.Int(column*BlockM), fixed.Int(row*BlockM)
			highest = max(highest, max(land.surveyor.Peak(x, z)+highestRim, HeightOf(land.lotAt(x, z).roof)+1).Metres())
		}
		for range 2 { // before the blocks are known, and after
			from.Y, to.Y = highest+1, highest+fixed.One
			require.True(t, land.Aloft(from, to))
			from.Y = highest
			require.False(t, land.Aloft(to, from))
		}
	})
}
