package score

// A flourish is a chord of a stinger and the melody over it, in semitones from the tonic. The chord's root comes first.
type flourish struct {
	held, sung rhythm
	chord      [3]int
	melody     []int
}

// The two bars of each stinger. The fanfare climbs from the flat sixth to a major tonic, and the lament sinks through the
// Neapolitan chord to a minor one.
var (
	fanfare = [2][]flourish{
		{
			{"X-------........", "X--xX---........", [3]int{-4, 0, 3}, []int{12, 8, 15}},
			{"........X-------", "........X--xx-X-", [3]int{-2, 2, 5}, []int{14, 10, 14, 17}},
		},
		{{wholeBar, "X-.xX-----------", [3]int{0, 4, 7}, []int{16, 16, 19}}},
	}
	lament = [2][]flourish{
		{
			{"X-------........", "X-----x-........", [3]int{-7, -4, 0}, []int{12, 8}},
			{"........x-------", "........X---x---", [3]int{1, -4, -7}, []int{5, 1}},
		},
		{{wholeBar, "x-----------....", [3]int{0, -5, -9}, []int{0}}},
	}
)

func (b *Bar) sting() {
	tonic, bars, loudness := b.Chord.Tonic, &fanfare, float32(1)
	if b.Mood == Defeat {
		bars, loudness = &lament, 0.8
	}
	for _, f := range bars[b.Place] {
		for _, above := range f.chord {
			b.play(Brass, f.held, 0.8*loudness, tonic+above)
			b.play(Pad, f.held, loudness, tonic+above)
		}
		var pitches [Steps]int
		for n, above := range f.melody {
			pitches[n] = tonic + above
		}
		b.play(Lead, f.sung, loudness, pitches[:len(f.melody)]...)
		b.play(Bass, f.held, 0.8*loudness, octaveFrom(lowestBass, tonic+f.chord[0]))
		b.play(Kick, f.held, loudness)
		b.play(Tom, f.held, loudness, b.lowTom())
	}
	b.add(Cymbal, 0, 1, 0, loudness)
	if b.Mood == Victory && b.Place == 0 {
		b.play(Snare, "X..xX...xoooxxXX", 0.8)
	}
}
