package catalogue

import (
	"slices"

	"voxelstrike/fixed/exact"
)

// demand reports a rule against a field of the catalogue, unless it holds.
func demand[T any](l *lint, holds bool, field *T, rule string) {
	exact.Demand(&l.Lint, holds, field, rule)
}

// resolve returns the index of the entry that a field refers to by key.
func resolve[T keyed, P entryOf[T]](l *lint, key *string, entries []T, kind string) int {
	index, err := find[T, P](entries, *key, kind)
	exact.Refuse(&l.Lint, key, err)
	return index
}

// oneOf returns which of some words a field holds.
func oneOf[T ~string](l *lint, field *T, words ...T) int {
	return exact.OneOf(&l.Lint, field, words...)
}

// unique wants each entry to have a key of its own.
func unique[T keyed](l *lint, entries []T, keyOf func(*T) *string) {
	seen := map[string]bool{}
	for i := range entries {
		key := keyOf(&entries[i])
		demand(l, !seen[*key], key, "is used twice")
		seen[*key] = true
	}
}

func exactlyOne(facts ...bool) bool {
	first := slices.Index(facts, true)
	return first >= 0 && !slices.Contains(facts[first+1:], true)
}
