package stage

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

func label(b *sim.Bullet) scene.Bullet {
	return scene.Bullet{Whole: [3]int32{int32(b.ID), int32(b.Origin.X)}, RadiusM: 1}
}

// Bullets come, go and change course in any way at all, as after a rollback.
func TestSlotsFollowTheBulletsAndOnlyChangesCross(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, slots := newLedger(), map[int]scene.Bullet{}
		for range 12 {
			var bullets []sim.Bullet
			var want []scene.Bullet
			for id := range 10 {
				if path := rapid.IntRange(0, 2).Draw(t, "path"); path > 0 {
					bullets = append(bullets, sim.Bullet{ID: sim.BulletID(id), Launch: sim.Tick(id / 3), Origin: fixed.Vec3{X: fixed.Num(path)}})
					want = append(want, label(&bullets[len(bullets)-1]))
				}
			}
			had, touched := slices.Collect(maps.Values(slots)), map[int]bool{}
			for _, change := range l.update(nil, bullets, label) {
				require.False(t, touched[change.Slot], "a slot changes twice in one frame")
				require.NotContains(t, had, change.Bullet, "a path crosses again")
				require.Less(t, change.Slot, 20, "slots are not reused")
				if touched[change.Slot], slots[change.Slot] = true, change.Bullet; change.Bullet == (scene.Bullet{}) {
					delete(slots, change.Slot)
				}
			}
			require.ElementsMatch(t, want, slices.Collect(maps.Values(slots)))
		}
	})
}

func TestBulletsBeyondTheLastSlotWaitForRoom(t *testing.T) {
	l, bullets := newLedger(), make([]sim.Bullet, scene.MaxBullets+1)
	for i := range bullets {
		bullets[i].ID = sim.BulletID(i)
	}
	assert.Len(t, l.update(nil, bullets, label), scene.MaxBullets)
	assert.Equal(t, []scene.BulletChange{{Slot: 0}}, l.update(nil, bullets[1:], label))
	assert.Equal(t, []scene.BulletChange{{Slot: 0, Bullet: label(&bullets[scene.MaxBullets])}}, l.update(nil, bullets[1:], label))
}
