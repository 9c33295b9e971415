package settings

import (
	"math"
	"strconv"
	"strings"

	"voxelstrike/game/store"
)

// number is a Slider. A menu shows it as a percentage, unless it is in degrees.
type number struct {
	field           func(*Settings) *float64
	low, high, step float64
	degrees         bool
	auto            bool // it may also be 0, which a slider has one step below its lowest
}

func share(field func(*Settings) *float64) number { return number{field: field, high: 1, step: 0.1} }

func volume(field func(*Settings) *float64) number { return number{field: field, high: 1, step: 0.05} }

func (n number) Append(text []byte, s *Settings) []byte {
	switch value := *n.field(s); {
	case n.auto && value == 0:
		return append(text, "Auto"...)
	case n.degrees:
		return append(strconv.AppendFloat(text, value, 'f', 0, 64), "°"...)
	default:
		return append(strconv.AppendFloat(text, 100*value, 'f', 0, 64), '%')
	}
}

// steps gives the slider's ends and its place, in steps from 0.
func (n number) steps(s *Settings) (first, at, last float64) {
	if first, last = math.Round(n.low/n.step), math.Round(n.high/n.step); n.auto {
		first--
	}
	return first, max(*n.field(s)/n.step, first), last
}

// Step takes a value that was typed between two steps to the nearer on that side.
func (n number) Step(s *Settings, by int) {
	const slack = 1e-6
	_, at, _ := n.steps(s)
	if by > 0 {
		n.settle(s, math.Floor(at+slack)+float64(by))
	} else {
		n.settle(s, math.Ceil(at-slack)+float64(by))
	}
}

func (n number) Share(s *Settings) float64 {
	first, at, last := n.steps(s)
	return min((at-first)/(last-first), 1)
}

func (n number) SetShare(s *Settings, share float64) {
	if first, _, last := n.steps(s); !math.IsNaN(share) {
		n.settle(s, math.Round(first+share*(last-first)))
	}
}

// settle rounds to hundredths, so that the file says 0.3 and not 0.30000000000000004.
func (n number) settle(s *Settings, at float64) {
	first, _, last := n.steps(s)
	if *n.field(s) = math.Round(100*n.step*min(max(at, first), last)) / 100; n.auto && at <= first {
		*n.field(s) = 0
	}
}

func (n number) read(s *Settings, e store.Entry) error {
	value, ok := e.Number()
	switch {
	case n.auto && strings.EqualFold(word(e), "auto"):
		value = 0
	case !ok || value < n.low || value > n.high:
		return mustBe(n)
	}
	*n.field(s) = value
	return nil
}

func (n number) toml(s *Settings) string {
	if n.auto && *n.field(s) == 0 {
		return `"auto"`
	}
	return decimal(*n.field(s))
}

func (n number) allowed() string {
	text := "a number from " + decimal(n.low) + " to " + decimal(n.high)
	if n.auto {
		return text + `, or "auto"`
	}
	return text
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
