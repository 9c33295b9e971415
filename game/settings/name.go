package settings

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"voxelstrike/game/store"
	"voxelstrike/netplay/match"
)

// UsualName is that of a player who has chosen none. It says nothing about them or their computer.
const UsualName = "Pilot"

// LongestName is in characters.
const LongestName = match.MaxName

// name is what other players see.
type name struct{}

func (n name) read(s *Settings, e store.Entry) error {
	if len(e.Words) != 1 {
		return mustBe(n)
	}
	text := strings.TrimSpace(e.Words[0])
	if text == "" || utf8.RuneCountInString(text) > LongestName || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return mustBe(n)
	}
	s.Name = text
	return nil
}

// toml writes a name that is blank, as it is while a new one is typed, as the usual one.
func (name) toml(s *Settings) string {
	if strings.TrimSpace(s.Name) == "" {
		return store.Quoted(UsualName)
	}
	return store.Quoted(s.Name)
}

func (name) allowed() string { return fmt.Sprintf("1 to %d characters on one line", LongestName) }
