package gpu

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/scene"
	"voxelstrike/shaders"
)

func TestNoTwoWorkgroupsShareASlotAndEveryPageComesBack(t *testing.T) {
	emitter := rapid.Custom(func(t *rapid.T) scene.Emitter {
		return scene.Emitter{
			Kind:  scene.Particle(rapid.IntRange(0, int(scene.Particles)).Draw(t, "kind")),
			Count: rapid.SampledFrom([]uint32{0, 1, 40, 256, 700, 1<<32 - 1}).Draw(t, "count"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		const limit = 6
		p := newPool()
		for range 8 {
			p.step(rapid.Float32Range(0, 2).Draw(t, "step"), rapid.SliceOfN(emitter, 0, 5).Draw(t, "emitters"), nil, limit)
			var taken [limit * shaders.PageParticles]bool
			take := func(first, count uint32) {
				for slot := first; slot < first+count; slot++ {
					if taken[slot] {
						t.Fatalf("slot %d is taken twice", slot)
					}
					taken[slot] = true
				}
			}
			for _, packed := range p.listed {
				take(packed&0xFFFF*shaders.PageParticles, packed>>16&0x1FF)
			}
			for _, b := range p.births {
				take(b.slot, b.size)
			}
		}
		p.step(scene.ParticleLifeSec+1, nil, nil, limit)
		require.Len(t, p.free, shaders.MaxPages)
	})
}

func TestEveryKindIsDescribed(t *testing.T) {
	kinds := scene.ParticleKinds()
	require.LessOrEqual(t, len(kinds), shaders.MaxKinds)
	require.Equal(t, []scene.Form{scene.Streak, scene.Chunk, scene.Puff, scene.Strand, scene.Halo, scene.Shell},
		[]scene.Form{shaders.FormStreak, shaders.FormChunk, shaders.FormPuff, shaders.FormStrand, shaders.FormGlare, shaders.FormShock})
	for number, k := range kinds {
		require.Positive(t, min(k.LifeSec, k.DragPerSec, k.Growth, k.Opacity), number)
		require.LessOrEqual(t, k.LifeSec, float32(scene.ParticleLifeSec), number)
		require.Equal(t, k.Heat > 0, k.CoolSec > 0, number)
	}
}
