package testsuite

import (
	"bytes"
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

// traceOf records games of so many ticks each, in which the player flies forward and fires.
func traceOf(t *testing.T, lengths ...int) []byte {
	var trace bytes.Buffer
	played, recorder := sortie.Usual(), netplay.NewRecorder(&trace)
	played.World = "hills"
	setup, err := played.Encode()
	require.NoError(t, err)
	for _, ticks := range lengths {
		g, err := played.Start()
		require.NoError(t, err)
		session := game.NewSession(g)
		session.Recorder = recorder
		recorder.Begin(setup)
		session.Controls.Press(input.KeyW)
		session.Controls.Press(input.MouseLeft)
		for range ticks {
			session.Tick(time.Time{})
		}
		require.NoError(t, recorder.Finish(&g.State))
	}
	return trace.Bytes()
}

func TestFilmSavesOneRunFromEachCameraInSlowMotion(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "run.trace"), traceOf(t, 1, 12), 0o644))
	said := succeed(t, folder, strings.Fields("film run.trace --game 2 --start 0.1 --speed 0.5 --fps 25 --size 33x19 --camera flyby,chase --each --renderer cpu --out run")...)
	assert.Equal(t, "run-chase: 5 frames of 33x19 at 25 a second, 0.20 s\nrun-fly-by: 5 frames of 33x19 at 25 a second, 0.20 s\n", said)
	assert.NotEqual(t, readPNG(t, filepath.Join(folder, "run-chase", "000004.png")), readPNG(t, filepath.Join(folder, "run-fly-by", "000004.png")))
	sound, err := os.ReadFile(filepath.Join(folder, "run-chase", "sound.wav"))
	require.NoError(t, err)
	assert.Len(t, sound, 44+4*48000/5)
}

func TestFilmRefusesWhatItCannotMakeAndHarmsNothing(t *testing.T) {
	folder, trace := t.TempDir(), traceOf(t, 12)
	files := map[string][]byte{"old.mp4": []byte("old"), "run.mkv": trace, "short.trace": trace[:len(trace)-9]}
	for name, content := range files {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), content, 0o644))
	}
	for args, want := range map[string]string{
		"--camera drone":             "choose from chase, cockpit",
		"--fps 0":                    "from 1 to 1000",
		"--slow 3:2":                 "earlier second first",
		"--slow 30:31 --seconds 2":   "outside what is filmed",
		"--seconds 100 --speed 0.01": "at most 1200 s",
		"--out a.avi":                "one of .gif, .mkv",
		"--out a.gif --fps 60":       "at most 50",
		"--out nowhere/a.mp4":        "no folder nowhere",
		"--scene attack --trailer":   "give only one",
		"--trailer --camera orbit":   "its own cameras",
		"run.mkv --world halo":       "their own games",
		"run.mkv --out run.mkv":      "overwrite the trace",
		"run.mkv --start 5":          "lasts 0.20 s",
		"run.mkv --game 2":           "last game is number 1",
		"short.trace":                "cut short",
		"old.mp4 --out a.mp4":        "not a trace",
	} {
		_, stderr, err := command(folder, strings.Fields("film --out old.mp4 "+args)...)
		assert.Error(t, err, args)
		assert.Contains(t, stderr, want)
	}
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	require.Len(t, left, len(files))
	for name, content := range files {
		now, err := os.ReadFile(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Equal(t, content, now, name)
	}
}
