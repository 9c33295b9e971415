package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"voxelstrike/game/input"
	"voxelstrike/game/store"
)

var format = store.Format{Name: "settings.toml", Version: 2, MostBytes: 64 << 10}

// File is where settings are kept. It is safe on any goroutine.
type File struct {
	file  store.File
	mutex sync.Mutex
	last  Settings // as read, or saved since
}

// Open reads the settings in a player's folder, and writes nothing. They are always fit to play with: whatever is
// missing or wrong has its usual value, and each fault is a line for the player.
func Open(folder store.Folder) (f *File, s Settings, faults []error) {
	f = &File{file: folder.File(format)}
	f.last, faults = read(f.file)
	return f, f.last, faults
}

// Read is Open for a file that the player has named, which must be there.
func Read(path string) (s Settings, faults []error, err error) {
	file := store.File{Path: path, Format: format}
	if !file.Exists() {
		return s, nil, fmt.Errorf("there are no settings at %s; check the path", path)
	}
	s, faults = read(file)
	if len(faults) == 1 && errors.Is(faults[0], store.ErrUnread) {
		return s, nil, faults[0]
	}
	return s, faults, nil
}

func read(file store.File) (Settings, []error) {
	s, lines := Usual(), map[string]int{}
	faults := file.ReadSheet(func(e store.Entry) error {
		i := slices.IndexFunc(options, func(o Option) bool { return o.is(e) })
		if i < 0 {
			return unknown(e)
		}
		o := options[i]
		if err := o.value.read(&s, e); err != nil {
			return err
		}
		earlier := lines[o.path()]
		if lines[o.path()] = e.Line; earlier != 0 {
			return fmt.Errorf("this overrides line %d; remove one of them", earlier)
		}
		return nil
	})
	yield(&s.Tuning.Bindings, func(action input.Action) bool { return lines[string(Keys)+"."+action.String()] != 0 })
	return s, faults
}

func (o Option) path() string { return string(o.Section) + "." + o.Key }

func (o Option) is(e store.Entry) bool {
	return strings.EqualFold(e.Table, string(o.Section)) && input.SameName(e.Key, o.Key)
}

// unknown offers the option that an entry may have meant.
func unknown(e store.Entry) error {
	const longest = 40
	key := strings.ToLower(e.Key[:min(len(e.Key), longest)])
	advice, least := "", 2+len(key)/4
	for _, o := range options {
		if cost := levenshtein.ComputeDistance(key, o.Key); cost < least {
			advice, least = fmt.Sprintf("; did you mean %s, under [%s]?", o.Key, o.Section), cost
		}
	}
	return errors.New("there is no such setting" + advice)
}

// Save writes the options that have changed since Open or the last Save, and touches no other line. So it undoes
// nothing that was typed, or saved by another copy of the game, meanwhile. If there is no file it writes a whole one.
func (f *File) Save(s Settings) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	err := f.file.EditSheet(page(&s), func(sheet *store.Sheet) {
		for _, o := range options {
			if o.value.toml(&s) != o.value.toml(&f.last) {
				o.write(sheet, &s)
			}
		}
		if s.Preset != f.last.Preset { // which version 1 would read otherwise
			sheet.Upgrade(format.Version)
		}
	})
	if err == nil {
		f.last = s
	}
	return err
}

// write changes the option's last entry, which is the one that counts. A bad value stays, as a comment.
func (o Option) write(sheet *store.Sheet, s *Settings) {
	for _, e := range slices.Backward(sheet.Entries) {
		if o.is(e) {
			sheet.Replace(e, o.value.toml(s), o.value.read(new(Settings), e) != nil)
			return
		}
	}
	sheet.Add(string(o.Section), o.lines(s))
}
