package snapshot

import (
	"cmp"
	"fmt"
	"strings"

	"voxelstrike/sim"
)

// Difference names the first field in which two states differ, as in
// "Units[3] (id 17).Driver.Goal.X: ours 12.5, theirs 12.75". It returns "" if they are equal.
func Difference(ours, theirs *sim.State) string {
	return cmp.Or(
		strings.TrimPrefix(globals.layout.Difference(&ours.Globals, &theirs.Globals), "."),
		players.difference(ours.Players, theirs.Players, func(*sim.Player) string { return "" }),
		units.difference(ours.Units, theirs.Units, func(u *sim.Unit) string { return fmt.Sprintf(" (id %d)", u.ID) }),
		bullets.difference(ours.Bullets, theirs.Bullets, func(b *sim.Bullet) string { return shotBy(b.ID) }),
		ordnance.difference(ours.Ordnance, theirs.Ordnance, func(o *sim.Ordnance) string { return shotBy(o.ID) }),
	)
}

func shotBy(id sim.BulletID) string { return fmt.Sprintf(" (from id %d)", id.Shooter()) }

func (l *list[T]) difference(ours, theirs []T, label func(*T) string) string {
	for i := range min(len(ours), len(theirs)) {
		if field := l.layout.Difference(&ours[i], &theirs[i]); field != "" {
			return fmt.Sprintf("%s[%d]%s%s", l.name, i, label(&ours[i]), field)
		}
	}
	if len(ours) != len(theirs) {
		return fmt.Sprintf("len(%s): ours %d, theirs %d", l.name, len(ours), len(theirs))
	}
	return ""
}
