package shell

import (
	"fmt"

	"voxelstrike/game/menu"
	"voxelstrike/game/save"
	"voxelstrike/game/store"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

const autosaveTicks = 30 * sim.TicksPerSecond

// keepsWar reports whether a conquest is shown that is to be saved.
func (sh *showing) keepsWar() bool {
	return sh.alone() && sh.sortie.Mode == sortie.Conquest && !sh.unsaved
}

// takeWar copies the conquest between two ticks. Any goroutine may call it.
func (sh *showing) takeWar() (taken *save.Conquest) {
	sh.session.Between(func(g *sim.Game) { taken = save.Take(g, sh.sortie.Words()) })
	return taken
}

// saveWar has any conquest saved, and is then told how that went.
func (s *Shell) saveWar(then func(error)) {
	sh, folder := s.shown, s.options.Folder
	if sh.savedAt = s.state().Tick; !sh.keepsWar() {
		then(nil)
		return
	}
	s.disk.start(func() func() {
		err := sh.takeWar().Write(folder)
		return func() {
			s.warSaved = s.warSaved || err == nil
			then(err)
		}
	})
}

// autosave is a save that the player did not ask for.
func (s *Shell) autosave() {
	s.saveWar(func(err error) { s.notices.addOnce(&s.failing.war, err) })
}

// saveWarNow saves any conquest, and waits for that.
func (s *Shell) saveWarNow() error {
	if !s.shown.keepsWar() {
		return nil
	}
	return s.shown.takeWar().Write(s.options.Folder)
}

// leave goes to the title once any conquest is safe. If it cannot be saved, the player decides.
func (s *Shell) leave() {
	sh := s.shown
	toTitle := func() {
		sh.unsaved = true
		s.Menu.Open(s.titlePage)
	}
	s.saveWar(func(err error) {
		switch {
		case s.shown != sh || s.coming != nil || !s.Menu.IsOpen():
			s.notices.addFault(err)
		case err == nil:
			toTitle()
		default:
			s.trouble("Cannot save", err,
				menu.Item{Label: "Try again", Press: func() { s.Menu.Pop(); s.leave() }},
				menu.Item{Label: "Leave without saving", Press: toTitle})
		}
	})
}

// continueWar goes on with the saved conquest.
func (s *Shell) continueWar() {
	folder, from := s.options.Folder, s.shown
	s.disk.start(func() func() {
		chosen, err := readWar(folder)
		return func() {
			switch {
			case s.awaited() != nil || s.party != nil || s.shown != from && s.shown.kind == fight: // the player has gone on to something else
			case err != nil:
				s.trouble("Cannot continue", err)
			default:
				s.play(chosen)
			}
		}
	})
}

func readWar(folder store.Folder) (sortie.Sortie, error) {
	saved, err := save.Read(folder)
	if err != nil {
		return sortie.Sortie{}, err
	}
	chosen, err := sortie.FromWords(saved.Choices, saved.War)
	if err != nil {
		return chosen, fmt.Errorf("the saved conquest is damaged: %w", err)
	}
	chosen.Mode = sortie.Conquest
	return chosen, nil
}

// beginWar asks before a new conquest takes the place of a saved one, which another copy of the game may just have made.
func (s *Shell) beginWar(begin func()) {
	if s.warSaved = save.Exists(s.options.Folder); !s.warSaved {
		begin()
		return
	}
	s.confirm("Begin a new war?", "There is one saved conquest, and the new one will take its place.", "Replace the saved war", begin)
}

// secondWarPage is for a conquest that was begun from the command line while another is saved.
func (s *Shell) secondWarPage() menu.Page {
	return menu.Page{
		Kicker: "CONQUEST", Title: "Another war is saved", Lead: "There is room for one saved conquest.",
		Items: []menu.Item{
			{Label: "Continue the saved war", Press: s.continueWar},
			{Label: "Play this one without saving", Press: s.resume},
			{Label: "Replace the saved war", Press: func() { s.shown.unsaved = false; s.resume() }},
		},
	}
}
