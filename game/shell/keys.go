package shell

import (
	"fmt"
	"time"

	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/settings"
)

// catch is the wait for a key to bind. It runs out, so that a mouse or a pad alone can give up.
type catch struct {
	waiting bool
	action  input.Action
	slot    int
	until   time.Time
}

const catchTime = 5 * time.Second

func (s *Shell) keysPage() menu.Page {
	page := menu.Page{Kicker: "KEY, SECOND KEY AND PAD", Title: "Keys and buttons", Width: menu.Wide}
	for action := range input.ActionCount {
		item := menu.Item{
			Label: action.Title(), Hint: "Choose one, then press its new key. Backspace or the pad's X empties it.",
			Press: func() {
				s.catch = catch{true, action, s.Menu.Cap(), s.now.Add(catchTime)}
				s.Controls.Catch(true)
			},
			Erase: func() { s.bind(action, s.Menu.Cap(), input.NoKey) },
		}
		for _, key := range s.prefs.Tuning.Bindings[action] {
			item.Caps = append(item.Caps, s.Controls.KeyLabel(key))
		}
		if s.catch.waiting && s.catch.action == action {
			item.Caps[s.catch.slot], item.Hint = "Press…", "Press a key or a button now. Esc, or a short wait, leaves it as it was."
		}
		page.Items = append(page.Items, item)
	}
	reset := func() { s.change(func(to *settings.Settings) { to.Tuning.Bindings = input.UsualBindings() }) }
	page.Items = append(page.Items, menu.Item{Label: "Use the usual keys", Press: func() {
		s.confirm("Use the usual keys?", "Every key and button that you have changed goes back to what it was at first.", "Use the usual keys", reset)
	}})
	return page
}

// caught binds a key in a slot of its own device, whichever was chosen.
func (s *Shell) caught(e input.Event) {
	if e.Kind != input.Caught && e.Kind != input.MenuBack {
		return
	}
	slot := s.catch.slot
	if e.Key.OnPad() {
		slot = input.PadSlot
	} else if slot == input.PadSlot {
		slot = 0
	}
	if e.Kind == input.Caught {
		s.bind(s.catch.action, slot, e.Key)
	}
	s.stopCatching()
}

func (s *Shell) stopCatching() {
	s.catch.waiting = false
	s.Controls.Catch(false)
	s.Menu.Refresh()
}

// bind says what became of any other action that had the key.
func (s *Shell) bind(action input.Action, slot int, key input.Key) {
	before := s.prefs.Tuning.Bindings
	s.change(func(to *settings.Settings) { to.Tuning.Bindings.Bind(action, slot, key) })
	for other := range input.ActionCount {
		if other == action || before[other] == s.prefs.Tuning.Bindings[other] {
			continue
		}
		now := "has lost it"
		if old := before[action][slot]; old != input.NoKey {
			now = "now has " + s.Controls.KeyLabel(old)
		}
		s.notices.add(fmt.Sprintf("%s was in use: “%s” %s.", s.Controls.KeyLabel(key), other.Title(), now))
	}
}
