package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Sheet is a TOML file as someone may have typed it. Each statement stands or falls alone, and changing a value leaves
// every other byte as it was.
type Sheet struct {
	// Entries leaves out the version.
	Entries []Entry

	text       string
	marked     bool // with a byte-order mark
	statements []statement
}

// Entry is one key and its value.
type Entry struct {
	Line       int
	Table, Key string
	// Typed is the value as it stands in the file. Words is what it says: one for each item, if it is a list.
	Typed string
	Words []string
	// Version is the file's, or 0 if it gives none. Only ReadSheet sets it.
	Version int
}

// Fault says what is wrong with an entry.
func (e Entry) Fault(cause error) error {
	return fmt.Errorf("line %d: %s = %s: %w", e.Line, excerpt(e.Key), excerpt(e.Typed), cause)
}

// Number reads the value as one.
func (e Entry) Number() (float64, bool) {
	if len(e.Words) != 1 {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.ReplaceAll(e.Words[0], "_", ""), 64)
	return number, err == nil && !math.IsNaN(number)
}

// excerpt is a few characters that are safe to print.
func excerpt(text string) string {
	const most = 40
	runes := []rune(strings.Map(func(r rune) rune {
		if strconv.IsPrint(r) {
			return r
		}
		return ' '
	}, text))
	if len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return string(runes)
}

// ErrUnread matches the one fault of a sheet of which nothing could be read.
var ErrUnread = errors.New("unread")

type unread struct{ error }

func (unread) Is(target error) bool { return target == ErrUnread }

// ReadSheet hands a file's entries to accept, in order, and names all that is wrong. A missing file is an empty one.
// Of a newer file it reads what it can, and says only that it is newer.
func (f File) ReadSheet(accept func(Entry) error) (faults []error) {
	const mostFaults = 20
	data, err := f.contents()
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return []error{unread{f.failure("read", err)}}
	}
	sheet := parseSheet(data)
	if sheet.foreign() {
		return []error{unread{f.failure("read", errors.New("it is not TOML, or has nothing of the game's in it"))}}
	}
	version := sheet.version()
	for _, s := range sheet.statements {
		fault := s.fault
		if s.Version = version; s.kind == entry {
			fault = accept(s.Entry)
			if fault != nil {
				fault = s.Fault(fault)
			}
		}
		if fault != nil {
			faults = append(faults, fmt.Errorf("%s, %w", f.Path, fault))
		}
	}
	if version > f.Version {
		return []error{fmt.Errorf("%s: %w", f.Path, ErrNewer)}
	}
	if more := len(faults) - mostFaults; more > 0 {
		faults = append(faults[:mostFaults], fmt.Errorf("%s has %d more faults", f.Path, more))
	}
	return faults
}

// EditSheet changes a file as it is now, whoever saved it last. A missing or empty one starts as blank, and so does one
// that is not TOML, which is kept as NAME.damaged. A newer one is refused.
func (f File) EditSheet(blank string, edit func(*Sheet)) error {
	return f.revise(func(old []byte) ([]byte, bool, error) {
		sheet := parseSheet(old)
		damaged := sheet.foreign()
		if sheet.version() > f.Version {
			return nil, false, ErrNewer
		}
		if damaged || strings.TrimSpace(sheet.text) == "" {
			sheet = parseSheet([]byte(blank))
		}
		if sheet.version() == 0 && !slices.ContainsFunc(sheet.statements, statement.isVersion) {
			sheet.splice(0, 0, fmt.Sprintf("version = %d\n", f.Version))
		}
		edit(sheet)
		if sheet.marked {
			return append(bytes.Clone(byteOrderMark), sheet.text...), damaged, nil
		}
		return []byte(sheet.text), damaged, nil
	})
}

// version is 0 if the sheet gives none that makes sense.
func (s *Sheet) version() (version int) {
	for _, st := range s.statements {
		if number, ok := st.Number(); st.isVersion() && ok && number >= 1 {
			version = max(version, int(min(math.Ceil(number), math.MaxInt32)))
		}
	}
	return version
}

// Upgrade raises the version that the sheet gives.
func (s *Sheet) Upgrade(version int) {
	if i := slices.IndexFunc(s.statements, statement.isVersion); i >= 0 && s.version() < version {
		s.Replace(s.statements[i].Entry, strconv.Itoa(version), false)
	}
}

// foreign reports whether the sheet is some other kind of file: it has nonsense, and nothing that is ours.
func (s *Sheet) foreign() bool {
	return slices.ContainsFunc(s.statements, func(st statement) bool { return st.kind == nonsense }) &&
		!slices.ContainsFunc(s.statements, func(st statement) bool { return st.kind == entry && st.Table != "" || st.isVersion() })
}

// Replace gives an entry another value, in TOML. With keepOld, its line stays above it as a comment.
func (s *Sheet) Replace(old Entry, value string, keepOld bool) {
	st := s.statements[slices.IndexFunc(s.statements, func(st statement) bool { return st.Line == old.Line })]
	before := ""
	if keepOld || strings.Contains(st.Typed, "\n") { // a list over several lines may hold comments
		for line := range strings.Lines(s.text[st.start:st.valueEnd]) {
			before += "# " + strings.TrimRight(line, "\r\n") + "\n"
		}
	}
	s.splice(st.start, st.valueEnd, before+s.text[st.start:st.valueEnd-len(st.Typed)]+value)
}

// Add puts lines of TOML at the end of a table, which is made if need be.
func (s *Sheet) Add(table, lines string) {
	at, heading := len(s.text), "\n["+table+"]\n"
	for _, st := range s.statements {
		if strings.EqualFold(st.heading, table) {
			at, heading = st.end, ""
		}
	}
	if at > 0 && s.text[at-1] != '\n' {
		heading = "\n" + heading
	}
	s.splice(at, at, heading+lines+"\n")
}

// splice gives new text the line endings that the sheet has.
func (s *Sheet) splice(from, to int, text string) {
	if strings.Contains(s.text, "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	s.text = s.text[:from] + text + s.text[to:]
	s.parse()
}
