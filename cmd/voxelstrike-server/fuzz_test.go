package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/cmd/flags"
	"voxelstrike/netplay/match"
	"voxelstrike/sim/sortie"
)

func FuzzOrdersAreAnsweredInPlainText(f *testing.F) {
	f.Add("players\nsay \x1b[2J\r\nkick \x1b[2J\nnext now\n" + strings.Repeat("x", 5000))
	f.Fuzz(func(t *testing.T, typed string) {
		var said strings.Builder
		host := match.NewHost(match.HostOptions{Sortie: sortie.Usual(), Dedicated: true})
		takeOrders(strings.NewReader(typed+"\nplayers\n"), &said, host)
		require.Regexp(t, `^(\P{Cc}+\n)*Nobody is here.\n$`, said.String())
	})
}

func TestAPasswordReadsTheSameHoweverWindowsSavedIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "password.txt")
	for _, file := range []string{"é1\r\nmore", "\ufeffé1", "\xff\xfe\xe9\x001\x00\r\x00\n\x00"} {
		require.NoError(t, os.WriteFile(path, []byte(file), 0o600))
		password, err := flags.PasswordFlags{PasswordFile: path}.ReadPassword()
		require.NoError(t, err)
		require.Equal(t, "é1", password)
	}
}

func FuzzAPasswordIsOneShortLine(f *testing.F) {
	f.Add("sesame\r\nmore")
	f.Add("\xfe\xff\x00a\x00\n\x00b")
	f.Add(strings.Repeat("x", 1025))
	path := filepath.Join(f.TempDir(), "password.txt")
	f.Fuzz(func(t *testing.T, file string) {
		require.NoError(t, os.WriteFile(path, []byte(file), 0o600))
		if password, err := (flags.PasswordFlags{PasswordFile: path}).ReadPassword(); err == nil {
			require.NotEmpty(t, password, "the match would be unlocked")
			require.LessOrEqual(t, len(password), 1024)
			require.NotContains(t, password, "\n")
		}
	})
}
