package match

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The most characters in each kind of text.
const (
	MaxName      = 16
	MaxMatchName = 40
	MaxChat      = 160
	maxNotice    = 400
)

// Plain makes any text safe to show and to log: one line of valid UTF-8, of at most limit characters, all of which can be
// seen, and none of which changes the direction of writing. Plain text comes back as it is.
func Plain(text string, limit int) string {
	const mostMarks = 2 // on one letter; more would climb into the next line
	var kept []rune
	marks := mostMarks
	for _, r := range text {
		switch mark := unicode.IsMark(r); {
		case len(kept) == limit:
			return strings.TrimSpace(string(kept))
		case unicode.IsSpace(r):
			if marks = mostMarks; len(kept) > 0 && kept[len(kept)-1] != ' ' {
				kept = append(kept, ' ')
			}
		case !visible(r), mark && marks == mostMarks:
		case mark:
			kept, marks = append(kept, r), marks+1
		default:
			kept, marks = append(kept, r), 0
		}
	}
	return strings.TrimSpace(string(kept))
}

func visible(r rune) bool {
	const blankBraille = '\u2800'
	return unicode.IsGraphic(r) && r != unicode.ReplacementChar && r != blankBraille &&
		!unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// PlainName makes any text a name: plain, beginning with a letter or a digit, and without the signs that [Line.String] puts
// round one.
func PlainName(text string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.L, unicode.M, unicode.N) || strings.ContainsRune(" -_.'", r) {
			return r
		}
		return -1
	}, Plain(text, maxNotice))
	name = strings.TrimLeftFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) })
	return cmp.Or(Plain(name, MaxName), "Pilot")
}

// sameName ignores case, and the different ways that Unicode has to write one letter.
func sameName(a, b string) bool { return strings.EqualFold(norm.NFKC.String(a), norm.NFKC.String(b)) }

// distinct numbers a name, if it must, until it is not taken.
func distinct(name string, taken func(string) bool) string {
	tried := name
	for n := 2; taken(tried); n++ {
		number := " " + strconv.Itoa(n)
		tried = Plain(name, MaxName-len(number)) + number
	}
	return tried
}
