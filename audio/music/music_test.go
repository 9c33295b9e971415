package music

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"gonum.org/v1/gonum/stat"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/music/score"
)

func record(p *Player, mood Mood, intensity float32, seconds float64) []audio.Stereo {
	out := make([]audio.Stereo, audio.Samples(seconds))
	p.Follow(mood, intensity)
	p.Render(out)
	return out
}

// recordBar renders the next bar, of a player that is between two.
func recordBar(p *Player) (Bar, []float32) {
	out := make([]audio.Stereo, 1)
	p.Render(out)
	out = append(out, make([]audio.Stereo, 4*p.Bar().Beat-1)...)
	p.Render(out[1:])
	return p.Bar(), middle(out)
}

func TestOnsetsFallOnTheBeatsThatThePlayerGives(t *testing.T) {
	for seed, mood := range []Mood{Title, Fight, Fight, Boss} {
		p := New(uint64(seed))
		rises := onsets(middle(record(p, mood, 0.5, 15)))
		bar := p.Bar()
		assert.InDelta(t, p.bar.Tempo, tempoOf(rises), 1.5)
		assert.InDelta(t, 60*audio.Rate/float64(bar.Beat), tempoOf(rises), 0.5)
		var on, beats float64
		for at := bar.Start; at >= 0; at -= bar.Beat {
			on, beats = on+rises[at/hop]+rises[at/hop+1], beats+1
		}
		assert.Greater(t, on/beats, 8*stat.Mean(rises, nil))
	}
}

func TestTheChromagramShowsTheKey(t *testing.T) {
	for seed, mood := range []Mood{Title, Calm, Fight, Boss, Victory} {
		classes := chroma(middle(record(New(uint64(seed)), mood, 0.5, 30)))
		var b score.Bar
		score.NewComposer(uint64(seed)).Next(&b, mood, 0.5)
		assert.Equal(t, b.Chord.Tonic%12, tonicOf(classes, b.Chord.Mode), mood)
	}
}

func TestSectionsRecurAndDiffer(t *testing.T) {
	p, heard := New(1), map[score.Section][][]float64{}
	p.Follow(Fight, 0.5)
	for range 80 {
		bar, sound := recordBar(p)
		if bar.Section != score.Verse && bar.Section != score.Chorus {
			continue
		}
		if bar.Place == 0 {
			heard[bar.Section] = append(heard[bar.Section], nil)
		}
		latest := &heard[bar.Section][len(heard[bar.Section])-1]
		*latest = append(*latest, chroma(sound[:len(sound)/4])...)
	}
	verses, choruses := heard[score.Verse], heard[score.Chorus]
	assert.Greater(t, stat.Correlation(verses[0], verses[2], nil), 0.85)
	assert.Greater(t, stat.Correlation(choruses[0], choruses[2], nil), 0.85)
	assert.Less(t, stat.Correlation(verses[0], choruses[0], nil), 0.6)
}

func TestAFightIsLouderAndDenser(t *testing.T) {
	const onset = 0.004
	var level, density float64
	for _, cue := range []struct {
		mood      Mood
		intensity float32
	}{{Calm, 0}, {Calm, 1}, {Fight, 0}, {Fight, 1}} {
		sound := middle(record(New(2), cue.mood, cue.intensity, 12))
		count := float64(len(slices.DeleteFunc(onsets(sound), func(rise float64) bool { return rise < onset })))
		assert.Greater(t, audiotest.RMS(sound), 1.1*level, cue)
		assert.GreaterOrEqual(t, count, 1.1*density, cue)
		level, density = audiotest.RMS(sound), count
	}
	assert.Greater(t, density, 12*6.0)
}

func TestSeedsDifferButShareTheTitle(t *testing.T) {
	assert.True(t, slices.Equal(record(New(1), Title, 0, 10), record(New(2), Title, 1, 10)))
	a, b := middle(record(New(1), Fight, 1, 8)), middle(record(New(2), Fight, 1, 8))
	assert.Less(t, stat.Correlation(chroma(a), chroma(b), nil), 0.8)
}

func TestBlocksOfAnySizeGiveTheSameSamples(t *testing.T) {
	whole := record(New(1), Boss, 1, 4)
	for _, size := range []int{1, 63, 480, 4097} {
		p, out := New(1), make([]audio.Stereo, len(whole))
		p.Follow(Boss, 1)
		for block := range slices.Chunk(out, size) {
			p.Render(block)
		}
		assert.True(t, slices.Equal(whole, out), size)
	}
}

func TestWildCuesFromAnotherGoroutineNeverPassFullScale(t *testing.T) {
	p := New(4)
	for n, intensity := range []float32{1, float32(math.NaN()), 9, float32(math.Inf(1)), -1, 1, 1, 0} {
		var cueing sync.WaitGroup
		cueing.Go(func() { p.Follow(Mood(n), intensity); p.Bar() })
		left, right := audiotest.Ears(record(p, Mood(n), intensity, 5))
		cueing.Wait()
		assert.Less(t, max(audiotest.Peak(left), audiotest.Peak(right)), 1.0)
		assert.InDelta(t, 0.1, audiotest.RMS(left), 0.08)
		assert.False(t, slices.Equal(left, right))
	}
	assert.InDelta(t, -ceiling, limit(-100), 1e-6)
}

func TestRenderingAllocatesNothing(t *testing.T) {
	p, out := New(1), make([]audio.Stereo, 4*audio.Rate)
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for mood := range Defeat + 1 {
			p.Follow(mood, 1)
			p.Render(out)
		}
	}))
}

// A click, or an alias, is energy where an instrument has no harmonics.
func TestNotesNeitherClickNorAlias(t *testing.T) {
	solo := func(part score.Part, pitch int) audiotest.Spectrum {
		var b band
		b.room.tune()
		b.play(score.Note{Part: part, Length: 4, Pitch: pitch, Force: 1}, 80)
		out := make([]audio.Stereo, 1200*chunk)
		for n := 0; n < len(out); n += chunk {
			b.render((*[chunk]audio.Stereo)(out[n:]))
		}
		assert.Nil(t, b.voices[0].patch, "the voice is freed")
		return audiotest.SpectrumOf(middle(out))
	}
	for part := range score.Kick {
		assert.Less(t, solo(part, 40).Share(12000, 24000), 1e-6, part)
		assert.Less(t, solo(part, 88).Share(0, 700), 2e-5, part)
	}
}
