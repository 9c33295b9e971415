package exact

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the longest file that a player may write.
const MaxBytes = 1 << 16

// File is a document, and the name by which its faults are reported.
type File struct{ Name, Text string }

// ReadText returns a file as UTF-8. It fails for one that is not text or is too long.
func ReadText(file io.Reader) (string, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, textunicode.BOMOverride(textunicode.UTF8.NewDecoder())), MaxBytes+1))
	switch {
	case err != nil:
		return "", err
	case slices.Contains(text, 0):
		return "", errors.New("it is not text; it must be a TOML file, saved as UTF-8")
	case len(text) > MaxBytes:
		return "", fmt.Errorf("it is over %d bytes long; it must be a TOML file no longer than that", MaxBytes)
	}
	return string(text), nil
}

// IsKey reports whether a word is fit to name something in files, on command lines and over the network.
func IsKey(word string, longest int) bool {
	return word != "" && len(word) <= longest && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789-") == "" && word[0] != '-'
}

// Key demands that a field [IsKey].
func Key(l *Lint, field *string, longest int) {
	Demand(l, IsKey(*field, longest), field, fmt.Sprintf("must be up to %d small letters, digits and hyphens", longest))
}

// Line demands that a field is one line of printable text.
func Line(l *Lint, field *string, longest int) {
	rule := fmt.Sprintf("must be one line of up to %d characters", longest)
	Demand(l, utf8.RuneCountInString(*field) <= longest, field, rule)
	Demand(l, !strings.ContainsRune(*field, utf8.RuneError), field, "has a letter that is not UTF-8; save the file as UTF-8")
	if i := strings.IndexFunc(*field, func(r rune) bool { return !unicode.IsGraphic(r) }); i >= 0 {
		Refuse(l, field, fmt.Errorf("%s, without the invisible %U", rule, []rune((*field)[i:])[0]))
	}
}
