package music

import (
	"testing"

	"voxelstrike/audio"
)

// BenchmarkASecond gives the cost of a second of music: 10 ms is 1% of a core.
func BenchmarkASecond(b *testing.B) {
	for _, mood := range []Mood{Calm, Fight} {
		b.Run(mood.String(), func(b *testing.B) {
			p, out := New(1), make([]audio.Stereo, audio.Rate)
			p.Follow(mood, 1)
			for b.Loop() {
				p.Render(out)
			}
		})
	}
}

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New(1)
	}
}
