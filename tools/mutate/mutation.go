package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// A mutation is one wrong change to a file, and the tests that ought to notice it.
type mutation struct {
	Behaviour string // that it breaks
	File      string
	Old, New  string
	Test      []string // packages; the file's own if there are none
	Run       string   // as for go test

	line int // takes the place of Old, if it is not 0
}

func atLine(place, becomes string) (mutation, error) {
	colon := strings.LastIndexByte(place, ':')
	line, err := strconv.Atoi(place[colon+1:])
	if colon < 1 || err != nil || line < 1 {
		return mutation{}, fmt.Errorf("%q is no place; write it like audio/limiter.go:31", place)
	}
	return mutation{Behaviour: place, File: place[:colon], New: becomes, line: line}, nil
}

func readList(file string) ([]mutation, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var list struct{ Mutation []mutation }
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&list)
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		err = fmt.Errorf("%s:\n%s", file, fault.String())
	}
	return list.Mutation, err
}

// broken gives the file's contents after the change.
func (m mutation) broken() ([]byte, error) {
	data, err := os.ReadFile(m.File)
	if err != nil {
		return nil, err
	}
	text, err := m.change(string(data))
	if err == nil && text == string(data) {
		err = errors.New("it changes nothing")
	}
	return []byte(text), err
}

func (m mutation) change(text string) (string, error) {
	if m.line == 0 {
		if n := strings.Count(text, m.Old); n != 1 {
			return "", fmt.Errorf("%q must be in %s once, and is there %d times", m.Old, m.File, n)
		}
		return strings.Replace(text, m.Old, m.New, 1), nil
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if m.line > len(lines) {
		return "", fmt.Errorf("%s has only %d lines", m.File, len(lines))
	}
	lines[m.line-1] = m.New
	return strings.Join(lines, "\n") + "\n", nil
}

// packages are those whose tests are run. An embedded file's own is in the nearest folder above it that has Go.
func (m mutation) packages() []string {
	if len(m.Test) > 0 {
		return m.Test
	}
	dir := path.Dir(filepath.ToSlash(m.File))
	for ; dir != path.Dir(dir); dir = path.Dir(dir) {
		if found, _ := filepath.Glob(dir + "/*.go"); len(found) > 0 {
			break
		}
	}
	return []string{"./" + dir}
}
