package exact

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
)

const (
	mostFaults = 3
	syntax     = `write key = value, with text and colours in straight "quotes" and numbers as in -1200 or 0.5`
)

// explain puts the decoder's error in one line, with its place and its remedy.
func explain(err error, text, decoded string, keys []key) error {
	fault, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	line, column := fault.Position()
	cause, code := reword(fault, keys), strings.TrimSuffix(strings.Split(decoded, "\n")[line-1], "\r")
	if at, _ := utf8.DecodeRuneInString(code[min(column-1, len(code)):]); at == '\r' {
		cause = "its lines end in CR alone; save it with LF or CRLF"
	} else if at != '\t' && !unicode.IsPrint(at) {
		cause = fmt.Sprintf("it has the invisible character %U, as text from a web page may; type the line again", at)
	}
	return errors.New(describe(text, line, cause))
}

// refuseStrangers does the same for the first few unknown keys, if there are any.
func refuseStrangers(found strangers, text string, keys []key) error {
	if len(found) == 0 {
		return nil
	}
	var faults []string
	for _, s := range found[:min(len(found), mostFaults)] {
		remedy := "remove it"
		if meant, alike := nearest(keys, s.path); alike {
			remedy = "did you mean " + meant.form() + "?"
		}
		faults = append(faults, describe(text, 1+strings.Count(text[:s.offset], "\n"), "unknown key: "+remedy))
	}
	return errors.New(strings.Join(faults, "; "))
}

func describe(text string, line int, cause string) string {
	return fmt.Sprintf("line %d, %.60s: %.250s", line, Printable(strings.Split(text, "\n")[line-1]), Printable(cause))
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
