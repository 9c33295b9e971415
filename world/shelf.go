package world

import (
	"sync"
	"sync/atomic"

	"voxelstrike/fixed"
)

// A Scout works out, on a goroutine of its own, what ticks and frames may soon ask about the land within some metres of a
// place, and leaves it on shelves. It does what it has room for, and never changes an answer.
type Scout func(x, z fixed.Num, withinM int)

// Scoutable is something that a Scout can save from slow questions.
type Scoutable interface{ NewScout() Scout }

// Shelf hands the values of an endless grid's squares from a Scout to any goroutine. It is a torus, and takes no memory
// until it is first stocked.
type Shelf[T any] struct {
	columns, rows int
	making        sync.Once
	slots         atomic.Pointer[[]shelved[T]]
}

type shelved[T any] struct {
	sync.RWMutex
	full        bool
	column, row int
	value       T
}

// NewShelf has room for any rectangle of so many squares.
func NewShelf[T any](columns, rows int) *Shelf[T] { return &Shelf[T]{columns: columns, rows: rows} }

func (s *Shelf[T]) slot(column, row int) *shelved[T] {
	slots := s.slots.Load()
	if slots == nil {
		return nil
	}
	wrap := func(n, side int) int { return n - FloorDiv(n, side)*side }
	return &(*slots)[wrap(row, s.rows)*s.columns+wrap(column, s.columns)]
}

func (s *shelved[T]) holds(column, row int) bool { return s.full && s.column == column && s.row == row }

// Fetch copies a square's value, if it is there. It never waits for a Scout.
func (s *Shelf[T]) Fetch(column, row int, into *T) bool {
	slot := s.slot(column, row)
	if slot == nil || !slot.TryRLock() {
		return false
	}
	defer slot.RUnlock()
	if !slot.holds(column, row) {
		return false
	}
	*into = slot.value
	return true
}

// Stock has a square's value filled in over another's, unless it is there already.
func (s *Shelf[T]) Stock(column, row int, fill func(value *T, column, row int)) {
	s.making.Do(func() { s.slots.Store(new(make([]shelved[T], s.columns*s.rows))) })
	slot := s.slot(column, row)
	slot.RLock()
	there := slot.holds(column, row)
	if slot.RUnlock(); there {
		return
	}
	slot.Lock()
	defer slot.Unlock()
	fill(&slot.value, column, row)
	slot.full, slot.column, slot.row = true, column, row
}

// StockAround stocks the squares of a side that are within some metres of a place, as far as there is room.
func (s *Shelf[T]) StockAround(x, z fixed.Num, withinM, sideM int, fill func(value *T, column, row int)) {
	rings := min(withinM/sideM+1, (min(s.columns, s.rows)-1)/2)
	for column, row := range pointAt(x, z).Squares(sideM).Grow(rings).Points {
		s.Stock(column, row, fill)
	}
}
