package route

import "slices"

// question is all that a search depends on, but for the bridges that it meets.
type question struct {
	Traveller
	Effort
	column, row, goalColumn, goalRow int
}

// bridge is a cell of a deck, as a search found it.
type bridge struct {
	column, row int
	stands      bool
}

// answer holds for as long as its bridges stay as they were.
type answer struct {
	question
	path   Path
	looked int
	// bridgeCount may be more than there is room for, and then the answer is not kept.
	bridges     [256]bridge
	bridgeCount int
}

// memory keeps the latest long searches, since each rollback asks them again.
type memory struct {
	kept   [16]answer
	next   int
	latest answer
}

func (m *memory) recall(q *question) *answer {
	changed := func(b bridge) bool { return q.stands(b.column, b.row) != b.stands }
	for i := range m.kept {
		if a := &m.kept[i]; a.question == *q && !slices.ContainsFunc(a.bridges[:a.bridgeCount], changed) {
			return a
		}
	}
	return nil
}

// keep stores the latest answer, if it was dear enough.
func (m *memory) keep() {
	const dearCells = 200
	if a := &m.latest; a.looked >= dearCells && a.bridgeCount <= len(a.bridges) {
		m.kept[m.next], m.next = *a, (m.next+1)%len(m.kept)
	}
}

// crosses is stands, for a search, whose answer then depends on it.
func (t *Traveller) crosses(column, row int) bool {
	a, met := &t.finder.memory.latest, bridge{column, row, t.stands(column, row)}
	if a.bridgeCount < len(a.bridges) {
		a.bridges[a.bridgeCount] = met
	}
	a.bridgeCount++
	return met.stands
}
