package exact

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
)

const (
	mostFaults = 3
	syntax     = `write key = value, with text and colours in straight "quotes" and numbers as in -1200 or 0.5`
)

// explain puts the decoder's error in one line, with the place of each fault and its remedy.
func explain(err error, text string, keys []key) error {
	lines := strings.Split(text, "\n")
	describe := func(fault *toml.DecodeError, cause string) string {
		line, _ := fault.Position()
		return fmt.Sprintf("line %d, %.60s: %.250s", line, Printable(lines[line-1]), Printable(cause))
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var faults []string
		for i := range min(len(unknown.Errors), mostFaults) {
			remedy := "remove it"
			if meant, alike := nearest(keys, unknown.Errors[i].Key()); alike {
				remedy = "did you mean " + meant.form() + "?"
			}
			faults = append(faults, describe(&unknown.Errors[i], "unknown key: "+remedy))
		}
		return errors.New(strings.Join(faults, "; "))
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		return errors.New(describe(fault, reword(fault, keys)))
	}
	return err
}

// reword replaces the decoder's talk of Go types and code points with what to write.
func reword(fault *toml.DecodeError, keys []key) string {
	cause := strings.TrimPrefix(fault.Error(), "toml: ")
	meant, known := nearest(keys, fault.Key())
	mistyped := strings.HasPrefix(cause, "cannot ")
	switch {
	case strings.HasPrefix(cause, `"`) || strings.Contains(cause, " is outside "): // the value's own type has said
		return cause
	case strings.HasSuffix(cause, "already defined"):
		return cause + "; keep only one"
	case known && (mistyped || strings.Contains(cause, "already")):
		return "write " + meant.form()
	case mistyped:
		return "that is the wrong kind of value; " + syntax
	}
	return "this is not TOML; " + syntax
}

// Printable puts spaces for the characters that a terminal would obey.
func Printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
}
