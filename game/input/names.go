package input

import (
	"strconv"
	"strings"
)

// keyText is a key's name in files, which never changes, and its label on a US keyboard.
type keyText struct{ name, label string }

var keyTexts = numbered([KeyCount]keyText{
	NoKey: {"None", "-"},

	KeyGrave: {"Grave", "`"}, KeyMinus: {"Minus", "-"}, KeyEqual: {"Equal", "="},
	KeyLeftBracket: {"LeftBracket", "["}, KeyRightBracket: {"RightBracket", "]"}, KeyBackslash: {"Backslash", "\\"},
	KeySemicolon: {"Semicolon", ";"}, KeyApostrophe: {"Apostrophe", "'"}, KeyComma: {"Comma", ","},
	KeyPeriod: {"Period", "."}, KeySlash: {"Slash", "/"}, KeyWorld1: {"World1", "World 1"},
	KeyWorld2: {"World2", "World 2"}, KeyUp: {"Up", "Up"}, KeyDown: {"Down", "Down"},
	KeyLeft: {"Left", "Left"}, KeyRight: {"Right", "Right"}, KeySpace: {"Space", "Space"},
	KeyEnter: {"Enter", "Enter"}, KeyEscape: {"Escape", "Esc"}, KeyTab: {"Tab", "Tab"},
	KeyBackspace: {"Backspace", "Backspace"}, KeyInsert: {"Insert", "Insert"}, KeyDelete: {"Delete", "Delete"},
	KeyHome: {"Home", "Home"}, KeyEnd: {"End", "End"}, KeyPageUp: {"PageUp", "Page Up"},
	KeyPageDown: {"PageDown", "Page Down"}, KeyLeftShift: {"LeftShift", "Shift"}, KeyLeftControl: {"LeftControl", "Ctrl"},
	KeyLeftAlt: {"LeftAlt", "Alt"}, KeyLeftSuper: {"LeftSuper", "Super"}, KeyRightShift: {"RightShift", "Right Shift"},
	KeyRightControl: {"RightControl", "Right Ctrl"}, KeyRightAlt: {"RightAlt", "Right Alt"}, KeyRightSuper: {"RightSuper", "Right Super"},
	KeyMenu: {"Menu", "Menu"}, KeyCapsLock: {"CapsLock", "Caps Lock"}, KeyScrollLock: {"ScrollLock", "Scroll Lock"},
	KeyNumLock: {"NumLock", "Num Lock"}, KeyPrintScreen: {"PrintScreen", "Print Screen"}, KeyPause: {"Pause", "Pause"},
	KeyNumberDecimal: {"NumberDecimal", "Num ."}, KeyNumberDivide: {"NumberDivide", "Num /"}, KeyNumberMultiply: {"NumberMultiply", "Num *"},
	KeyNumberSubtract: {"NumberSubtract", "Num -"}, KeyNumberAdd: {"NumberAdd", "Num +"}, KeyNumberEqual: {"NumberEqual", "Num ="},
	KeyNumberEnter: {"NumberEnter", "Num Enter"},

	MouseLeft: {"MouseLeft", "LMB"}, MouseRight: {"MouseRight", "RMB"}, MouseMiddle: {"MouseMiddle", "MMB"},
	Mouse4: {"Mouse4", "Mouse 4"}, Mouse5: {"Mouse5", "Mouse 5"}, Mouse6: {"Mouse6", "Mouse 6"},
	Mouse7: {"Mouse7", "Mouse 7"}, Mouse8: {"Mouse8", "Mouse 8"}, WheelUp: {"WheelUp", "Wheel up"},
	WheelDown: {"WheelDown", "Wheel down"},

	PadA: {"PadA", "A"}, PadB: {"PadB", "B"},
	PadX: {"PadX", "X"}, PadY: {"PadY", "Y"},
	PadLeftBumper: {"PadLeftBumper", "LB"}, PadRightBumper: {"PadRightBumper", "RB"},
	PadLeftTrigger: {"PadLeftTrigger", "LT"}, PadRightTrigger: {"PadRightTrigger", "RT"},
	PadLeftStick: {"PadLeftStick", "LS"}, PadRightStick: {"PadRightStick", "RS"},
	PadBack: {"PadBack", "Back"}, PadStart: {"PadStart", "Start"},
	PadUp: {"PadUp", "D-pad up"}, PadDown: {"PadDown", "D-pad down"},
	PadLeft: {"PadLeft", "D-pad left"}, PadRight: {"PadRight", "D-pad right"},
})

// numbered fills in the letters, the digits and the function keys.
func numbered(texts [KeyCount]keyText) [KeyCount]keyText {
	for key := KeyA; key <= KeyZ; key++ {
		letter := string(rune('A' + key - KeyA))
		texts[key] = keyText{letter, letter}
	}
	for i := range Key(10) {
		digit := strconv.Itoa(int(i))
		texts[Key0+i], texts[KeyNumber0+i] = keyText{digit, digit}, keyText{"Number" + digit, "Num " + digit}
	}
	for key := KeyF1; key <= KeyF25; key++ {
		name := "F" + strconv.Itoa(int(key-KeyF1)+1)
		texts[key] = keyText{name, name}
	}
	return texts
}

// String is the key's name in files.
func (k Key) String() string { return keyTexts[k].name }

// OnPad reports whether the key is a pad's button.
func (k Key) OnPad() bool { return k >= PadA }

// Prints reports whether the key types a character, so that its label depends on the layout.
func (k Key) Prints() bool { return k >= KeyA && k <= Key9 || k >= KeyGrave && k <= KeyWorld2 }

// KeyNamed finds a key by its name or, failing that, by its label on a US keyboard.
func KeyNamed(name string) (Key, bool) {
	for key := range KeyCount {
		if SameName(name, keyTexts[key].name) {
			return key, true
		}
	}
	for key := KeyA; key < KeyCount; key++ {
		if strings.EqualFold(name, keyTexts[key].label) {
			return key, true
		}
	}
	return NoKey, false
}

// SameName compares two ASCII names, whatever their letter case and whatever parts their words.
func SameName(a, b string) bool {
	const gaps = " _-"
	for {
		if a, b = strings.TrimLeft(a, gaps), strings.TrimLeft(b, gaps); a == "" || b == "" {
			return a == b
		}
		if !strings.EqualFold(a[:1], b[:1]) {
			return false
		}
		a, b = a[1:], b[1:]
	}
}
