package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"voxelstrike/game/input"
	"voxelstrike/game/store"
)

// binding is an action's keys.
type binding input.Action

func (b binding) read(s *Settings, e store.Entry) error {
	var keys input.Binding
	slot := 0
	for _, name := range e.Words {
		key, known := input.KeyNamed(strings.TrimSpace(name))
		switch {
		case !known || name == "" && e.Typed != `""`:
			return fmt.Errorf("no key is called %.20q; docs/settings.md lists them", name)
		case key == input.KeyEscape && input.Action(b) != input.Pause:
			return errors.New("that key always pauses")
		case key.OnPad() && keys[input.PadSlot] == input.NoKey:
			keys[input.PadSlot] = key
		case key.OnPad() || slot == input.PadSlot:
			return mustBe(b)
		default:
			keys[slot] = key
			slot++
		}
	}
	s.Tuning.Bindings[b] = keys
	return nil
}

func (b binding) toml(s *Settings) string {
	var names []string
	keys := s.Tuning.Bindings[b]
	for slot, key := range keys {
		if key != input.NoKey || slot == 0 && keys[1] != input.NoKey {
			names = append(names, store.Quoted(key.String()))
		}
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func (binding) allowed() string { return "up to two keys or mouse buttons, and one button of the pad" }

// yield takes a usual key from an action that the file leaves out, if the file gives that key to another. So an action
// that a later release adds never doubles up on a key that the player has chosen.
func yield(bindings *input.Bindings, listed func(input.Action) bool) {
	var chosen []input.Key
	for action := range input.ActionCount {
		if listed(action) {
			chosen = append(chosen, bindings[action][:]...)
		}
	}
	for action := range input.ActionCount {
		for slot, key := range bindings[action] {
			if !listed(action) && slices.Contains(chosen, key) {
				bindings[action][slot] = input.NoKey
			}
		}
	}
}
