package testsuite

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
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
	// The programs are built first, while the Go tool can still find its own settings.
	for path, source := range map[string]string{program(): "voxelstrike/cmd/voxelstrike", serverProgram(): "voxelstrike/cmd/voxelstrike-server"} {
		if output, err := exec.Command("go", "build", "-o", path, source).CombinedOutput(); err != nil {
			panic(fmt.Errorf("%w: %s", err, output))
		}
	}
	for name, value := range map[string]string{
		"XDG_CONFIG_HOME": scratch, "XDG_RUNTIME_DIR": scratch, "APPDATA": scratch, "DISPLAY": "", "VOXELSTRIKE_SOUND": "null",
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

func program() string { return filepath.Join(scratch, "voxelstrike.exe") }

func serverProgram() string { return filepath.Join(scratch, "voxelstrike-server.exe") }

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
