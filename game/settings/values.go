package settings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"voxelstrike/game/store"
	"voxelstrike/sim/catalogue"
)

// word is an entry's one word in lower case, or nothing if it has none or several.
func word(e store.Entry) string {
	if len(e.Words) != 1 {
		return ""
	}
	return strings.ToLower(strings.TrimSpace(e.Words[0]))
}

func mustBe(v value) error { return errors.New("it must be " + v.allowed()) }

// toggle is on or off.
type toggle func(*Settings) *bool

func (t toggle) Append(text []byte, s *Settings) []byte {
	if *t(s) {
		return append(text, "On"...)
	}
	return append(text, "Off"...)
}

func (t toggle) Step(s *Settings, _ int) { *t(s) = !*t(s) }

func (t toggle) read(s *Settings, e store.Entry) error {
	switch word(e) {
	case "true", "on", "yes", "1":
		*t(s) = true
	case "false", "off", "no", "0":
		*t(s) = false
	default:
		return mustBe(t)
	}
	return nil
}

func (t toggle) toml(s *Settings) string { return strconv.FormatBool(*t(s)) }

func (toggle) allowed() string { return "true or false" }

// choice is one of some words.
type choice struct {
	names []string
	get   func(*Settings) int
	set   func(*Settings, int)
}

func (c choice) Append(text []byte, s *Settings) []byte {
	name := c.names[c.get(s)]
	return append(append(text, byte(unicode.ToUpper(rune(name[0])))), name[1:]...)
}

func (c choice) Step(s *Settings, by int) { c.set(s, round(c.get(s)+by, len(c.names))) }

func round(i, count int) int { return (i%count + count) % count }

func (c choice) read(s *Settings, e store.Entry) error {
	i := slices.Index(c.names, word(e))
	if i < 0 {
		return mustBe(c)
	}
	c.set(s, i)
	return nil
}

func (c choice) toml(s *Settings) string { return store.Quoted(c.names[c.get(s)]) }

func (c choice) allowed() string {
	last := len(c.names) - 1
	return `"` + strings.Join(c.names[:last], `", "`) + `" or "` + c.names[last] + `"`
}

// windowSize is any size in the file, and one of the common ones in a menu.
type windowSize struct{}

const leastWidth, leastHeight, mostSide = 320, 180, 8192

var commonSizes = [...]Size{{960, 540}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1080}, {2560, 1440}, {3440, 1440}, {3840, 2160}}

func (windowSize) Append(text []byte, s *Settings) []byte {
	text = strconv.AppendInt(text, int64(s.Window.Width), 10)
	return strconv.AppendInt(append(text, " x "...), int64(s.Window.Height), 10)
}

func (windowSize) Step(s *Settings, by int) {
	i, common := slices.BinarySearchFunc(commonSizes[:], s.Window, func(a, b Size) int {
		return cmp.Or(cmp.Compare(a.Width, b.Width), cmp.Compare(a.Height, b.Height))
	})
	if !common && by > 0 {
		i--
	}
	s.Window = commonSizes[round(i+by, len(commonSizes))]
}

func (w windowSize) read(s *Settings, e store.Entry) error {
	across, down, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.Join(e.Words, "x")), "×", "x"), "x")
	width, widthErr := strconv.Atoi(strings.TrimSpace(across))
	height, heightErr := strconv.Atoi(strings.TrimSpace(down))
	if cmp.Or(widthErr, heightErr) != nil || width < leastWidth || height < leastHeight || max(width, height) > mostSide {
		return mustBe(w)
	}
	s.Window = Size{width, height}
	return nil
}

func (windowSize) toml(s *Settings) string {
	return fmt.Sprintf(`"%dx%d"`, s.Window.Width, s.Window.Height)
}

func (windowSize) allowed() string {
	return fmt.Sprintf(`a size from "%dx%d" to "%dx%[3]d"`, leastWidth, leastHeight, mostSide)
}

// vehicle is a key of the catalogue.
type vehicle struct{}

func (v vehicle) read(s *Settings, e store.Entry) error {
	if _, err := catalogue.Current().Choose(word(e)); err != nil {
		return mustBe(v)
	}
	s.Vehicle = word(e)
	return nil
}

func (vehicle) toml(s *Settings) string { return store.Quoted(s.Vehicle) }

func (vehicle) allowed() string { return "a key that `voxelstrike list vehicles` gives" }
