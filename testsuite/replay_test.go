package testsuite

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/netplay"
	"voxelstrike/sim/sortie"
)

func TestATraceGivesTheSameHashAt30And480FramesASecond(t *testing.T) {
	const ticks = 12
	played := sortie.Usual()
	played.Seed = 2
	g, err := played.Start()
	require.NoError(t, err)
	setup, err := played.Encode()
	require.NoError(t, err)
	var trace bytes.Buffer
	session := game.NewSession(g)
	session.Recorder = netplay.NewRecorder(&trace)
	session.Recorder.Begin(setup)
	session.Controls.Press(input.KeyW)
	session.Controls.Press(input.MouseLeft)
	for range ticks {
		session.Controls.Look(3, 9)
		session.Tick(time.Time{})
	}
	require.NoError(t, session.Recorder.Finish(&g.State))
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "run.trace"), trace.Bytes(), 0o644))

	for flags, frames := range map[string]int{"--fps 30 --renderer vulkan": ticks / 2, "--fps 480 --renderer cpu": ticks * 8} {
		want := fmt.Sprintf(`{"hash": "%016x", "ticks": %d, "frames": %d}`, g.State.Hash(), ticks, frames)
		assert.JSONEq(t, want, succeed(t, folder, strings.Fields("replay run.trace --size 30x17 --preset low "+flags)...))
	}
}
