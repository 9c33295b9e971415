package testsuite

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCtrlCDuringAFilmLeavesTheOldOneAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	old := filepath.Join(folder, "old.mp4")
	require.NoError(t, os.WriteFile(old, []byte("old"), 0o644))
	var said bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program(), strings.Fields("film --world hills --seconds 5 --speed 0.01 --size 32x18 --renderer cpu --out old.mp4")...)
	cmd.Dir, cmd.Stderr, cmd.SysProcAttr = folder, &said, &syscall.SysProcAttr{Setpgid: true}
	require.NoError(t, cmd.Start())
	require.Eventually(t, func() bool {
		begun, _ := filepath.Glob(filepath.Join(folder, ".unfinished-film-*", "picture.mp4"))
		return len(begun) > 0
	}, 5*time.Minute, 10*time.Millisecond)
	require.NoError(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGINT)) // as a terminal does, to ffmpeg too
	assert.Error(t, cmd.Wait())
	assert.Contains(t, said.String(), "interrupted")
	left, _ := filepath.Glob(filepath.Join(folder, "*"))
	assert.Equal(t, []string{old}, left)
	content, err := os.ReadFile(old)
	require.NoError(t, err)
	assert.Equal(t, "old", string(content))
}
