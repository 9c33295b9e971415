package world

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
)

// replay takes back every crater, and digs these.
func replay(land *Land, dug []Crater) {
	land.Rewind(Mark{})
	for _, c := range dug {
		land.Dig(c)
	}
}

// frame is what a renderer does in one. Whatever it sets building is ready for the next.
func (m *mirror) frame(land *Land, b *builder) {
	m.Update(fixed.Vec3{}, fixed.Vec3{}, land)
	for m.Collect(m.take); len(m.work) > 0; m.serve(b) {
		<-m.work
	}
}

func (m *mirror) requireFresh(t require.TestingT, land *Land) {
	fresh := newMirror(land.Source(), small, 0)
	defer fresh.Close()
	fresh.settle(fixed.Vec3{}, land)
	require.True(t, slices.Equal(fresh.texels, m.texels))
}

func TestReplaysLeaveTheLandExactSoonAfterTheLast(t *testing.T) {
	source := NewHills(5)
	b := newBuilder(source, false)
	rapid.Check(t, func(t *rapid.T) {
		land, m := NewLand(source), newMirror(source, small, 0)
		defer m.Close()
		dug := rapid.SliceOfN(craters(50), 1, 4).Draw(t, "dug")
		for range 6 {
			dug = rapid.Permutation(dug).Draw(t, "order")
			dug[0].X += metres(-4, 4).Draw(t, "east")
			dug[0].Z += metres(-4, 4).Draw(t, "south")
			replay(land, dug[:rapid.IntRange(len(dug)-1, len(dug)).Draw(t, "kept")])
			m.frame(land, &b)
		}
		for range shiftUpdates + 2 {
			m.frame(land, &b)
		}
		m.requireFresh(t, land)
	})
}

func TestAReplayBuildsLittleOrNothing(t *testing.T) {
	const frames = 120
	var dug []Crater
	for i := range 20 {
		dug = append(dug, Crater{X: fixed.Int(i%5*20 - 40), Z: fixed.Int(i/5*20 - 30), Radius: fixed.Int(3), Depth: fixed.One})
	}
	land := NewLand(NewHills(1))
	m, b := newMirror(land.Source(), small, 0), newBuilder(land.Source(), false)
	defer m.Close()
	m.settle(fixed.Vec3{}, land)
	replay(land, dug)
	once := m.settle(fixed.Vec3{}, land)
	built := func(nudge fixed.Num) int {
		before := m.points
		for frame := range frames {
			slices.Reverse(dug)
			for i := range dug {
				dug[i].X += nudge * fixed.Num(1-frame%2*2)
			}
			replay(land, dug)
			m.frame(land, &b)
		}
		return m.points - before
	}
	assert.Zero(t, built(0))
	assert.Less(t, built(fixed.Half), 2*once*frames/shiftUpdates)
	assert.Zero(t, testing.AllocsPerRun(1, func() { built(fixed.Half) }))
}

func TestALongLogReplacesAllThatTheWindowsHeld(t *testing.T) {
	land := landWith(NewHills(1), Crater{X: fixed.Int(-30), Radius: fixed.Int(9), Depth: fixed.One})
	m := newMirror(land.Source(), small, 0)
	defer m.Close()
	m.settle(fixed.Vec3{}, land)
	land.Rewind(Mark{})
	for i := range 2 * mostRevised {
		land.Dig(Crater{X: fixed.Int(i % 90 * 3), Z: fixed.Int(i/90*3 - 130), Radius: fixed.One, Depth: fixed.One})
	}
	assert.Equal(t, small.Levels*small.Width*small.Depth, m.settle(fixed.Vec3{}, land))
	m.requireFresh(t, land)
}
