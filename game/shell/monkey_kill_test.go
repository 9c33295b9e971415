package shell_test

import (
	"bufio"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/save"
	"voxelstrike/game/settings"
	"voxelstrike/game/store"
	"voxelstrike/game/tune"
	"voxelstrike/hw"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

const victimsFolder = "SHELL_TEST_FOLDER"

// saveForEver prints a line whenever it has made each kind of save. It ends when nobody reads that.
func saveForEver(t *testing.T, folder store.Folder) {
	options := straight(t, sortie.Conquest)
	options.Folder = folder
	p := sit(t, monkeysOptions(options), keyboard)
	if p.Size = image.Pt(16, 9); p.Menu.IsOpen() {
		p.choose("Replace the saved war")
	}
	progress, _ := store.OpenProgress(folder)
	for n := 1; ; n++ {
		p.HastenAutosave()
		p.Controls.Tap(input.KeyF11)
		p.Controls.Tap(input.KeyF12)
		_, err := p.Picture()
		require.NoError(t, err)
		_, err = progress.Record(store.Mission, fmt.Sprint(os.Getpid()), sim.Easy, int32(n))
		require.NoError(t, err)
		require.NoError(t, tune.Save(folder, hw.Tunings{{Conditions: hw.Conditions{Pixels: n, Hz: 60}, Preset: hw.Low}}))
		p.wait(1)
		fmt.Println("saved")
	}
}

func startVictim(t *testing.T, folder store.Folder) *exec.Cmd {
	victim := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	victim.Env = append(os.Environ(), victimsFolder+"="+string(folder), "TMPDIR="+t.TempDir())
	output, err := victim.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, victim.Start())
	line, _ := bufio.NewReader(output).ReadString('\n')
	require.Equal(t, "saved\n", line)
	return victim
}

func TestTwoGamesKilledAsTheySaveLeaveEveryFileWhole(t *testing.T) {
	if folder := os.Getenv(victimsFolder); folder != "" {
		saveForEver(t, store.Folder(folder))
	} else if *monkeySeed == 0 {
		t.Skip("package store has the quick test; give -monkey a seed")
	}
	folder, dice := store.Folder(t.TempDir()), rand.New(rand.NewPCG(*monkeySeed, 0))
	glob := func(pattern string) []string {
		found, _ := filepath.Glob(filepath.Join(string(folder), pattern))
		return found
	}
	for range 30 {
		for _, victim := range []*exec.Cmd{startVictim(t, folder), startVictim(t, folder)} {
			time.Sleep(time.Duration(dice.Int64N(int64(40 * time.Millisecond))))
			require.NoError(t, victim.Process.Kill())
			require.EqualError(t, victim.Wait(), "signal: killed")
			t.Log("cut short:", glob("*.part"), len(glob("pictures/*.part")))
		}
		_, _, faults := settings.Open(folder)
		_, more := store.OpenProgress(folder)
		require.Empty(t, append(faults, more...))
		_, err := save.Read(folder)
		require.NoError(t, err)
		require.NotEmpty(t, tune.Load(folder))
	}
	assert.LessOrEqual(t, len(glob("*")), 10, "four files, their parts, the lock and the pictures")
	require.NotEmpty(t, glob("pictures/*.png"))
	for _, path := range glob("pictures/*.png") {
		file, err := os.Open(path)
		require.NoError(t, err)
		_, err = png.Decode(file)
		require.NoError(t, err, path)
		require.NoError(t, file.Close())
	}
}
