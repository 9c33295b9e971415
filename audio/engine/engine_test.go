package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/engine"
)

var (
	working = audio.Drive{Revs: 1, Load: 1, Speed: 0.7, Surface: audio.Road}
	diesel  = engine.Piston{FiringOrder: engine.InlineSix, RPM: 2000, PipeHz: 90, Knock: 0.5}
	turbine = engine.Turbine{WhineHz: 4000, Fan: 0.4, Gain: 1}
	jet     = engine.Jet{RoarHz: 600, Dry: 1, Reheat: 1}
	rotor   = engine.Rotor{TurnsHz: 5, Blades: 4, ThumpSec: 0.003, Slap: 0.7, SwishHz: 700}
	reactor = engine.Reactor{HumHz: 60, ThrobHz: 4}
	tracks  = engine.Tracks{LinksHz: 40, RingHz: 1000}
)

func second(e *engine.Engine, drive audio.Drive, pitch float32) []float32 {
	sound := make([]float32, audio.Rate)
	e.Render(sound, drive, pitch)
	return sound
}

func spectrum(part engine.Part, drive audio.Drive, pitch float32) audiotest.Spectrum {
	return audiotest.SpectrumOf(second(engine.New(1, part), drive, pitch))
}

func loudestHz(s audiotest.Spectrum) float64 {
	return float64(slices.Index(s, slices.Max(s))) * audiotest.BinHz
}

func TestNotesFollowRevsAndPitch(t *testing.T) {
	notes := map[float64]engine.Part{20: rotor, 100: diesel, 60: reactor, 80: engine.Propeller{TurnsHz: 20, Blades: 4, Gain: 1}}
	for _, c := range []struct{ revs, pitch float32 }{{1, 1}, {0.6, 1}, {1, 1.4}} {
		drive, share := working, float64(c.revs*c.pitch)
		drive.Revs = c.revs
		for hz, part := range notes {
			sound := second(engine.New(1, part), drive, c.pitch)
			assert.InEpsilon(t, hz*share, audiotest.BeatHz(sound, hz*share/1.5, hz*share*1.9), 0.02, "%T", part)
		}
		assert.InEpsilon(t, 1600*share, loudestHz(spectrum(turbine, drive, c.pitch)), 0.02)
	}
}

func TestNoiseFollowsPitch(t *testing.T) {
	for _, part := range []engine.Part{jet, tracks, engine.Tyres{TreadHz: 500}, engine.Rocket{RoarHz: 1500}, engine.Wash{ScrewHz: 20, SprayHz: 2000}} {
		assert.InEpsilon(t, 0.5, spectrum(part, working, 0.5).CentroidHz()/spectrum(part, working, 1).CentroidHz(), 0.2, "%T", part)
	}
}

func TestAWhineShiftedPastHearingDoesNotAlias(t *testing.T) {
	s := spectrum(engine.Turbine{WhineHz: 6000, Fan: 0.9, Gain: 1}, working, 3.5)
	assert.Less(t, s.Share(loudestHz(s)-50, loudestHz(s)+50), 0.1)
}

func TestEverySurfaceSoundsDifferent(t *testing.T) {
	for _, part := range []engine.Part{tracks, engine.Tyres{TreadHz: 500}} {
		var before []audiotest.Spectrum
		for drive := (audio.Drive{Speed: 0.7, Surface: audio.Grass}); drive.Surface <= audio.Water; drive.Surface++ {
			s := spectrum(part, drive, 1)
			for other, o := range before {
				assert.Greater(t, s.Distance(o), 2.5, "%T on %d and %d", part, drive.Surface, other+1)
			}
			before = append(before, s)
		}
		assert.Less(t, audiotest.Peak(second(engine.New(1, part), audio.Drive{Surface: audio.Rock}, 1)), 1e-4, "%T at rest", part)
	}
}

func TestAMufflerSoaksUpItsOwnBand(t *testing.T) {
	muffled := audiotest.SpectrumOf(second(engine.New(1, jet, engine.Muffler{Hz: 1000}), working, 1))
	assert.Less(t, muffled.Share(900, 1100), spectrum(jet, working, 1).Share(900, 1100)/5)
}

func TestAnAfterburnerIsLouderAndDeeper(t *testing.T) {
	lit := working
	lit.Boost = 1
	assert.Greater(t, audiotest.RMS(second(engine.New(1, jet), lit, 1)), 1.4*audiotest.RMS(second(engine.New(1, jet), working, 1)))
	assert.Greater(t, spectrum(jet, lit, 1).Share(0, 200), 1.3*spectrum(jet, working, 1).Share(0, 200))
}

func TestAHarmedEngineRunsRough(t *testing.T) {
	harmed := working
	harmed.Harm = 1
	for lag, part := range map[int]engine.Part{audio.Samples(0.06): diesel, audio.Samples(1.0 / 60): reactor, audio.Samples(0.05): rotor} {
		evenness := func(drive audio.Drive) float64 {
			return slices.Max(audiotest.Likeness(second(engine.New(1, part), drive, 1))[lag*9/10 : lag*11/10])
		}
		assert.Less(t, evenness(harmed), evenness(working)-0.02, "%T", part)
	}
}

func TestATurbineRunsDownWithoutFuel(t *testing.T) {
	e := engine.New(1, turbine)
	second(e, working, 1)
	first, next := second(e, audio.Drive{Revs: 1}, 1), second(e, audio.Drive{Revs: 1}, 1)
	assert.Less(t, audiotest.SpectrumOf(next).CentroidHz(), audiotest.SpectrumOf(first).CentroidHz()/2)
}

func TestAGearboxChangesUpAndDoesNotHunt(t *testing.T) {
	geared := diesel
	geared.Gears = 4
	e := engine.New(1, geared)
	firingHz := func(speed float32) float64 {
		drive := audio.Drive{Revs: 1, Load: 1, Speed: speed}
		second(e, drive, 1)
		return audiotest.BeatHz(second(e, drive, 1), 60, 120)
	}
	assert.InDelta(t, 99, firingHz(0.49), 3)
	assert.InDelta(t, 71, firingHz(0.51), 3)
	assert.InDelta(t, 69, firingHz(0.49), 3)
	assert.InDelta(t, 88, firingHz(0.4), 3)
}
