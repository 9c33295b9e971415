package store

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var byteOrderMark = []byte("\ufeff")

type statementKind uint8

const (
	nonsense statementKind = iota
	heading
	entry
	versionLine
)

// statement is a heading, or a key with its value. Blank lines and comments are not statements.
type statement struct {
	Entry
	kind    statementKind
	heading string // that it stands under
	fault   error
	// Where its first line starts, its value ends, and the next line starts.
	start, valueEnd, end int
}

func (s statement) isVersion() bool { return s.kind == versionLine }

// parseSheet reads UTF-8, or UTF-16 with a byte-order mark. Other bytes, as in a comment in a Windows code page, stay.
func parseSheet(data []byte) *Sheet {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		text = data
	}
	s := &Sheet{text: string(text), marked: !bytes.Equal(text, data)}
	if !strings.Contains(s.text, "\r\n") {
		s.text = strings.ReplaceAll(s.text, "\r", "\n")
	}
	s.parse()
	return s
}

func (s *Sheet) parse() {
	s.statements, s.Entries = nil, nil
	under := ""
	for start, line := 0, 1; start < len(s.text); {
		st := statement{Line: line, heading: under, start: start, end: lineEnd(s.text, start)}
		if code := strings.TrimSpace(uncommented(s.text[start:st.end])); code != "" {
			st.read(s.text, code)
			if s.statements = append(s.statements, st); st.kind == entry {
				s.Entries = append(s.Entries, st.Entry)
			}
		}
		under, line, start = st.heading, line+strings.Count(s.text[start:st.end], "\n"), st.end
	}
}

// read takes the statement whose first line has some code.
func (s *statement) read(text, code string) {
	if strings.HasPrefix(code, "[") {
		// Even a broken heading ends the table before it.
		name := strings.TrimSpace(strings.Trim(code, "[]"))
		if path, _, ok := parseTOML(name + "=0"); ok {
			s.kind, s.heading = heading, strings.Join(path, ".")
			return
		}
		s.heading = code
	}
	key, _, assigns := strings.Cut(code, "=")
	path, _, ok := parseTOML(key + "=0")
	if !assigns || !ok {
		s.fault = fmt.Errorf("line %d: %s: write a setting as name = value, and a comment after #", s.Line, excerpt(code))
		return
	}
	s.kind, s.Key = entry, path[len(path)-1]
	s.Table = strings.Trim(s.heading+"."+strings.Join(path[:len(path)-1], "."), ".")
	s.readValue(text, s.start+strings.Index(text[s.start:], "=")+1)
	if s.Table == "" && strings.EqualFold(s.Key, "version") {
		if number, ok := s.Number(); !ok || number < 1 {
			s.fault = s.Fault(errors.New("it must be a number from 1"))
		}
		s.kind = versionLine
	}
}

// readValue takes TOML, which may run on over some lines, or else the bare words on this one, such as High or TRUE.
func (s *statement) readValue(text string, from int) {
	const mostLines = 40
	from = len(text) - len(strings.TrimLeft(text[from:], " \t"))
	take := func(lastLine, end int) (ok bool) {
		s.end, s.valueEnd = end, lastLine+len(strings.TrimRight(uncommented(text[lastLine:end]), " \t\r\n"))
		s.Typed = text[from:s.valueEnd]
		_, s.Words, ok = parseTOML("v=" + s.Typed)
		return ok
	}
	first := s.end
	if take(from, first) {
		return
	}
	if strings.ContainsAny(s.Typed, `[{"'`) {
		for n, start := 1, first; n < mostLines && start < len(text); n++ {
			end := lineEnd(text, start)
			if mayClose := strings.ContainsAny(text[start:end], `]}"'`); mayClose && take(start, end) {
				return
			}
			start = end
		}
		take(from, first)
	}
	for word := range strings.SplitSeq(strings.Trim(s.Typed, "[]"), ",") {
		s.Words = append(s.Words, strings.Trim(word, " \t\u00a0\"'“”‘’"))
	}
}

// parseTOML reads one key and its value.
func parseTOML(text string) (path, words []string, ok bool) {
	var parser unstable.Parser
	parser.Reset([]byte(strings.ToValidUTF8(text, "?")))
	if !parser.NextExpression() || parser.Expression().Kind != unstable.KeyValue {
		return nil, nil, false
	}
	for part := parser.Expression().Key(); part.Next(); {
		path = append(path, string(part.Node().Data))
	}
	if value := parser.Expression().Value(); value.Kind != unstable.Array {
		words = []string{string(value.Data)}
	} else {
		for item := value.Children(); item.Next(); {
			words = append(words, string(item.Node().Data))
		}
	}
	if parser.NextExpression() || parser.Error() != nil {
		return nil, nil, false
	}
	return path, words, true
}

// uncommented cuts a line at the first # outside quotes.
func uncommented(line string) string {
	var quote byte
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case quote == 0 && c == '#':
			return line[:i]
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote == '"' && c == '\\':
			i++
		case c == quote:
			quote = 0
		}
	}
	return line
}

func lineEnd(text string, start int) int {
	if i := strings.IndexByte(text[start:], '\n'); i >= 0 {
		return start + i + 1
	}
	return len(text)
}

// Quoted is a string as TOML writes it, for a value or a key.
func Quoted(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		if r < ' ' || r == 0x7f || r == '"' || r == '\\' || r == '=' {
			fmt.Fprintf(&quoted, `\u%04X`, r)
		} else {
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
