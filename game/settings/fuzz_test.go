package settings_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/settings"
)

func FuzzSavingAChangeKeepsAllElseThatWasRead(f *testing.F) {
	f.Add(textOf(f, "testdata/version-2", name))
	f.Add("\ufeff[Picture]\r\nfield-of-view = “60” # wide\r\n[keys]\r\nboost = [\r\n'left shift', # or\r\n'Pad A']")
	f.Add("picture.field_of_view = [\nkeys.boost = W, mouse 4\n[display]\nwindow = 800 × 600")
	f.Fuzz(func(t *testing.T, text string) {
		folder := typed(t, text)
		file, want, faults := settings.Open(folder)
		for _, fault := range faults {
			require.Regexp(t, `^\PC+$`, fault.Error())
			require.Less(t, len(fault.Error()), 600)
		}
		widen(&want)
		want.Tuning.Bindings[input.Boost][1] = input.Mouse5
		if err := file.Save(want); err != nil {
			require.Equal(t, text, textOf(t, folder, name), err)
			return
		}
		_, got, _ := settings.Open(folder)
		require.Equal(t, want.Tuning.Bindings[input.Boost], got.Tuning.Bindings[input.Boost])
		got.Tuning.Bindings = want.Tuning.Bindings // An action that is now listed takes its keys from those that are not.
		require.Equal(t, want, got)
	})
}
