package stage

import (
	"cmp"

	"voxelstrike/scene"
	"voxelstrike/sim"
)

// ledger knows which bullet each of the renderer's slots holds, so that a bullet crosses to it only
// when its path begins, changes or ends. It compares states and ignores events, so it needs no help
// after a rollback or a skipped tick.
type ledger struct {
	held, next []entry // in the order of State.Bullets
	free       []int
	ending     []int // free once this frame has emptied them
	unused     int   // the first slot that has never held a bullet
}

type entry struct {
	sim.Bullet
	slot int
}

func newLedger() ledger {
	const usual = 1024
	return ledger{
		held: make([]entry, 0, usual), next: make([]entry, 0, usual),
		free: make([]int, 0, usual), ending: make([]int, 0, usual),
	}
}

func order(a, b *sim.Bullet) int {
	return cmp.Or(cmp.Compare(a.Launch, b.Launch), cmp.Compare(a.ID, b.ID))
}

// update appends the changes that make the slots hold these bullets. Any that do not fit wait for room.
func (l *ledger) update(changes []scene.BulletChange, bullets []sim.Bullet, record func(*sim.Bullet) scene.Bullet) []scene.BulletChange {
	held := l.held
	l.next, l.ending = l.next[:0], l.ending[:0]
	for i := range bullets {
		b := &bullets[i]
		same := len(held) > 0 && held[0].Bullet == *b
		for !same && len(held) > 0 && order(&held[0].Bullet, b) <= 0 {
			l.ending, held = append(l.ending, held[0].slot), held[1:]
			same = len(held) > 0 && held[0].Bullet == *b
		}
		if same {
			l.next, held = append(l.next, held[0]), held[1:]
		} else if slot, ok := l.claim(); ok {
			l.next, changes = append(l.next, entry{*b, slot}), append(changes, scene.BulletChange{Slot: slot, Bullet: record(b)})
		}
	}
	for _, e := range held {
		l.ending = append(l.ending, e.slot)
	}
	for _, slot := range l.ending {
		changes = append(changes, scene.BulletChange{Slot: slot})
	}
	l.held, l.next, l.free = l.next, l.held, append(l.free, l.ending...)
	return changes
}

func (l *ledger) claim() (slot int, ok bool) {
	if last := len(l.free) - 1; last >= 0 {
		slot, l.free = l.free[last], l.free[:last]
		return slot, true
	}
	if l.unused == scene.MaxBullets {
		return 0, false
	}
	l.unused++
	return l.unused - 1, true
}
