package shell

import (
	"reflect"

	"voxelstrike/game/settings"
	"voxelstrike/game/store"
)

// preferences are the settings in force, and those that are saved. They differ by what the command line overrides.
type preferences struct {
	settings.Settings
	own  settings.Settings
	file *settings.File
	// unsaved says that there is a change to save, and doubtful that the last save is not known to have worked.
	unsaved, doubtful bool
}

func (p *preferences) open(folder store.Folder, override func(*settings.Settings)) (faults []error) {
	p.file, p.own, faults = settings.Open(folder)
	if p.Settings = p.own; override != nil {
		override(&p.Settings)
	}
	return faults
}

// change makes the player's own each field that an edit changes.
func (p *preferences) change(edit func(*settings.Settings)) {
	before := reflect.ValueOf(p.Settings)
	edit(&p.Settings)
	after, own := reflect.ValueOf(p.Settings), reflect.ValueOf(&p.own).Elem()
	for i := range after.NumField() {
		if !after.Field(i).Equal(before.Field(i)) {
			own.Field(i).Set(after.Field(i))
			p.unsaved = true
		}
	}
}

// flush saves what is left to save, and waits for it.
func (p *preferences) flush() error {
	if !p.unsaved && !p.doubtful {
		return nil
	}
	return p.file.Save(p.own)
}

// change applies an edit of the settings at once, and has it saved.
func (s *Shell) change(edit func(*settings.Settings)) {
	wasFull := s.prefs.FullControls
	s.prefs.change(edit)
	s.Controls.Tune(s.prefs.Tuning)
	if view, _ := s.Controls.Chosen(); s.prefs.FullControls != wasFull {
		s.Controls.Choose(view, s.prefs.FullControls)
	}
}

// savePreferences waits for an idle disk, so that a slider that is dragged makes few saves.
func (s *Shell) savePreferences() {
	p := &s.prefs
	if !p.unsaved || s.disk.busy() {
		return
	}
	own := p.own
	p.unsaved, p.doubtful = false, true
	s.disk.start(func() func() {
		err := p.file.Save(own)
		return func() {
			s.notices.addOnce(&s.failing.settings, err)
			p.doubtful = err != nil
		}
	})
}
