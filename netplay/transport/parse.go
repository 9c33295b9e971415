package transport

import (
	"bytes"
	"errors"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// ErrMistyped is the cause of refusing a code that fails its checksum.
var ErrMistyped = errors.New("the join code is mistyped or cut short; check it, or copy it again")

// maxTypedBytes has room for the longest code, with a typographic dash after each group and a sentence round it.
const maxTypedBytes = 2048

// The remains of a code. Dots make a host name likelier, so with them it takes more.
var (
	undottedRemains = regexp.MustCompile(`\b([[:alnum:]]{5}[^[:alnum:]:]+){2}[[:alnum:]]{5}\b|([[:alnum:]][^[:alnum:]:]*){30}`)
	dottedRemains   = regexp.MustCompile(`([[:alnum:]]{5}[^[:alnum:].:]+){4}|[[:alnum:]]{40}`)
)

// Parse reads a join code, or a bare address with [DefaultPort] if it names none. A code is found whatever its case,
// whatever is between its characters and whatever is written round it; O is read as 0, and I and L as 1. An error never
// repeats the text.
func Parse(text string) (Code, error) {
	if len(text) > maxTypedBytes {
		return Code{}, errors.New("that is too long to be a join code or an address; copy only the code")
	}
	text = norm.NFKC.String(text)
	symbols := strings.Map(symbolFor, text)
	for start := range len(symbols) {
		if code, ok := decodeCode(bytesOf(symbols[start:])); ok {
			return code, nil
		}
	}
	text = strings.TrimFunc(text, isWrapping)
	switch {
	case text == "":
		return Code{}, errors.New("give the host's join code, or its address")
	case fromNewerGame(bytesOf(symbols)):
		return Code{}, errors.New("the join code is from a newer version of the game; update the game")
	case meantAsCode(text):
		return Code{}, ErrMistyped
	}
	address, err := ParseAddress(text, DefaultPort)
	return Code{Address: address}, err
}

// meantAsCode picks out what must not be tried as a host name, which would tell a name server most of the secret.
func meantAsCode(text string) bool {
	remains := undottedRemains
	if strings.Contains(text, ".") {
		remains = dottedRemains
	}
	return strings.ContainsFunc(text, unicode.IsDigit) && remains.MatchString(text)
}

// symbolFor is the symbol that a character stands for, or -1.
func symbolFor(r rune) rune {
	switch r = unicode.ToUpper(r); {
	case r == 'O':
		return '0'
	case r == 'I' || r == 'L':
		return '1'
	case strings.ContainsRune(alphabet, r):
		return r
	}
	return -1
}

// bytesOf gives the whole bytes that any number of symbols spell.
func bytesOf(symbols string) []byte {
	const blockSymbols, symbolBits = 8, 5
	data, _ := crockford.DecodeString(symbols + strings.Repeat("0", blockSymbols-len(symbols)%blockSymbols))
	return data[:len(symbols)*symbolBits/8]
}

func fromNewerGame(data []byte) bool {
	return len(data) > len(Fingerprint{}) && data[0]>>versionShift > codeVersion &&
		bytes.Equal(data, sealed(data[:len(data)-checksumBytes]))
}

// isWrapping reports whether a character at either end of an address is no part of it.
func isWrapping(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("[]:", r)
}
