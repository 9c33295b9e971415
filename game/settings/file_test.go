package settings_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"voxelstrike/game/input"
	"voxelstrike/game/settings"
	"voxelstrike/game/store"
	"voxelstrike/sim"
)

const name = "settings.toml"

// typed is a folder with a settings file in it.
func typed(t *testing.T, text string) store.Folder {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	return store.Folder(folder)
}

func textOf(t require.TestingT, folder store.Folder, name string) string {
	text, err := os.ReadFile(filepath.Join(string(folder), name))
	require.NoError(t, err)
	return string(text)
}

// change does as the game does: it reads, changes something and saves.
func change(folder store.Folder, edit func(*settings.Settings)) error {
	file, s, _ := settings.Open(folder)
	edit(&s)
	return file.Save(s)
}

func widen(s *settings.Settings) { s.FovDeg = 70 }

// sample is what testdata/version-1 holds. That file never changes: each version of the format adds its own.
func sample() settings.Settings {
	s := settings.Settings{
		Master: 0.8, Effects: 1, Music: 0.7, Speech: 1, // the usual ones, since the file has none
		Preset: "high", GPU: settings.Auto, Scale: 0.5, FovDeg: 54, Panini: 0.1, Flashes: 0.9, Shake: 0.9, UIScale: 1.05,
		Window: settings.Size{Width: 1600, Height: 900}, FullScreen: true, VSync: true, FullControls: true, Difficulty: sim.Hard, Vehicle: "marlin", Name: "Pilot",
		Tuning: input.Tuning{Bindings: input.UsualBindings(), MouseSensitivity: 1.05, StickSensitivity: 1.1, InvertMouse: true, InvertStick: true},
	}
	s.Tuning.Bindings.Bind(input.Boost, 1, input.Mouse4)
	s.Tuning.Bindings.Bind(input.Act, input.PadSlot, input.PadY)
	return s
}

func TestVersion2Reads(t *testing.T) {
	want := sample()
	want.Preset, want.GPU = "balanced", "Radeon RX 7600"
	_, got, faults := settings.Open("testdata/version-2")
	assert.Empty(t, faults)
	assert.Equal(t, want, got)
}

func TestVersion1ReadsTheSameHoweverAnEditorSavedIt(t *testing.T) {
	text := textOf(t, "testdata/version-1", name)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for how, text := range map[string]string{
		"as written": text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
		"a byte-order mark": "\ufeff" + text, "UTF-16": wide, "a code page": strings.ReplaceAll(text, "\n", " # caf\xe9\n"),
		"upper case": strings.ToUpper(text), "lower case": strings.ToLower(text),
		"no quotes": strings.ReplaceAll(text, `"`, ""), "single quotes": strings.ReplaceAll(text, `"`, "'"),
		"no last newline": strings.TrimSpace(text), "no version": strings.Replace(text, "version = 1", "", 1),
		"long lists": regexp.MustCompile(`(?m)^(\w+ = \[)(.*)\]$`).ReplaceAllString(text, "$1 # mine\n  $2,\n]"),
	} {
		folder, want := typed(t, text), sample()
		_, s, faults := settings.Open(folder)
		assert.Empty(t, faults, how)
		assert.Equal(t, want, s, how)

		edit := func(s *settings.Settings) { s.FovDeg, s.Tuning.Bindings[input.Pause][1] = 70, input.KeyO }
		require.NoError(t, change(folder, edit))
		edit(&want)
		_, s, faults = settings.Open(folder)
		assert.Empty(t, faults, how)
		assert.Equal(t, want, s, how)
	}
}

func TestABadLineIsNamedCostsOnlyItselfAndOutlivesASave(t *testing.T) {
	for line, want := range map[string]string{
		"shake = 7":                       "shake = 7: it must be a number from 0 to 1",
		"shake = nan":                     "a number from 0 to 1",
		"shake = 0,5":                     "shake = 0,5",
		"shake =":                         "a number from 0 to 1",
		"shake = [0.5,":                   "a number from 0 to 1",
		`shake = """`:                     "a number from 0 to 1",
		"shake: 0.5":                      "name = value",
		"shak = 0.5":                      "did you mean shake, under [picture]?",
		"subtitles = false":               "did you mean subtitles, under [game]?",
		`preset = "epic"`:                 `"low", "balanced", "high" or "ultra"`,
		"preset = \x1b[2J":                "preset =  [2J",
		"[display]\nwindow = '9x9'":       `a size from "320x180"`,
		"[game]\nvehicle = 'tardis'":      "list vehicles",
		"[keys]\nmap = ['Tabb']":          `no key is called "Tabb"`,
		"[keys]\nmap = ['B', 'N', 'O']":   "up to two keys",
		"[keys]\nmap = 'Escape'":          "always pauses",
		"[sound]\nvolume = 3 # for later": "no such setting",
	} {
		text := "version = 1\n[picture]\nflashes = 0\n" + line + "\n[controls]\ninvert_mouse = true\n"
		folder, rest := typed(t, text), settings.Usual()
		rest.Flashes, rest.Tuning.InvertMouse = 0, true
		_, s, faults := settings.Open(folder)
		assert.Equal(t, rest, s, line)
		require.Len(t, faults, 1, line)
		assert.ErrorContains(t, faults[0], want)
		assert.ErrorContains(t, faults[0], name+", line "+string(rune('4'+strings.Count(line, "\n"))))
		require.NoError(t, change(folder, func(s *settings.Settings) { s.Flashes = 0.5 }))
		assert.Equal(t, strings.Replace(text, "flashes = 0", "flashes = 0.5", 1), textOf(t, folder, name))
	}
}

func TestTheLaterOfTwoLinesCountsAndIsTheOneThatIsSaved(t *testing.T) {
	folder := typed(t, "version = 1\npicture.field_of_view = 40\n[picture]\nfield_of_view = 50\n")
	_, s, faults := settings.Open(folder)
	assert.Equal(t, 50.0, s.FovDeg)
	require.Len(t, faults, 1)
	assert.ErrorContains(t, faults[0], "line 4: field_of_view = 50: this overrides line 2")
	require.NoError(t, change(folder, widen))
	_, s, _ = settings.Open(folder)
	assert.Equal(t, 70.0, s.FovDeg)
}

func TestSavingKeepsCommentsLineEndingsAndWhatWasMistyped(t *testing.T) {
	folder := typed(t, "\ufeff# Mine\r\nversion = 1\r\n[Picture]\r\n  shake=1   # for my eyes\r\nfield_of_view = wide # hm\r\n\r\n# End")
	require.NoError(t, change(folder, func(s *settings.Settings) { s.Shake, s.FovDeg, s.Subtitles = 0, 70, false }))
	text := textOf(t, folder, name)
	assert.True(t, strings.HasPrefix(text,
		"\ufeff# Mine\r\nversion = 1\r\n[Picture]\r\n  shake=0   # for my eyes\r\n# field_of_view = wide\r\nfield_of_view = 70 # hm\r\n\r\n# End\r\n\r\n[game]\r\n"), text)
	assert.True(t, strings.HasSuffix(text, "\r\nsubtitles = false\r\n"), text)
}

func TestAFileThatIsNotTOMLIsKeptAside(t *testing.T) {
	folder := typed(t, "")
	for i, text := range []string{`{"fov": 60}`, "\x00\x00\x00\x00"} {
		require.NoError(t, os.WriteFile(filepath.Join(string(folder), name), []byte(text), 0o600))
		_, s, faults := settings.Open(folder)
		assert.Equal(t, settings.Usual(), s)
		require.Len(t, faults, 1)
		assert.ErrorContains(t, faults[0], "not TOML")
		require.NoError(t, change(folder, widen))
		assert.Equal(t, text, textOf(t, folder, name+[]string{".damaged", ".damaged-2"}[i]))
	}
	_, s, faults := settings.Open(folder)
	assert.Empty(t, faults)
	assert.Equal(t, 70.0, s.FovDeg)
}

func TestANewerFileIsReadAndNeverOverwritten(t *testing.T) {
	for _, version := range []string{"version = 3", "\ufeffVERSION='3' # soon\r", "version = 2.5", "version = 99999999999999999999"} {
		text := version + "\n[picture]\nshake = 0\nrays = 9\n"
		folder := typed(t, text)
		_, s, faults := settings.Open(folder)
		assert.Zero(t, s.Shake)
		require.Len(t, faults, 1)
		assert.ErrorIs(t, faults[0], store.ErrNewer)
		assert.ErrorIs(t, change(folder, widen), store.ErrNewer)
		assert.Equal(t, text, textOf(t, folder, name))
	}
}

func TestTwoCopiesOfTheGameKeepEachOthersChanges(t *testing.T) {
	folder := store.Folder(filepath.Join(t.TempDir(), "new", "Zoë's 設定"))
	file, s, faults := settings.Open(folder)
	assert.Empty(t, faults)
	assert.NoDirExists(t, string(folder))
	require.NoError(t, change(folder, widen))
	s.Shake = 0
	require.NoError(t, file.Save(s))
	widen(&s)
	_, both, _ := settings.Open(folder)
	assert.Equal(t, s, both)
}

func TestAKeyThatThePlayerChoseLeavesItsUsualAction(t *testing.T) {
	_, s, faults := settings.Open(typed(t, "[keys]\nboost = 'q'\nmap = []\nact = 'F5'\n"))
	assert.Empty(t, faults)
	assert.Equal(t, input.Binding{input.KeyQ}, s.Tuning.Bindings[input.Boost])
	assert.Zero(t, s.Tuning.Bindings[input.FreeLook])
	assert.Zero(t, s.Tuning.Bindings[input.Map])
	assert.Zero(t, s.Tuning.Bindings[input.Replay])
}

// fiddle does what a player can do in the menus.
func fiddle(t *rapid.T, s *settings.Settings) {
	for range 12 {
		switch dial := rapid.SampledFrom(settings.Options()).Draw(t, "option").Dial; {
		case dial != nil:
			for range rapid.IntRange(1, 30).Draw(t, "steps") {
				dial.Step(s, rapid.SampledFrom([]int{-1, -1, 1}).Draw(t, "by"))
			}
			if slider, slides := dial.(settings.Slider); slides && rapid.Bool().Draw(t, "drags") {
				slider.SetShare(s, rapid.Float64Range(-1, 2).Draw(t, "share"))
			}
		default:
			s.Tuning.Bindings.Bind(input.Action(rapid.IntRange(0, int(input.Pause)).Draw(t, "action")),
				rapid.IntRange(0, input.PadSlot).Draw(t, "slot"), input.Key(rapid.IntRange(0, int(input.KeyCount)-1).Draw(t, "key")))
		}
	}
}

func TestWhateverTheMenusChooseComesBackFromStrictTOML(t *testing.T) {
	folder := typed(t, "[picture]\n")
	rapid.Check(t, func(t *rapid.T) {
		file, s, _ := settings.Open(folder)
		fiddle(t, &s)
		require.NoError(t, file.Save(s))
		_, again, faults := settings.Open(folder)
		require.Empty(t, faults)
		require.Equal(t, s, again)
		require.NoError(t, toml.Unmarshal([]byte(textOf(t, folder, name)), &struct{}{}))
	})
}

func TestNoDamageStopsTheGameOrASave(t *testing.T) {
	whole, folder := textOf(t, "testdata/version-1", name), typed(t, "")
	junk := rapid.SampledFrom([]string{"", `"`, "'", `"""`, "[", "]", "[[", "{", "=", "#", "\n", "\r", "\r\n", "\x00", "\xff", `\`, ".", ",", "\u00a0", "\v"})
	rapid.Check(t, func(t *rapid.T) {
		text := regexp.MustCompile(`(?m)^(#.*|version.*)\n`).ReplaceAllString(whole, "")
		for range 25 {
			at := rapid.IntRange(0, len(text)).Draw(t, "at") * 7919 % len(text)
			text = text[:at] + junk.Draw(t, "junk") + text[min(at+rapid.IntRange(0, 6).Draw(t, "lost"), len(text)):]
		}
		require.NoError(t, os.WriteFile(filepath.Join(string(folder), name), []byte(text), 0o600))
		file, s, _ := settings.Open(folder)
		s.FovDeg, s.Difficulty = 71, (s.Difficulty+2)%3-1
		require.NoError(t, file.Save(s))
		_, again, _ := settings.Open(folder)
		require.Equal(t, s, again)
	})
}
