package audio

import "sync/atomic"

// Stats is what a mixer is doing.
type Stats struct {
	// Voices is the sounds that are playing, less those fading out, and Waiting those on their way to the listener.
	Voices, Waiting int
	// The rest count from the start: sounds given a voice, sounds that lost theirs to another, and calls that a full queue
	// refused.
	Started, Stolen, Dropped int
}

type meters struct{ voices, waiting, started, stolen, dropped atomic.Int64 }

func (m *meters) read(s *stage) {
	m.voices.Store(int64(s.playing()))
	m.waiting.Store(int64(len(s.waiting)))
	m.started.Store(s.started)
	m.stolen.Store(s.stolen)
}

// Stats may be called from any goroutine.
func (m *Mixer) Stats() Stats {
	s := &m.meters
	return Stats{int(s.voices.Load()), int(s.waiting.Load()), int(s.started.Load()), int(s.stolen.Load()), int(s.dropped.Load())}
}
