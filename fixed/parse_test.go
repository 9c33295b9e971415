package fixed_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
)

func TestAMillionDigitsAreRefused(t *testing.T) {
	_, err := fixed.Parse("0." + strings.Repeat("1", 1_000_001))
	require.ErrorContains(t, err, "is not a decimal number")
}

func FuzzANumberComesBackFromItsText(f *testing.F) {
	for _, text := range []string{"-12.35", "2147483647.9999999997", "-2147483648", strings.Repeat("1", 600)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, err := fixed.Parse(text)
		if err != nil {
			require.Regexp(t, `^\PC+$`, err.Error())
			require.Less(t, len(err.Error()), 500)
			return
		}
		written, err := n.MarshalText()
		require.NoError(t, err)
		again, err := fixed.Parse(string(written))
		require.NoError(t, err)
		require.Equal(t, n, again)
	})
}
