package effect_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/effect"
)

func pitchOf(samples []float32) float64 { return audiotest.SpectrumOf(samples).CentroidHz() }

// requireApart asks that no two sounds have spectra within some dB of each other.
func requireApart(t *testing.T, dB float64, sounds map[string][]float32) {
	t.Helper()
	seen := map[string]audiotest.Spectrum{}
	for name, sound := range sounds {
		spectrum := audiotest.SpectrumOf(sound)
		for otherName, other := range seen {
			assert.Greater(t, spectrum.Distance(other), dB, "%s and %s", name, otherName)
		}
		seen[name] = spectrum
	}
}

func TestABigExplosionIsMostlyBassYetASmallSpeakerHasSomethingToPlay(t *testing.T) {
	for _, radiusM := range []float32{13, 26, 50, 200} {
		spectrum := audiotest.SpectrumOf(effect.Explosion(radiusM, 0))
		assert.Greater(t, spectrum.Share(0, 200), 0.5, radiusM)
		assert.Greater(t, spectrum.Share(400, 4000), 0.08, radiusM)
	}
}

func TestABiggerCalibreIsLowerAndLonger(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.IntRange(1, 2000).Draw(t, "a"), rapid.IntRange(1, 2000).Draw(t, "b")
		small, big, seed := float32(min(a, b)), float32(max(a, b)+1), rapid.IntRange(0, 2).Draw(t, "seed")
		high, low := effect.Gun(small, seed), effect.Gun(big, seed)
		require.Greater(t, len(low), len(high))
		// The pitches of calibres that are nearer than this differ by less than those of two takes of one.
		if big >= 2*small || big >= 1.25*small && big <= 200 {
			require.Less(t, pitchOf(low), pitchOf(high))
		}
	})
}

func TestEveryTargetAndOutcomeSoundsItsOwnAndFollowsTheCalibre(t *testing.T) {
	hits := map[string][]float32{}
	for target := range effect.Targets {
		small, medium, large := effect.Hit(target, 9, 0), effect.Hit(target, 30, 0), effect.Hit(target, 110, 0)
		assert.IsDecreasing(t, []float64{pitchOf(small), pitchOf(medium), pitchOf(large)}, target)
		assert.IsIncreasing(t, []int{len(small), len(medium), len(large)}, target)
		hits[target.String()] = medium
	}
	requireApart(t, 4, hits)
}

func TestAFootSoundsItsWeightAndItsSurface(t *testing.T) {
	boots := map[string][]float32{}
	for name, surface := range map[string]audio.Surface{
		"grass": audio.Grass, "sand": audio.Sand, "rock": audio.Rock, "road": audio.Road, "snow": audio.Snow, "water": audio.Water,
	} {
		boots[name] = effect.Footstep(0.1, surface, 0)
		assert.IsDecreasing(t, []float64{pitchOf(boots[name]), pitchOf(effect.Footstep(130, surface, 0)), pitchOf(effect.Footstep(420, surface, 0))}, name)
	}
	requireApart(t, 2, boots)
}

func TestARotaryCannonHasTheNoteOfItsRateOfFire(t *testing.T) {
	spectrum := audiotest.SpectrumOf(effect.Rotary(30, 1, 0))
	var harmonics float64
	for hz := 65.0; hz < 1000; hz += 65 {
		harmonics += spectrum.Share(hz-10, hz+10)
	}
	assert.Greater(t, harmonics, 0.6)
}

func TestFarThunderOnlyRumbles(t *testing.T) {
	near, far := effect.Thunder(300, 0), effect.Thunder(3000, 0)
	assert.Less(t, 2*pitchOf(far), pitchOf(near))
	onset := audio.Samples(0.1)
	assert.Less(t, 3*audiotest.RMS(far[:onset]), audiotest.RMS(near[:onset]))
}

func TestSignalsAreDistinctBriefAndNeverShrill(t *testing.T) {
	signals := map[string][]float32{}
	for signal := range effect.Signals {
		clip := signal.Clip()
		assert.Less(t, len(clip), audio.Samples(2), signal)
		assert.Less(t, audiotest.SpectrumOf(clip).Share(4000, audio.Rate), 0.1, signal)
		signals[signal.String()] = clip
	}
	requireApart(t, 3, signals)
}

func TestAnySizeMakesASoundThatIsWhole(t *testing.T) {
	makers := []func(float32, int) audio.Clip{
		effect.Gun, effect.Rocket, effect.Missile, effect.Bomb, effect.Mine, effect.Torpedo, effect.Flare, effect.Smoke,
		effect.Crack, effect.Whistle, effect.Splash, effect.Explosion, effect.Wreck, effect.Crash, effect.Collision, effect.Collapse,
		effect.Thunder, effect.Landing, effect.Folding, effect.Severing, effect.WellPulling,
		func(size float32, seed int) audio.Clip { return effect.Rotary(size, 1/size, seed) },
		func(size float32, seed int) audio.Clip { return effect.Beam(size, size/10, seed) },
	}
	rapid.Check(t, func(t *rapid.T) {
		maker := rapid.IntRange(0, len(makers)-1).Draw(t, "maker")
		clip := makers[maker](rapid.Float32Range(0, 2000).Draw(t, "size"), rapid.Int().Draw(t, "seed"))
		require.InDelta(t, effect.Peak, audiotest.Peak(clip), 1e-3)
		require.Less(t, math.Abs(float64(clip[0]))+math.Abs(float64(clip[len(clip)-1])), 1e-4)
	})
}
