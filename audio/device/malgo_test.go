package device

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"
	"time"

	"github.com/gen2brain/malgo"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
)

func TestTheNullBackendTakesSamples(t *testing.T) {
	taken := make(chan int, 1)
	s, err := Null(func(out []audio.Stereo) {
		select {
		case taken <- len(out):
		default:
		}
	})
	require.NoError(t, err)
	defer s.Close()
	select {
	case n := <-taken:
		require.Equal(t, periodLength, n)
	case <-time.After(time.Minute):
		t.Fatal("no samples were asked for")
	}
	require.False(t, s.Lost())
	require.NoError(t, s.(*stream).device.Stop())
	require.True(t, s.Lost())
}

func TestTestsGetTheNullBackend(t *testing.T) {
	for name, want := range map[string]Backend{"": Null, "null": Null, "system": System} {
		t.Setenv(Variable, name)
		got, err := Chosen()
		require.NoError(t, err)
		require.Equal(t, reflect.ValueOf(want).Pointer(), reflect.ValueOf(got).Pointer(), name)
	}
	t.Setenv(Variable, "loud")
	_, err := Chosen()
	require.ErrorContains(t, err, "set it to system or null")
}

// ALSA is given an empty configuration, in a process of its own, so it can name no device.
func TestALSAPrintsNothing(t *testing.T) {
	const child = "VOXELSTRIKE_TEST_ALSA"
	if runtime.GOOS != "linux" {
		t.Skip("ALSA is Linux's")
	}
	if os.Getenv(child) != "" {
		_, err := open(func([]audio.Stereo) {}, malgo.BackendAlsa)
		require.ErrorContains(t, err, "no sound device")
		return
	}
	empty := filepath.Join(t.TempDir(), "alsa.conf")
	require.NoError(t, os.WriteFile(empty, nil, 0o600))
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), child+"=1", "ALSA_CONFIG_PATH="+empty)
	said, err := cmd.CombinedOutput()
	require.NoError(t, err, string(said))
	require.NotContains(t, string(said), "ALSA lib")
}
