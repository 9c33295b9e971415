package audio

// Voices is how many sounds play at once.
const Voices = 64

const (
	// inaudible is 66 dB under full scale, and masked is 46 dB under the loudest effect.
	inaudible, masked = 0.0005, 0.005
	// stealMargin is how much a sound must outrank another to take its voice, so that two do not take turns.
	stealMargin = 1.5
	// At most maxAlike sounds of a kind play at once, and at most maxTogether start within togetherBlocks, which is 40 ms.
	maxAlike, maxTogether, togetherBlocks = 8, 3, 15
	// forgiven is the seconds by which a sound may be late and still start with its attack.
	forgiven = 0.04
)

func (c *cue) rank(l *Listener) float32 { return c.heard(l) * c.Priority.weight() }

// wait holds a sound until it arrives. With no room, the least important goes.
func (s *stage) wait(c *cue) {
	if s.listener.delay(&c.Place)-c.Age > maxWait || s.arrive(c) {
		return
	}
	if len(s.waiting) < maxWaiting {
		s.waiting = append(s.waiting, *c)
		return
	}
	least, rank := -1, c.rank(&s.listener)
	for i := range s.waiting {
		if r := s.waiting[i].rank(&s.listener); r < rank {
			least, rank = i, r
		}
	}
	if least >= 0 {
		s.waiting[least] = *c
	}
}

func (s *stage) admitArrivals() {
	for i := len(s.waiting) - 1; i >= 0; i-- {
		if c := &s.waiting[i]; s.held(c) {
			continue
		} else if c.Age > maxWait || s.arrive(c) {
			s.waiting = remove(s.waiting, i)
		} else {
			c.Age += blockSeconds
			c.Place.At = c.Place.At.plus(c.Place.Velocity, blockSeconds)
		}
	}
}

// arrive starts or refuses a sound that has reached the listener. It is false if the sound must wait.
func (s *stage) arrive(c *cue) bool {
	late := c.Age - s.listener.delay(&c.Place)
	if late < 0 {
		return false
	}
	skip := 0
	if late > forgiven {
		if skip = int(late * c.Pitch * Rate); skip >= len(c.Clip) {
			return true
		}
		c.level = levelOf(c.Clip[skip:])
	}
	return s.admit(c, skip)
}

// keep drives a drone's voice, or tries to give it one.
func (s *stage) keep(c *cue) {
	found := false
	for i := range s.voices {
		switch v := &s.voices[i]; {
		case v.drone == c.drone:
			found = true
			if !v.leaving() || s.playing() < Voices {
				v.cue, v.unkept, v.fading = *c, 0, blockSeconds/droneRiseSeconds
			}
		case v.drone != nil && v.Key == c.Key && c.Key != 0:
			v.fadeOut(stopSeconds)
		}
	}
	if !found {
		s.admit(c, 0)
	}
}

// admit gives a sound a voice if it deserves one. It is false if it does, but must wait for others to fade out.
func (s *stage) admit(c *cue, skip int) bool {
	heard := c.heard(&s.listener)
	if heard < inaudible || c.Bus == Effects && c.Priority < High && heard < masked*s.loudest {
		return true
	}
	rival, rank := s.rival(c)
	switch {
	case rival < 0:
	case c.Priority < Vital && heard*c.Priority.weight() < stealMargin*rank:
		return true
	case s.voices[rival].Bus == Speech && c.Bus != Speech:
		return true
	case s.voices[rival].blocks == 0 || s.held(&s.voices[rival].cue):
		s.voices, rival = remove(s.voices, rival), -1
		s.stolen++
	}
	if len(s.voices) == cap(s.voices) {
		return false
	}
	if rival >= 0 {
		s.voices[rival].fadeOut(stealSeconds)
		s.stolen++
	}
	s.voices = append(s.voices, newVoice(c, heard, skip))
	s.started++
	return true
}

// contest finds the weakest of some voices.
type contest struct {
	count, weakest int
	rank           float32
}

func (c *contest) enter(i int, rank float32) {
	if c.count++; c.count == 1 || rank < c.rank {
		c.weakest, c.rank = i, rank
	}
}

// rival is the voice that a sound would have to take, and its rank, or -1 if there is room. Among sounds of a kind the old
// count for less, so that every shot of a burst is heard.
func (s *stage) rival(c *cue) (int, float32) {
	var all, alike, together contest
	for i := range s.voices {
		v := &s.voices[i]
		if v.leaving() {
			continue
		}
		rank := v.rank()
		all.enter(i, rank)
		if c.drone == nil && v.drone == nil && c.like(&v.Sound) {
			alike.enter(i, rank/(1+float32(v.blocks)/togetherBlocks))
			if v.blocks < togetherBlocks {
				together.enter(i, rank)
			}
		}
	}
	switch {
	case together.count >= maxTogether:
		return together.weakest, together.rank
	case alike.count >= maxAlike:
		return alike.weakest, alike.rank
	case all.count >= Voices:
		return all.weakest, all.rank
	}
	return -1, 0
}

func (s *stage) playing() (n int) {
	for i := range s.voices {
		if !s.voices[i].leaving() {
			n++
		}
	}
	return n
}
