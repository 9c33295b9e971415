package catalogue

import (
	"fmt"
	"reflect"
	"slices"
)

// demand reports a rule against a field of the catalogue, unless it holds.
func demand[T any](l *lint, holds bool, field *T, rule string) {
	if !holds {
		l.fault(l.paths[address{reflect.ValueOf(field).Pointer(), reflect.TypeFor[T]()}], rule)
	}
}

// resolve returns the index of the entry that a field refers to by key.
func resolve[T keyed](l *lint, key *string, entries []T, kind string) int {
	index, err := find(entries, *key, kind)
	demand(l, err == nil, key, fmt.Sprint(err))
	return index
}

// oneOf returns which of some words a field holds.
func oneOf[T ~string](l *lint, field *T, words ...T) int {
	index := slices.Index(words, *field)
	demand(l, index >= 0, field, fmt.Sprintf("must be one of %v", words))
	return max(index, 0)
}

// unique wants each entry to have a key of its own, and an index that fits an id.
func unique[T keyed](l *lint, entries []T, keyOf func(*T) *string) {
	const most = 256
	seen := map[string]bool{}
	for i := range entries {
		key := keyOf(&entries[i])
		demand(l, !seen[*key], key, "is used twice")
		demand(l, i != most, key, "is one too many: there may be 256")
		seen[*key] = true
	}
}

func exactlyOne(facts ...bool) bool {
	first := slices.Index(facts, true)
	return first >= 0 && !slices.Contains(facts[first+1:], true)
}
