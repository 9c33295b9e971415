package tune

import (
	"slices"

	"github.com/pelletier/go-toml/v2"

	"voxelstrike/game/store"
	"voxelstrike/hw"
)

var format = store.Format{Name: "tuning.toml", Version: 1, MostBytes: 64 << 10}

const preface = "# What VoxelStrike has measured on this machine. Delete it to have everything timed again.\n"

type body struct {
	Tunings hw.Tunings `toml:"tuning"`
}

// Load gives the tunings in a player's folder, and writes nothing. A file that is missing, damaged or newer has none.
func Load(folder store.Folder) hw.Tunings {
	text, _, err := folder.File(format).Read()
	if err != nil {
		return nil
	}
	return decode(text)
}

func decode(text []byte) hw.Tunings {
	var b body
	senseless := func(t hw.Tuning) bool {
		return t.Preset < hw.Low || t.Preset > hw.Ultra || !(t.WorkMS >= 0) || t.Pixels <= 0 || t.Hz <= 0
	}
	if toml.Unmarshal(text, &b) != nil || slices.ContainsFunc(b.Tunings, senseless) {
		return nil
	}
	return b.Tunings
}

// Save replaces the file, unless it is newer. One that is damaged is kept beside it.
func Save(folder store.Folder, tunings hw.Tunings) error {
	text, err := toml.Marshal(body{tunings})
	if err != nil {
		return err
	}
	return folder.File(format).Write(append([]byte(preface), text...), func(old []byte, _ int) bool { return decode(old) != nil })
}
