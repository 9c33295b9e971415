package audio

// How long fades take.
const (
	stealSeconds, stopSeconds, lateRiseSeconds = 0.012, 0.1, 0.012
	droneRiseSeconds, droneFallSeconds         = 0.08, 0.2
	// keptSeconds is how long a drone lasts after it was last kept.
	keptSeconds = 0.4
)

const (
	// droneLevel is how loud every drone is taken to be.
	droneLevel = 0.4
	// A sound is placed again every locateBlocks, which is 11 ms, and a clip's level is looked at every levelBlocks.
	locateBlocks, levelBlocks = 4, 16
	// glide is the share of the way to its aim that a setting goes in a block: most of the way in 30 ms.
	glide = 0.09
	// blurGlide is slower, since a filter is retuned in steps.
	blurGlide = 0.025
)

// voice is a sound that is playing.
type voice struct {
	cue
	cursor cursor
	head   head
	// hearing glides after aim. Both have the sound's own gain and pitch in them.
	hearing, aim hearing
	loudness     float32
	// fade runs from 0 to 1, by fading in each block.
	fade, fading float32
	unkept       float32
	blocks       int
}

// scratch is room that every voice uses in its turn.
type scratch struct {
	dry    block
	window window
	shaded [earDelay + blockLength]float32
}

func newVoice(c *cue, heard float32, skip int) voice {
	v := voice{cue: *c, loudness: heard, cursor: cursor(skip) << cursorBits}
	switch {
	case c.drone != nil:
		v.fading = blockSeconds / droneRiseSeconds
	case skip > 0:
		v.fading = blockSeconds / lateRiseSeconds
	default:
		v.fade = 1
	}
	return v
}

func (v *voice) rank() float32 { return v.loudness * v.Priority.weight() }
func (v *voice) leaving() bool { return v.fading < 0 }

func (v *voice) fadeOut(seconds float32) { v.fading = min(v.fading, -blockSeconds/seconds) }

// render adds a block to a bus, and says whether there is more.
func (v *voice) render(l *Listener, s *scratch, to *bus) bool {
	v.follow(l)
	pitch, more := within(v.hearing.doppler, minPitch, maxPitch), true
	if v.drone != nil {
		v.drone.Render(s.dry[:], v.drive, pitch)
		if v.unkept += blockSeconds; v.unkept > keptSeconds {
			v.fadeOut(droneFallSeconds)
		}
	} else {
		more = v.cursor.read(v.Clip, pitch, &s.dry, &s.window)
		if v.blocks%levelBlocks == levelBlocks-1 && v.cursor.sample() < len(v.Clip) {
			v.level = levelOf(v.Clip[v.cursor.sample():])
		}
	}
	if !s.dry.sane() {
		s.dry = block{}
	}
	if v.blocks == 0 {
		v.head.aim(&v.hearing, v.fade)
	}
	v.fade = within(v.fade+v.fading, 0, 1)
	if !more { // This is a block past the clip's end, for what the filters still hold.
		v.fade, v.fading = 0, -1
	}
	v.head.render(s, &v.hearing, v.fade*v.fade*(3-2*v.fade), to)
	v.blocks++
	return v.fade > 0
}

// locate moves the sound on, and works out how it is heard from there.
func (v *voice) locate(l *Listener) {
	place := v.Place
	if v.drone != nil {
		place.At = place.At.plus(v.from, -1).plus(l.At, 1)
	} else {
		v.Place.At = place.At.plus(place.Velocity, locateBlocks*blockSeconds)
	}
	v.aim = l.hear(&place)
	v.aim.gain *= v.Gain
	if v.aim.doppler *= v.Pitch; v.Bus == Effects {
		v.aim.doppler *= 1 - l.Slowed
	}
	v.loudness = v.level * v.aim.gain
}

// follow glides towards how the sound should be heard. It starts there.
func (v *voice) follow(l *Listener) {
	if v.blocks%locateBlocks == 0 {
		v.locate(l)
	}
	aim, h := &v.aim, &v.hearing
	if v.blocks == 0 {
		*h = *aim
		return
	}
	h.gain += glide*(aim.gain-h.gain) + hush
	// A filter delays by the root of its blur, and it is the delay that must not jump.
	root := (1-blurGlide)*sqrt(h.blur) + blurGlide*sqrt(aim.blur)
	h.blur = root*root + hush
	h.echo += glide*(aim.echo-h.echo) + hush
	h.doppler += glide * (aim.doppler - h.doppler)
	h.pan += within(glide*(aim.pan-h.pan), -maxTurn, maxTurn) + hush
}

// levelOf guesses the peak of what is left of a clip, from a few samples that lie thickest at its start.
func levelOf(rest Clip) float32 {
	const probes, least, most = 48, 0.01, 16
	square := float32(least * least)
	for i := range probes {
		if x := rest[len(rest)*i*i/(probes*probes)]; x*x > square {
			square = x * x
		}
	}
	return min(sqrt(square), most)
}
