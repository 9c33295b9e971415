package shell_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/save"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/sim/sortie"
)

func fileOf(options shell.Options, name string) string {
	return filepath.Join(string(options.Folder), name)
}

func TestOptionsApplyAtOnceAndAreSavedButFlagsAreNot(t *testing.T) {
	options := straight(t, sortie.Roam)
	options.Override = func(s *settings.Settings) { s.Preset, s.Vehicle, s.FovDeg = "low", "gnat", 40 }
	p := sit(t, options, mouse)
	assert.Equal(t, "gnat", p.vehicle())
	assert.NoFileExists(t, fileOf(options, "settings.toml"))
	p.tap(input.KeyEscape)
	p.choose("Options", "Picture")
	before, row := p.Frame().Camera.FovRad, p.reach("Field of view")
	p.point(canvas.Point{row.Right - 200, row.Centre()[1]})
	p.Controls.Press(input.MouseLeft)
	p.point(canvas.Point{row.Right + 300, row.Bottom + 100}) // a bar follows a drag beyond its end
	p.Controls.Release(input.MouseLeft)
	p.wait(3)
	assert.InDelta(t, 3*before, p.Frame().Camera.FovRad, 0.01)

	want := settings.Usual()
	want.FovDeg = 120
	_, saved, faults := settings.Open(options.Folder)
	assert.Empty(t, faults)
	assert.Equal(t, want, saved)
}

func TestAKeyThatIsInUseIsExchangedAndThePlayerIsTold(t *testing.T) {
	p := sit(t, straight(t, sortie.Roam), keyboard)
	p.pause()
	p.choose("Controls", "Climb")
	p.tap(input.KeyX)
	assert.Equal(t, "X", p.item("Climb").Caps[0])
	assert.Equal(t, "Space", p.item("Defend").Caps[0])
	assert.Contains(t, p.Notice(), "“Defend” now has Space")

	p.choose("Boost")
	p.wait(6 * second)
	p.tap(input.KeyB)
	assert.Equal(t, "Shift", p.item("Boost").Caps[0], "the wait ran out")
	p.choose("Boost")
	p.tap(input.PadY)
	assert.Equal(t, []string{"Shift", "-", "Y"}, p.item("Boost").Caps)

	p.back()
	p.back()
	height := p.unit().Position.Y
	p.Controls.Press(input.KeyX)
	p.wait(second)
	assert.Greater(t, p.unit().Position.Y.Floor(), height.Floor()+2)

	p.pause()
	p.choose("Controls", "Use the usual keys", "Use the usual keys")
	assert.Equal(t, input.UsualBindings(), p.Settings().Tuning.Bindings)
}

func TestBadFilesAreNamedOnScreenAndKept(t *testing.T) {
	options := usual(t)
	require.NoError(t, os.WriteFile(fileOf(options, "settings.toml"), []byte("version = 1\n[picture]\npanini = 7\nshake = 0\n"), 0o644))
	require.NoError(t, os.WriteFile(fileOf(options, "conquest.save"), []byte("version = 1\nrubbish"), 0o644))
	p := sit(t, options, pad)
	assert.Contains(t, p.Notice(), "panini")
	assert.Zero(t, p.Settings().Shake)
	p.choose("Continue conquest")
	assert.Equal(t, "Cannot continue", p.title())
	assert.Contains(t, p.reads(), "conquest.save")
	p.back()
	p.choose("Instant action")
	assert.True(t, p.playing())
	assert.FileExists(t, fileOf(options, "conquest.save"))
}

func TestAConquestSavesItselfAndIsNeverReplacedUnasked(t *testing.T) {
	options := straight(t, sortie.Conquest)
	p := sit(t, options, keyboard)
	p.Game().State.Players[0].Kills = 7
	p.until("the save", 31*second, func() bool { return save.Exists(options.Folder) })

	first := p.unit().ID
	p.pause()
	p.choose("Step into a friend")
	friend := p.Menu.Page().Items[0].Label
	p.choose(friend)
	assert.NotEqual(t, first, p.unit().ID)
	assert.Equal(t, friend, p.Game().Vehicle(p.unit()).Name)
	p.Game().State.Players[0].Kills = 9
	require.NoError(t, p.quit())

	p = sit(t, options, keyboard)
	p.choose("Play this one without saving")
	assert.Zero(t, p.Game().State.Players[0].Kills)
	p.pause()
	p.choose("Quit to title", "Conquest", "Start", "Go back")
	p.back()
	p.choose("Continue conquest")
	assert.EqualValues(t, 9, p.Game().State.Players[0].Kills)
}

func TestAWarThatCannotBeSavedIsNotLeft(t *testing.T) {
	options := straight(t, sortie.Conquest)
	p := sit(t, options, keyboard)
	require.NoError(t, os.Remove(string(options.Folder)))
	require.NoError(t, os.WriteFile(string(options.Folder), nil, 0o644)) // nothing can be saved in it now
	p.pause()
	p.choose("Quit to title")
	assert.Equal(t, "Cannot save", p.title())
	require.NotNil(t, p.unit())

	require.NoError(t, os.Remove(string(options.Folder)))
	p.choose("Try again")
	assert.Equal(t, "VoxelStrike", p.title())
	assert.True(t, save.Exists(options.Folder))
}
