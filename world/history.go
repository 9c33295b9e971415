package world

// Edit is one change to the land, in terms that mean the same on any land. It is a crater unless it has Damage, which
// is harm to the structure whose middle is at exactly that place, if there is one.
type Edit struct {
	Crater
	Damage int32
	// Fatal says that the structure fell, however strong it is.
	Fatal bool
}

// MostDamage is the most harm that [Land.Redo] takes from one edit.
const MostDamage = 100_000

// Edits returns a copy of the newest edits, up to some number, from the oldest of them on.
func (l *Land) Edits(most int) []Edit {
	newest := l.log.entries[max(len(l.log.entries)-most, 0):]
	edits := make([]Edit, len(newest))
	for i := range newest {
		e := &newest[i]
		edits[i] = Edit{e.Crater, e.damage, e.fatal}
	}
	return edits
}

// Redo makes edits as if long ago, in a time that grows with their number alone. It leaves out what is piled on one
// spot past any effect, so that no list can make the land slow to read or overflow a structure's harm.
func (l *Land) Redo(edits []Edit) {
	const mostInBucket = 2048 // two craters to each square metre
	piled := map[*bucket]int{}
	for _, fatal := range [...]bool{true, false} {
		for _, e := range edits {
			if e.Fatal != fatal {
				continue
			}
			e.Radius = min(e.Radius, MaxCraterRadius)
			redone := edit{Crater: e.Crater, damage: min(e.Damage, MostDamage), fatal: e.Fatal}
			if bucket := l.log.index.bucketOf(e.Crater); piled[bucket] < mostInBucket {
				piled[bucket]++
				l.add(redone)
			}
		}
	}
}
