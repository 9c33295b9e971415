package catalogue

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"voxelstrike/fixed/exact"
)

// lineage completes a list of entries, as they were written, from those that they are like or override.
type lineage[T keyed, P entryOf[T]] struct {
	index   *exact.Index
	kind    string
	entries []T
	begun   []bool
	done    []bool
}

// settle returns the entries of a kind complete, with each override in the place of what it overrides.
func settle[T keyed, P entryOf[T]](index *exact.Index, kind string, entries []T) ([]T, error) {
	l := lineage[T, P]{index, kind, entries, make([]bool, len(entries)), make([]bool, len(entries))}
	var written []int
	for i := range entries {
		if err := l.complete(i); err != nil {
			return nil, err
		}
		if old := slices.Index(written, l.overridden(i)); old >= 0 {
			written[old] = i
		} else {
			written = append(written, i)
		}
	}
	index.Reorder(kind, written)
	settled := make([]T, len(written))
	for i, at := range written {
		settled[i] = entries[at]
	}
	return settled, nil
}

func (l *lineage[T, P]) at(i int) *Entry { return P(&l.entries[i]).entry() }

// latest returns the last entry before another that has a key, or -1.
func (l *lineage[T, P]) latest(key string, before int) int {
	for i := before - 1; i >= 0; i-- {
		if l.at(i).Key == key {
			return i
		}
	}
	return -1
}

// overridden returns the entry of an earlier layer that one takes the place of, or -1.
func (l *lineage[T, P]) overridden(i int) int {
	if old := l.latest(l.at(i).Key, i); old >= 0 && l.at(old).layer < l.at(i).layer {
		return old
	}
	return -1
}

func (l *lineage[T, P]) complete(i int) (err error) {
	e, path, base := l.at(i), l.kind+"."+strconv.Itoa(i), l.overridden(i)
	if l.done[i] || e.Like == "" && base < 0 {
		return nil
	}
	if l.begun[i] {
		err = errors.New("leads back to this " + l.kind)
	} else if e.Like != "" {
		if base = l.latest(e.Like, i); base < 0 {
			base, err = find[T, P](l.entries, e.Like, l.kind)
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %s: %w", l.index.Find(path+".like"), e.field(l.kind, "like"), err)
	}
	l.begun[i] = true
	if err := l.complete(base); err != nil {
		return err
	}
	exact.Inherit(l.index, path, &l.entries[i], &l.entries[base], e.Like == "")
	l.done[i] = true
	return nil
}
