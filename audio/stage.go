package audio

const (
	// blockLength is the samples that are mixed at once, 2.7 ms. Settings change between blocks, and gains ramp across them.
	blockLength  = 128
	blockSeconds = float32(blockLength) / Rate
	// hush is far below hearing. It keeps filters out of the denormal numbers, which are slow, and divisors from zero.
	hush = 1e-18
	// maxWaiting is how many sounds can be on their way.
	maxWaiting = 512
)

// stage is the side of a mixer that renders.
type stage struct {
	controls
	// voices has room for those that are fading out as well as for [Voices].
	voices  []voice
	waiting []cue
	// loudest is the loudest effect, as it is heard.
	loudest         float32
	started, stolen int64

	scratch scratch
	desk    desk
	// ready is what has been mixed and not yet given out.
	ready []Stereo
}

func (s *stage) init() {
	s.voices, s.waiting = make([]voice, 0, Voices+Voices/2), make([]cue, 0, maxWaiting)
	s.desk.init()
}

func (s *stage) obey(c *controls) {
	if c.clears != s.clears {
		s.stop(func(c *cue) bool { return c.Bus == Effects })
	}
	if c.lines != s.lines {
		s.stop(func(c *cue) bool { return c.Bus == Speech })
		if len(c.line) > 0 {
			s.wait(&cue{Sound: Sound{Clip: c.line, Gain: 1, Pitch: 1, Priority: Vital, Bus: Speech}, level: 1})
		}
	}
	s.controls = *c
}

func (s *stage) take(c *cue) {
	switch {
	case c.drone == nil && c.Clip == nil:
		s.stop(func(other *cue) bool { return other.Key == c.Key })
	case c.Bus == Effects && c.clears != s.clears:
	case c.drone != nil:
		s.keep(c)
	default:
		s.wait(c)
	}
}

// stop fades out some sounds. Those that cannot be heard just go.
func (s *stage) stop(chosen func(*cue) bool) {
	for i := len(s.voices) - 1; i >= 0; i-- {
		if v := &s.voices[i]; !chosen(&v.cue) {
			continue
		} else if v.blocks == 0 || s.held(&v.cue) {
			s.voices = remove(s.voices, i)
		} else {
			v.fadeOut(stopSeconds)
		}
	}
	for i := len(s.waiting) - 1; i >= 0; i-- {
		if chosen(&s.waiting[i]) {
			s.waiting = remove(s.waiting, i)
		}
	}
}

func (s *stage) held(c *cue) bool { return c.Bus == Effects && s.paused && s.desk.held() }

func (s *stage) silence() {
	s.voices, s.waiting, s.ready, s.loudest = s.voices[:0], s.waiting[:0], nil, 0
	s.desk = desk{}
	s.desk.init()
}

func (s *stage) renderBlock() {
	s.admitArrivals()
	s.loudest = 0
	speaking := false
	for i := len(s.voices) - 1; i >= 0; i-- {
		v := &s.voices[i]
		if s.held(&v.cue) {
			if v.leaving() {
				s.voices = remove(s.voices, i)
			}
			continue
		}
		if v.Bus == Effects {
			s.loudest = max(s.loudest, v.loudness)
		}
		speaking = speaking || v.Bus == Speech
		if !v.render(&s.listener, &s.scratch, &s.desk.buses[v.Bus]) {
			s.voices = remove(s.voices, i)
		}
	}
	s.ready = s.desk.mix(&s.controls, speaking)
}

// remove puts the last in the place of another.
func remove[T voice | cue](list []T, i int) []T {
	last := len(list) - 1
	list[i] = list[last]
	return list[:last]
}
