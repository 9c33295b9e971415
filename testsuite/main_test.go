package testsuite

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// scratch holds the settings folder and the programs that all tests share.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "voxelstrike-test-"); err != nil {
		panic(err)
	}
	// The programs that the tests start have homes of their own, but need not each compile the same shaders.
	caches, _ := os.UserCacheDir()
	for name, value := range map[string]string{
		"XDG_CONFIG_HOME": scratch, "XDG_RUNTIME_DIR": scratch, "APPDATA": scratch, "DISPLAY": "", "VOXELSTRIKE_SOUND": "null",
		"XDG_CACHE_HOME": scratch, "MESA_SHADER_CACHE_DIR": cmp.Or(os.Getenv("MESA_SHADER_CACHE_DIR"), caches, scratch),
		// Check for hazards between frames as well as within one.
		"VK_LAYER_ENABLES": "VALIDATION_CHECK_ENABLE_SYNCHRONIZATION_VALIDATION_QUEUE_SUBMIT",
	} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	code := m.Run()
	_ = os.RemoveAll(scratch)
	os.Exit(code)
}

var (
	program       = builtOnce("voxelstrike")
	serverProgram = builtOnce("voxelstrike-server")
)

// builtOnce builds a program when a test first asks for its path.
func builtOnce(name string) func() string {
	ownSettings := os.Environ() // of the Go tool, before TestMain hides them
	return sync.OnceValue(func() string {
		path := filepath.Join(scratch, name+".exe")
		build := exec.Command("go", "build", "-ldflags=-s", "-o", path, "voxelstrike/cmd/"+name)
		build.Env = ownSettings
		if output, err := build.CombinedOutput(); err != nil {
			panic(fmt.Errorf("%w: %s", err, output))
		}
		return path
	})
}

// command runs the program in a folder, and gives what it printed and how it ended.
func command(folder string, args ...string) (stdout, stderr string, err error) {
	var out, errs bytes.Buffer
	cmd := exec.Command(program(), append([]string{"--validate"}, args...)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = folder, &out, &errs
	err = cmd.Run()
	return out.String(), errs.String(), err
}

// succeed runs the program, which must have nothing to complain of.
func succeed(t *testing.T, folder string, args ...string) string {
	t.Helper()
	stdout, stderr, err := command(folder, args...)
	require.NoError(t, err, stderr)
	require.Empty(t, stderr)
	return stdout
}
