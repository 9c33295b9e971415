package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/store"
	"voxelstrike/sim/mods"
)

// homes are the variables by which each system finds a player's folder.
var homes = []string{"XDG_CONFIG_HOME", "AppData", "HOME"}

// TestMain keeps every test from the settings and the mods of whoever runs it.
func TestMain(m *testing.M) {
	scratch, err := os.MkdirTemp("", "voxelstrike-test-")
	if err != nil {
		panic(err)
	}
	for _, name := range homes {
		if err := os.Setenv(name, scratch); err != nil {
			panic(err)
		}
	}
	code := m.Run()
	_ = os.RemoveAll(scratch)
	os.Exit(code)
}

// printed runs a command line, and gives its standard output.
func printed(t *testing.T, args ...string) (string, error) {
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	require.NoError(t, err)
	stdout := os.Stdout
	os.Stdout = out
	fault := run(args, nil)
	os.Stdout = stdout
	require.NoError(t, out.Close())
	text, err := os.ReadFile(out.Name())
	require.NoError(t, err)
	return string(text), fault
}

func TestThePlayersModsAreReadUnlessOthersOrNoneAreAskedFor(t *testing.T) {
	for _, name := range homes {
		t.Setenv(name, t.TempDir())
	}
	write := func(folder, key, like string) {
		require.NoError(t, os.MkdirAll(filepath.Join(folder, "vehicles"), 0o700))
		text := "[[vehicle]]\nname = 'Mine'\nkey = '" + key + "'\nlike = '" + like + "'"
		require.NoError(t, os.WriteFile(filepath.Join(folder, "vehicles", "a.toml"), []byte(text), 0o600))
	}
	listed := func(flags ...string) string {
		defer mods.Remove()
		text, err := printed(t, append(flags, "list", "vehicles")...)
		require.NoError(t, err)
		return text
	}
	home, err := store.Home()
	require.NoError(t, err)
	stock, other := listed(), t.TempDir()
	write(home.Mods(), "my-own", "gnat")
	write(other, "borrowed", "gnat")
	assert.Contains(t, listed(), "my-own")
	assert.Equal(t, stock, listed("--no-mods"))
	assert.Contains(t, listed("--mods", other), "borrowed")
	assert.NotContains(t, listed("--mods", other), "my-own")

	write(home.Mods(), "my-own", "gnot")
	_, err = printed(t, "list", "vehicles")
	require.ErrorContains(t, err, "start with --no-mods:\nvehicles/a.toml: line 4")
	assert.Equal(t, stock, listed("--no-mods"))
}
