package score

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func write(c *Composer, count int, mood Mood, intensity float32) []Bar {
	bars := make([]Bar, count)
	for n := range bars {
		c.Next(&bars[n], mood, intensity)
	}
	return bars
}

func played(b *Bar, parts ...Part) []Note {
	return slices.DeleteFunc(slices.Clone(b.Notes()), func(n Note) bool { return !slices.Contains(parts, n.Part) })
}

func degreeOf(k Key, pitch int) int { return slices.Index(k.Mode[:], wrap(pitch-k.Tonic, 12)) }

// everyBar checks some minutes of a random seed, under cues that change at random.
func everyBar(t *testing.T, check func(t *rapid.T, before, b *Bar)) {
	rapid.Check(t, func(t *rapid.T) {
		c, before := NewComposer(rapid.Uint64().Draw(t, "seed")), Bar{}
		for range 5 {
			mood, intensity := Mood(rapid.IntRange(0, 5).Draw(t, "mood")), rapid.Float32Range(-1, 2).Draw(t, "intensity")
			for _, b := range write(c, rapid.IntRange(1, 100).Draw(t, "bars"), mood, intensity) {
				c.Herald(&b, Victory, 1)
				check(t, &before, &b)
				before = b
			}
		}
	})
}

func TestEveryNoteFitsItsBarAndKey(t *testing.T) {
	everyBar(t, func(t *rapid.T, _, b *Bar) {
		if len(b.Notes()) == MaxNotes {
			t.Fatal("the bar is full")
		}
		for _, n := range b.Notes() {
			if n.Step+n.Length > Steps || n.Force <= 0 || n.Force > 1 {
				t.Fatalf("%+v is out of range", n)
			}
			if n.Part < Kick && (n.Pitch < lowestBass || n.Pitch > 90 || b.Section != Stinger && degreeOf(b.Chord.Key, n.Pitch) < 0) {
				t.Fatalf("%+v does not suit %+v", n, b.Chord)
			}
		}
	})
}

func TestADissonanceIsShortAndMovesOnByStep(t *testing.T) {
	everyBar(t, func(t *rapid.T, _, b *Bar) {
		tune := played(b, Lead, Bell)
		for at, n := range tune {
			if b.Section == Stinger || b.Chord.holds(degreeOf(b.Chord.Key, n.Pitch)) {
				continue
			}
			if n.Length >= StepsPerBeat || at == len(tune)-1 || abs(tune[at+1].Pitch-n.Pitch) > 2 {
				t.Fatalf("note %d of %+v hangs over %+v", at, tune, b.Chord)
			}
		}
	})
}

func TestThePadsVoicesMoveLittle(t *testing.T) {
	everyBar(t, func(t *rapid.T, before, b *Bar) {
		if before.Piece != b.Piece || before.Section == Stinger {
			return
		}
		from := played(before, Pad)
		for voice, n := range played(b, Pad) {
			if abs(n.Pitch-from[voice].Pitch) > 5 {
				t.Fatalf("%+v leaps to %+v", from[voice], n)
			}
		}
	})
}

func TestPhrasesRestateTheirMotifAndEndInCadences(t *testing.T) {
	for seed := range uint64(30) {
		bars := write(NewComposer(seed), 100, Fight+Mood(seed%2), 1)
		for n := range bars {
			b := &bars[n]
			if b.Place != 7 || b.Section == Bridge {
				continue
			}
			if bars[n-7].Chord == bars[n-3].Chord {
				assert.Equal(t, played(&bars[n-7], Lead), played(&bars[n-3], Lead))
			}
			assert.NotEqual(t, played(&bars[n-5], Lead), played(&bars[n-1], Lead))
			assert.NotEqual(t, played(&bars[n-1], Snare), played(b, Snare), "a fill")
			assert.Equal(t, b.Section == Chorus, b.Chord.Root == i, "only a chorus closes")
			if tune := played(b, Lead); b.Section == Chorus {
				assert.Contains(t, []int{v, vii, ii}, bars[n-1].Chord.Root)
				assert.Zero(t, degreeOf(b.Chord.Key, tune[len(tune)-1].Pitch))
			}
		}
	}
}

func TestANewPieceInANewKeyComesEveryFewMinutes(t *testing.T) {
	bars, seconds := write(NewComposer(1), 1000, Calm, 0), 0.0
	for n := 1; n < len(bars); n++ {
		if seconds += 240 / float64(bars[n].Tempo); bars[n].Piece != bars[n-1].Piece {
			assert.InDelta(t, 170, seconds, 50)
			assert.NotEqual(t, bars[n-1].Chord.Tonic, bars[n].Chord.Tonic)
			seconds = 0
		}
	}
	assert.Greater(t, bars[len(bars)-1].Piece, 9)
}

func TestLayersRiseAtOnceAndFallSlowlyWithinOnePiece(t *testing.T) {
	c := NewComposer(1)
	calm := write(c, 2, Calm, 0)[1]
	require.Empty(t, played(&calm, Kick, Snare, Tom))
	c.Herald(&calm, Fight, 1)
	assert.NotEmpty(t, played(&calm, Snare), "a fill heralds the fight")

	fight := write(c, 1, Fight, 1)[0]
	assert.Equal(t, Furious, fight.Level)
	assert.NotEmpty(t, played(&fight, Cymbal))
	after := write(c, 20, Calm, 0)
	assert.Equal(t, []Level{Furious, Driving, Still}, []Level{after[2].Level, after[9].Level, after[19].Level})
	assert.Equal(t, calm.Piece, after[19].Piece)
}

func TestAStingerPlaysOnceAndEndsMajorOnlyInVictory(t *testing.T) {
	for mood, third := range map[Mood]int{Victory: 4, Defeat: 3} {
		c := NewComposer(1)
		tonic := write(c, 11, Fight, 1)[10].Chord.Tonic
		bars := write(c, 200, mood, 0)
		assert.True(t, slices.ContainsFunc(played(&bars[1], Brass), func(n Note) bool { return wrap(n.Pitch-tonic, 12) == third }))
		for n := range bars {
			assert.Equal(t, n < 2, bars[n].Section == Stinger)
		}
	}
}
