package audio

// Mixer has two sides, which never wait for each other. One goroutine says what is to be heard, by every method but
// [Mixer.Render] and [Mixer.Discard], and one other, or the same, calls those. It has no clock: time passes as it renders, so
// the same calls give the same samples. Nothing in it allocates.
type Mixer struct {
	// told belongs to the side that tells, and stage to the side that renders.
	told     controls
	controls latest
	cues     queue
	stage    stage
	meters   meters
}

// controls is what stays as it was last told. It never passes through the queue, so it is never lost.
type controls struct {
	listener Listener
	volumes  Volumes
	music    Track
	paused   bool
	// clears and lines count calls of Clear, and of Say and Hush.
	clears, lines uint32
	line          Clip
}

// NewMixer is silent, with every volume at 1.
func NewMixer() *Mixer {
	m := &Mixer{}
	m.controls.init()
	m.stage.init()
	m.SetVolumes(Volumes{1, 1, 1, 1})
	return m
}

// Listen moves the listener. Call it in each frame before Play and Keep.
func (m *Mixer) Listen(l Listener) {
	m.told.listener = Listener{l.At.tame(), l.Velocity.tame(), l.Right.tame(), l.Forward.tame(), within(l.Enclosed, 0, 1), within(l.Slowed, 0, 1)}
	m.controls.put(&m.told)
}

// Play starts a sound when it reaches the listener, unless by then it is inaudible, masked or outranked.
func (m *Mixer) Play(s Sound) {
	if len(s.Clip) > 0 {
		s.tame()
		m.offer(&cue{Sound: s}, levelOf(s.Clip))
	}
}

// Keep starts a drone, or moves and drives it. Call it in each frame: a drone that is not kept for 0.4 s fades out.
func (m *Mixer) Keep(h Hum) {
	if h.Drone == nil {
		return
	}
	c := cue{Sound: Sound{Place: h.Place, Gain: h.Gain, Pitch: h.Pitch, Priority: h.Priority, Key: h.Key}, drone: h.Drone, drive: h.Drive}
	c.tame()
	c.from = m.told.listener.At
	m.offer(&c, droneLevel)
}

func (m *Mixer) offer(c *cue, level float32) {
	c.clears, c.level = m.told.clears, level
	heard := c.heard(&m.told.listener)
	// An inaudible drone may be playing, and must learn that it is to be quiet.
	if (heard >= inaudible || c.drone != nil) && !m.cues.put(c, heard*c.Priority.weight()) {
		m.meters.dropped.Add(1)
	}
}

// Revoke fades out the sounds and drones with a key in a tenth of a second, and forgets those still on their way.
func (m *Mixer) Revoke(key Key) {
	if key != 0 && !m.cues.put(&cue{Sound: Sound{Key: key}}, essential) {
		m.meters.dropped.Add(1)
	}
}

// Say speaks a line, in place of any that is being spoken. Music and effects duck under it.
func (m *Mixer) Say(line Clip) {
	m.told.line = line
	m.told.lines++
	m.controls.put(&m.told)
}

// Hush fades out the line that is being spoken.
func (m *Mixer) Hush() { m.Say(nil) }

// SetMusic fades out the track that is playing, and fades in another, which must be a pointer, or nil for none. From now
// on only the mixer may render it. At no volume it is not rendered.
func (m *Mixer) SetMusic(t Track) {
	m.told.music = t
	m.controls.put(&m.told)
}

// SetVolumes glides to new volumes.
func (m *Mixer) SetVolumes(v Volumes) {
	m.told.volumes = Volumes{within(v.Master, 0, 1), within(v.Effects, 0, 1), within(v.Music, 0, 1), within(v.Speech, 0, 1)}
	m.controls.put(&m.told)
}

// Pause holds the Effects bus where it is, sounds on their way included, or lets it go on.
func (m *Mixer) Pause(paused bool) {
	m.told.paused = paused
	m.controls.put(&m.told)
}

// Clear fades out all that the Effects bus has been given so far.
func (m *Mixer) Clear() {
	m.told.clears++
	m.controls.put(&m.told)
}

// Render fills out with what comes next. No sample passes [Ceiling].
func (m *Mixer) Render(out []Stereo) {
	for s := &m.stage; len(out) > 0; {
		if len(s.ready) == 0 {
			m.takeCues()
			s.renderBlock()
			m.meters.read(s)
		}
		n := copy(out, s.ready)
		out, s.ready = out[n:], s.ready[n:]
	}
}

// Discard forgets at once every sound that is playing or is yet to. It is for the side that renders, while nobody can hear.
func (m *Mixer) Discard() {
	m.takeCues()
	m.stage.silence()
	m.meters.read(&m.stage)
}

// takeCues counts the cues before it reads the controls, so that no cue is newer than they are.
func (m *Mixer) takeCues() {
	n := m.cues.length()
	m.stage.obey(m.controls.get())
	for range n {
		m.stage.take(m.cues.first())
		m.cues.pop()
	}
}
