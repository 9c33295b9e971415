package window

import (
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelstrike/game/input"
)

// GLFW's keys are positions too, whatever the layout.
var keys = numbered(map[glfw.Key]input.Key{
	glfw.KeyGraveAccent: input.KeyGrave, glfw.KeyMinus: input.KeyMinus, glfw.KeyEqual: input.KeyEqual,
	glfw.KeyLeftBracket: input.KeyLeftBracket, glfw.KeyRightBracket: input.KeyRightBracket, glfw.KeyBackslash: input.KeyBackslash,
	glfw.KeySemicolon: input.KeySemicolon, glfw.KeyApostrophe: input.KeyApostrophe, glfw.KeyComma: input.KeyComma,
	glfw.KeyPeriod: input.KeyPeriod, glfw.KeySlash: input.KeySlash, glfw.KeyWorld1: input.KeyWorld1,
	glfw.KeyWorld2: input.KeyWorld2, glfw.KeyUp: input.KeyUp, glfw.KeyDown: input.KeyDown,
	glfw.KeyLeft: input.KeyLeft, glfw.KeyRight: input.KeyRight, glfw.KeySpace: input.KeySpace,
	glfw.KeyEnter: input.KeyEnter, glfw.KeyEscape: input.KeyEscape, glfw.KeyTab: input.KeyTab,
	glfw.KeyBackspace: input.KeyBackspace, glfw.KeyInsert: input.KeyInsert, glfw.KeyDelete: input.KeyDelete,
	glfw.KeyHome: input.KeyHome, glfw.KeyEnd: input.KeyEnd, glfw.KeyPageUp: input.KeyPageUp,
	glfw.KeyPageDown: input.KeyPageDown, glfw.KeyLeftShift: input.KeyLeftShift, glfw.KeyLeftControl: input.KeyLeftControl,
	glfw.KeyLeftAlt: input.KeyLeftAlt, glfw.KeyLeftSuper: input.KeyLeftSuper, glfw.KeyRightShift: input.KeyRightShift,
	glfw.KeyRightControl: input.KeyRightControl, glfw.KeyRightAlt: input.KeyRightAlt, glfw.KeyRightSuper: input.KeyRightSuper,
	glfw.KeyMenu: input.KeyMenu, glfw.KeyCapsLock: input.KeyCapsLock, glfw.KeyScrollLock: input.KeyScrollLock,
	glfw.KeyNumLock: input.KeyNumLock, glfw.KeyPrintScreen: input.KeyPrintScreen, glfw.KeyPause: input.KeyPause,
	glfw.KeyKPDecimal: input.KeyNumberDecimal, glfw.KeyKPDivide: input.KeyNumberDivide, glfw.KeyKPMultiply: input.KeyNumberMultiply,
	glfw.KeyKPSubtract: input.KeyNumberSubtract, glfw.KeyKPAdd: input.KeyNumberAdd, glfw.KeyKPEqual: input.KeyNumberEqual,
	glfw.KeyKPEnter: input.KeyNumberEnter,
})

// numbered adds the letters, the digits and the function keys, which both sides count in the same order.
func numbered(keys map[glfw.Key]input.Key) map[glfw.Key]input.Key {
	run := func(theirs glfw.Key, first, last input.Key) {
		for key := first; key <= last; key++ {
			keys[theirs+glfw.Key(key-first)] = key
		}
	}
	run(glfw.KeyA, input.KeyA, input.KeyZ)
	run(glfw.Key0, input.Key0, input.Key9)
	run(glfw.KeyKP0, input.KeyNumber0, input.KeyNumber9)
	run(glfw.KeyF1, input.KeyF1, input.KeyF25)
	return keys
}

// layout is the keyboard as the system has it.
type layout struct {
	scancode func(glfw.Key) int
	name     func(glfw.Key, int) string
}

var systemLayout = layout{glfw.GetKeyScancode, glfw.GetKeyName}

// label tells the controls what is printed on each key. A keyboard of another script also bears the US letters, and
// the digits' row bears digits everywhere, so those keep their usual labels.
func (l layout) label(controls *input.Controls) {
	for theirs, key := range keys {
		// GLFW fails when asked to name a key that this keyboard lacks.
		if !key.Prints() || key >= input.Key0 && key <= input.Key9 || l.scancode(theirs) <= 0 {
			continue
		}
		label := ""
		if r, _ := utf8.DecodeRuneInString(l.name(theirs, 0)); r <= unicode.MaxLatin1 && unicode.IsGraphic(r) {
			if upper := unicode.ToUpper(r); upper <= unicode.MaxLatin1 {
				r = upper
			}
			label = string(r)
		}
		controls.SetLabel(key, label)
	}
}
