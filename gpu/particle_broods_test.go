package gpu

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/scene"
	"voxelstrike/shaders"
)

func TestOnlyTheSlotsOfARevokedCauseFadeAndAllOfThemDo(t *testing.T) {
	const limit = 5 // so that pages are often evicted and used again
	cause := rapid.Map(rapid.IntRange(1, 6), func(n int) scene.Cause { return scene.Cause(n) })
	emitter := rapid.Custom(func(t *rapid.T) scene.Emitter {
		return scene.Emitter{
			Kind: rapid.SampledFrom([]scene.Particle{scene.Smoke, scene.Plume}).Draw(t, "kind"), Count: rapid.Uint32Range(1, 300).Draw(t, "count"), Cause: cause.Draw(t, "cause"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		p, causes, doomed := newPool(), map[uint32]scene.Cause{}, map[uint32]bool{}
		for frame := range 18 {
			var revoked []scene.Cause
			var emitters []scene.Emitter
			if frame < 12 {
				revoked, emitters = rapid.SliceOfN(cause, 0, 1).Draw(t, "revoked"), rapid.SliceOfN(emitter, 0, 2).Draw(t, "emitters")
			}
			for slot, of := range causes {
				doomed[slot] = doomed[slot] || len(revoked) > 0 && of == revoked[0]
			}
			p.step(0.06, emitters, revoked, limit)
			for _, b := range p.births {
				for slot := b.slot; slot < b.slot+b.size; slot++ {
					causes[slot], doomed[slot] = b.Cause, false
				}
			}
			for _, f := range p.fades {
				for slot := f.slot; slot < f.slot+f.size; slot++ {
					if !doomed[slot] {
						t.Fatalf("slot %d fades, and was not revoked", slot)
					}
					if f.left == 0 {
						delete(doomed, slot)
						delete(causes, slot)
					}
				}
			}
		}
		require.Empty(t, p.fades)
		for _, page := range p.pages {
			for nth := range page.filled {
				if doomed[page.number*shaders.PageParticles+nth] {
					t.Fatalf("page %d still has a revoked particle", page.number)
				}
			}
		}
	})
}
