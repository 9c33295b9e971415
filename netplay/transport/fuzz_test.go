package transport

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAnAddressComesBackFromItsText(f *testing.F) {
	for _, text := range []string{"192.0.2.7", " [fe80::7%eth0]:4000", "Games.Example.org.:1", "::ffff:192.0.2.7"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		address, err := ParseAddress(text, DefaultPort)
		if err != nil {
			require.Regexp(t, `^\PC+$`, err.Error())
			require.Less(t, len(err.Error()), 200)
			return
		}
		again, err := ParseAddress(address.String(), 1)
		require.NoError(t, err)
		require.Equal(t, address, again)
	})
}
