package sortie

import (
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/sim/simtest"
)

func FuzzATracesSortie(f *testing.F) {
	for _, s := range []Sortie{inMode(Deathmatch), afterAFront(f)} {
		encoded, err := s.Encode()
		require.NoError(f, err)
		f.Add(encoded)
	}
	f.Fuzz(func(t *testing.T, encoded []byte) {
		s, err := Decode(encoded)
		if err != nil {
			require.Regexp(t, `^\PC+$`, err.Error())
			require.Less(t, len(err.Error()), 500)
			return
		}
		again, err := FromWords(s.Words(), s.War)
		require.NoError(t, err)
		require.Equal(t, s.Words(), again.Words())
		if g, err := s.StartOn(simtest.Plain); err == nil {
			g.Step(nil)
		}
	})
}
