package shell_test

import (
	"bytes"
	"errors"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/shell"
	"voxelstrike/game/store"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

func onCPU(options shell.Options) shell.Options {
	return options
}

// obstruct keeps a file from being saved, as a full disk would, until it is freed.
func obstruct(t *testing.T, options shell.Options, name string) (free func()) {
	part := fileOf(options, name+".part")
	require.NoError(t, os.Mkdir(part, 0o700))
	return func() { require.NoError(t, os.Remove(part)) }
}

// read lets the notice that is shown pass, in a pause.
func (p *player) read(words string) {
	p.t.Helper()
	require.Contains(p.t, p.Notice(), words)
	p.pause()
	p.until("the notice to pass", 20*second, func() bool { return p.Notice() == "" })
	p.choose("Resume")
}

func TestAWarThatCannotBeSavedIsMentionedOnceForEachSpell(t *testing.T) {
	options := onCPU(straight(t, sortie.Conquest))
	p := sit(t, options, keyboard)
	autosave := func() {
		p.HastenAutosave()
		p.wait(4)
	}
	free := obstruct(t, options, "conquest.save")
	autosave()
	p.read("conquest.save")
	autosave()
	assert.Empty(t, p.Notice())

	free()
	autosave()
	require.FileExists(t, fileOf(options, "conquest.save"))
	obstruct(t, options, "conquest.save")
	autosave()
	assert.Contains(t, p.Notice(), "conquest.save")
}

func TestAScoreThatCouldNotBeSavedIsTriedAgainAtTheEnd(t *testing.T) {
	for _, freed := range []bool{true, false} {
		options := onCPU(straight(t, sortie.Instant))
		p, free := sit(t, options, keyboard), obstruct(t, options, "progress.toml")
		p.Game().State.Platoons.Verdict, p.Game().State.Platoons.Wave, p.Game().State.Players[0].Kills = sim.Won, 1, 3
		p.wait(2)
		p.tap(input.KeyEscape)
		p.wait(2)
		require.Contains(t, p.Notice(), "progress.toml")
		if !freed {
			assert.ErrorContains(t, p.quit(), "progress.toml")
			continue
		}
		free()
		require.NoError(t, p.quit())
		progress, _ := store.OpenProgress(options.Folder)
		assert.True(t, progress.Done(store.InstantAction, sim.DefaultVehicle))
	}
}

func TestASettingThatIsLostInTheLastFrameIsAnError(t *testing.T) {
	options := onCPU(straight(t, sortie.Roam))
	p := sit(t, options, keyboard)
	obstruct(t, options, "settings.toml")
	p.tap(input.KeyF11)
	assert.ErrorContains(t, p.quit(), "settings.toml")
}

func TestAWarThatAnotherCopySavedIsNotReplacedUnasked(t *testing.T) {
	options := onCPU(usual(t))
	p := sit(t, options, keyboard)
	options.Sortie.Mode, options.Straight = sortie.Conquest, true
	require.NoError(t, sit(t, options, keyboard).quit())
	p.choose("Conquest", "Start")
	assert.Equal(t, "Begin a new war?", p.title())
}

// fillingDisk takes whole writes until it is full.
type fillingDisk struct {
	bytes.Buffer
	full bool
}

func (d *fillingDisk) Write(data []byte) (int, error) {
	if d.full {
		return 0, errors.New("no space left")
	}
	return d.Buffer.Write(data)
}

func TestATraceThatCannotBeWrittenIsMentionedAtOnceAndOnce(t *testing.T) {
	disk, options := new(fillingDisk), onCPU(straight(t, sortie.Roam))
	options.Recorder = netplay.NewRecorder(disk)
	p := sit(t, options, keyboard)
	disk.full = true
	p.wait(second + 2)
	p.read("Cannot write the trace")
	p.pause()
	p.choose("Restart")
	assert.Empty(t, p.Notice())
	assert.ErrorContains(t, p.quit(), "no space left")
}

func TestAScreenshotClearsAwayWhatAKillLeftOfAnother(t *testing.T) {
	options := onCPU(straight(t, sortie.Roam))
	options.Pictures = t.TempDir()
	for name, age := range map[string]time.Duration{"2027-01-01 10.00.00.png.part": time.Hour, "2027-01-01 11.00.00.png.part": 0, "mine.png.part": time.Hour} {
		path := filepath.Join(options.Pictures, name)
		require.NoError(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, time.Time{}, time.Now().Add(-age))))
	}
	p := sit(t, options, keyboard)
	p.Size = image.Pt(16, 9)
	p.Controls.Tap(input.KeyF12)
	_, err := p.Picture()
	require.NoError(t, errors.Join(err, p.quit()))
	assert.NoFileExists(t, filepath.Join(options.Pictures, "2027-01-01 10.00.00.png.part"))
	assert.FileExists(t, filepath.Join(options.Pictures, "2027-01-01 11.00.00.png.part"), "another copy is writing it")
	assert.FileExists(t, filepath.Join(options.Pictures, "mine.png.part"))
}
