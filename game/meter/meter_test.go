package meter

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

var (
	laptop = Conditions{Device: "Iris, Xe", Preset: "low", Power: "battery", Showing: "play", Width: 1280, Height: 720, VSync: true, Cap: 50}
	steady = Frame{Interval: 20 * time.Millisecond, Prepare: 2 * time.Millisecond, Passes: 9 * time.Millisecond, Scale: 0.75}
	noon   = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)
)

func play(l *Log, frames int, under Conditions) {
	for i := range frames {
		l.Add(noon.Add(time.Duration(i)*steady.Interval), steady, under)
	}
}

func TestTheLogHasARowForEachSecondAndEachChange(t *testing.T) {
	folder, plugged := filepath.Join(t.TempDir(), "new"), laptop
	plugged.Power = "mains"
	l := OpenLog(folder)
	play(l, 70, laptop)
	play(l, 5, plugged)
	l.Close()
	text, err := os.ReadFile(filepath.Join(folder, LogName))
	require.NoError(t, err)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 4)
	assert.Equal(t, "2027-01-02T12:00:00Z|50|20.00|20.00|20.00|2.00|9.00|0.75|1280x720|false|low|battery|true|50|play|Iris, Xe", strings.Join(rows[1], "|"))
	assert.Equal(t, []string{"20", "5", "mains"}, []string{rows[2][1], rows[3][1], rows[3][11]})
}

func TestTheLogKnowsTheSizeOfTheFullScreen(t *testing.T) {
	folder, full := t.TempDir(), laptop
	_, _, found := FullScreenSize(folder)
	assert.False(t, found)
	full.FullScreen, full.Width, full.Height = true, 2560, 1600
	l := OpenLog(folder)
	play(l, 1, full)
	play(l, 1, laptop)
	l.Close()
	width, height, _ := FullScreenSize(folder)
	assert.Equal(t, []int{2560, 1600}, []int{width, height})
}

func TestTheLogIsBounded(t *testing.T) {
	folder, line := t.TempDir(), []byte(strings.Repeat("x", MostLogBytes/10)+"\n")
	for range 35 {
		require.NoError(t, appendLine(folder, line))
	}
	files, _ := os.ReadDir(folder)
	assert.Len(t, files, 2)
	for _, file := range files {
		text, _ := os.ReadFile(filepath.Join(folder, file.Name()))
		assert.LessOrEqual(t, len(text), MostLogBytes)
		assert.True(t, strings.HasPrefix(string(text), heading))
	}
}

func TestAFolderThatTakesNothingStopsNothing(t *testing.T) {
	notFolder := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(notFolder, nil, 0o600))
	l := OpenLog(notFolder)
	play(l, 5000, laptop)
	l.Close()
}

func TestAFrameNeitherAllocatesNorWaitsForAStalledDisk(t *testing.T) {
	stalled, frame := &Log{full: make(chan row, 1)}, scene.NewFrame()
	passes := []scene.Timing{{Name: "march", Time: time.Millisecond}, {Name: "shade", Time: 2 * time.Millisecond}}
	var panel Panel
	var c canvas.Canvas
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		play(stalled, 500, laptop)
		for range 100 {
			frame.HUD = frame.HUD[:0]
			c.Begin(&frame, 1280, 720)
			panel.Add(steady, passes, laptop)
			panel.Draw(&c)
		}
	}))
	assert.Greater(t, len(frame.HUD), 100)
	assert.Equal(t, scene.Timing{Name: "shade", Time: 50 * time.Millisecond}, panel.shown.passes[0])
}
