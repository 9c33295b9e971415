package world

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
)

func TestRefilledWindowsKeepTheirLandAndAreFilledOnceTheOldCratersAreGone(t *testing.T) {
	source, bare := NewHills(5), small
	bare.Bare = true
	used, fresh := newMirror(source, bare, 1), newMirror(source, bare, 1)
	defer used.Close()
	defer fresh.Close()
	whole := fresh.settle(fixed.Vec3{}, NewLand(source))
	used.settle(fixed.Vec3{}, landWith(source, Crater{Radius: 9 * fixed.One, Depth: 3 * fixed.One}))

	used.points = 0
	used.Refill()
	used.Update(fixed.Vec3{}, fixed.Vec3{}, NewLand(source))
	for used.Collect(used.take); used.Filled() < fixed.One && used.Wait(); {
		used.Collect(used.take)
	}
	assert.Equal(t, fixed.One, used.Filled())
	assert.True(t, assert.ObjectsAreEqual(fresh.texels, used.texels), "the land differs")
	assert.Less(t, used.points, whole/10)
}
