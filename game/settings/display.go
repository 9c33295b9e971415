package settings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"voxelstrike/game/store"
)

// frameCap is any whole rate in the file, and one of the common ones in a menu.
type frameCap struct{}

const leastCap, mostCap = 15, 1000

var commonCaps = [...]int{0, 30, 40, 48, 60, 72, 75, 90, 120, 144, 165, 240, 360}

func (frameCap) Append(text []byte, s *Settings) []byte {
	if s.FrameCap == 0 {
		return append(text, "None"...)
	}
	return append(strconv.AppendInt(text, int64(s.FrameCap), 10), " a second"...)
}

func (frameCap) Step(s *Settings, by int) {
	i, common := slices.BinarySearch(commonCaps[:], s.FrameCap)
	if !common && by > 0 {
		i--
	}
	s.FrameCap = commonCaps[round(i+by, len(commonCaps))]
}

func (f frameCap) read(s *Settings, e store.Entry) error {
	switch rate, ok := e.Number(); {
	case word(e) == "none" || word(e) == "off" || ok && rate == 0:
		s.FrameCap = 0
	case ok && rate >= leastCap && rate <= mostCap && rate == float64(int(rate)):
		s.FrameCap = int(rate)
	default:
		return mustBe(f)
	}
	return nil
}

func (frameCap) toml(s *Settings) string {
	if s.FrameCap == 0 {
		return `"none"`
	}
	return strconv.Itoa(s.FrameCap)
}

func (frameCap) allowed() string {
	return fmt.Sprintf(`a whole number from %d to %d, or "none"`, leastCap, mostCap)
}

// MonitorKey names the option whose choices only the window knows.
const MonitorKey = "monitor"

// monitor is a name, whether or not such a monitor is plugged in.
type monitor struct{}

func (m monitor) read(s *Settings, e store.Entry) error {
	const longest = 200 // bytes
	name := strings.TrimSpace(strings.Join(e.Words, " "))
	if len(e.Words) != 1 || len(name) > longest || strings.ContainsFunc(name, unicode.IsControl) {
		return mustBe(m)
	}
	if s.Monitor = name; word(e) == "auto" {
		s.Monitor = ""
	}
	return nil
}

func (monitor) toml(s *Settings) string {
	if s.Monitor == "" {
		return `"auto"`
	}
	return store.Quoted(s.Monitor)
}

func (monitor) allowed() string { return `a monitor's name as the options show it, or "auto"` }
