package catalogue

import (
	"fmt"

	"voxelstrike/fixed"
)

// The most that a vehicle may send in barrageTime, with every trigger held. Each is several times what any built-in one
// does, and keeps a tick short.
const (
	barrageTime  = 10 * TicksPerSecond
	mostBullets  = 3000
	mostOrdnance = 600
	mostRuin     = 30_000 // square metres, as ruin counts them
)

// shots returns about how many a mount fires in barrageTime.
func (m *Mount) shots(w *Weapon) int {
	each := int(max(w.Volley, 1))
	if muzzles := len(m.Muzzles); m.Salvo && muzzles > 0 {
		each = (each + muzzles - 1) / muzzles * muzzles
	}
	pulls := int(barrageTime/w.Interval) + 1
	if w.Magazine > 0 {
		pulls = min(pulls, (int(w.Magazine)+each-1)/each*(int(barrageTime/max(w.Reload, 1))+1))
	}
	return pulls * each
}

// ruin is the work that one shot makes of the land: the square of its crater's radius, and a share of its blast's.
func (w *Weapon) ruin() fixed.Num {
	const blastShare = 64
	area := w.CraterRadius.Mul(w.CraterRadius)/fixed.Num(max(w.DigsOneIn, 1)) + w.BlastRadius.Mul(w.BlastRadius)/blastShare
	if w.Look == Fire {
		return area * fixed.Num(min(w.Lifetime, barrageTime)/w.Interval+1)
	}
	return area
}

// checkBarrage is for a vehicle whose weapons have all been checked.
func (v *Vehicle) checkBarrage(l *lint) {
	var bullets, ordnance, ruin int
	for i := range v.Mounts {
		w := &l.catalogue.Weapons[v.Mounts[i].Weapon]
		send := func(shots int, of *Weapon) {
			if ruin += shots * of.ruin().Round(); of.Ballistic() {
				bullets += shots
			} else if of.Ray == nil {
				ordnance += shots
			}
		}
		shots := v.Mounts[i].shots(w)
		if send(shots, w); w.Split != nil {
			send(shots*int(w.Split.Shots), l.catalogue.Payload(w))
		}
		if bullets > mostBullets || ordnance > mostOrdnance || ruin > mostRuin {
			demand(l, false, &v.Mounts[i], fmt.Sprintf(
				"with the weapon %s it could fire more than the game can keep up with; give that a longer interval_s, a smaller magazine or volley, or a smaller blast and crater", w.Key))
			return
		}
	}
}
