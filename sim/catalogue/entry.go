package catalogue

import (
	"fmt"

	"voxelstrike/fixed/exact"
)

const longestKey = 32

// Entry is what vehicles and weapons both begin with.
type Entry struct {
	Key  string `toml:"key" inherit:"no"`
	Name string `toml:"name" inherit:"no"`
	// Like is the key of an entry from which it takes every field that it does not give.
	Like string `toml:"like" limits:"optional" inherit:"no"`

	// layer is zero for the game's own, and counts a player's files from one.
	layer int
}

// Modded reports whether a player's file has added or changed it.
func (e *Entry) Modded() bool { return e.layer > 0 }

func (e Entry) key() string { return e.Key }

func (e *Entry) entry() *Entry { return e }

// field names one of its fields for a fault, whatever its key holds.
func (e *Entry) field(kind, name string) string {
	return fmt.Sprintf("%s.%.*s.%s", kind, longestKey, exact.Printable(e.Key), name)
}

type keyed interface{ key() string }

type entryOf[T keyed] interface {
	*T
	entry() *Entry
}

func (e *Entry) check(l *lint) {
	const longestName = 40
	exact.Key(&l.Lint, &e.Key, longestKey)
	exact.Line(&l.Lint, &e.Name, longestName)
}

// longestRemark is that of a reason, an answer or a use.
const longestRemark = 130
