package audio

const (
	// Under speech, music falls by 9 dB and effects by 6 dB.
	duckedMusic, duckedEffects = 0.35, 0.5
	// The seconds that ducking takes to come and to go, that a pause takes, and that a track takes to fade.
	duckSeconds, unduckSeconds, pauseSeconds, trackSeconds = 0.08, 0.6, 0.05, 0.2
	// loudPower is the mean square above which the effects are turned down: 14 dB under full scale.
	loudPower = 0.04
	// The seconds in which the measure of a loud moment rises and falls by a factor of e.
	loudSeconds, calmSeconds = 0.02, 0.25
)

// desk sums the buses.
type desk struct {
	buses [buses]bus
	gains [buses]float32
	// running is 0 while the effects are held, and ducked is 1 under speech.
	running, ducked float32
	volumes         Volumes
	// power follows that of the effects.
	power float32

	track     Track
	trackFade float32
	notes     [blockLength]Stereo
	echo      echo
	limiter   limiter
	begun     bool
}

func (d *desk) init() { d.limiter.gain, d.limiter.allowed = 1, 1 }

func (d *desk) held() bool { return d.begun && d.running == 0 }

// towards goes at the speed that takes some seconds from 0 to 1.
func towards(x, aim, seconds float32) float32 {
	if step := blockSeconds / seconds; max(aim-x, x-aim) > step {
		return x + within(aim-x, -step, step)
	}
	return aim
}

// mix empties the buses into a block that is good until the next.
func (d *desk) mix(c *controls, speaking bool) []Stereo {
	if !d.held() {
		d.echo.render(&d.buses[Effects])
	}
	d.follow(c, speaking)
	if d.running == 0 && d.echo.at != 0 {
		d.echo = echo{}
	}
	d.playTrack(c.music)
	gains := d.aim()
	if !d.begun {
		d.gains, d.begun = gains, true
	}
	var sum [2]block
	for i := range d.buses {
		sum[0].add(&d.buses[i].ears[0], d.gains[i], gains[i])
		sum[1].add(&d.buses[i].ears[1], d.gains[i], gains[i])
	}
	d.buses, d.gains = [buses]bus{}, gains
	return d.limiter.limit(&sum)
}

// follow glides after the controls. The first block, having none before it, starts where they are.
func (d *desk) follow(c *controls, speaking bool) {
	const volumeSeconds = 0.06
	running := float32(1)
	if c.paused {
		running = 0
	}
	if !d.begun {
		d.volumes, d.running = c.volumes, running
	}
	d.running = towards(d.running, running, pauseSeconds)
	d.volumes = Volumes{
		towards(d.volumes.Master, c.volumes.Master, volumeSeconds), towards(d.volumes.Effects, c.volumes.Effects, volumeSeconds),
		towards(d.volumes.Music, c.volumes.Music, volumeSeconds), towards(d.volumes.Speech, c.volumes.Speech, volumeSeconds),
	}
	if speaking && c.volumes.Speech > 0 {
		d.ducked = towards(d.ducked, 1, duckSeconds)
	} else {
		d.ducked = towards(d.ducked, 0, unduckSeconds)
	}
	ears := &d.buses[Effects].ears
	if power := (ears[0].power() + ears[1].power()) / 2; power > d.power {
		d.power += (power - d.power) * (blockSeconds / loudSeconds)
	} else {
		d.power += (power-d.power)*(blockSeconds/calmSeconds) + hush
	}
}

// aim is each bus's gain. Past loudPower the effects grow by 1 dB in 4, and the music gives way by a third as much as they do.
func (d *desk) aim() [buses]float32 {
	room := sqrt(sqrt(sqrt(loudPower / max(d.power, loudPower))))
	v := &d.volumes
	return [buses]float32{
		Effects: v.Master * v.Effects * (1 - (1-duckedEffects)*d.ducked) * room * room * room * d.running,
		Menus:   v.Master * v.Effects,
		Music:   v.Master * v.Music * (1 - (1-duckedMusic)*d.ducked) * (1 - (1-room)*v.Effects),
		Speech:  v.Master * v.Speech,
	}
}

func (d *desk) playTrack(wanted Track) {
	from := d.trackFade
	if from == 0 {
		d.track = wanted
	}
	if d.track == wanted && wanted != nil {
		d.trackFade = towards(from, 1, trackSeconds)
	} else {
		d.trackFade = towards(from, 0, trackSeconds)
	}
	if d.track == nil || d.volumes.Master*d.volumes.Music == 0 {
		return
	}
	d.track.Render(d.notes[:])
	for ear := range 2 {
		var b block
		for i := range b {
			b[i] = d.notes[i][ear]
		}
		if b.sane() {
			d.buses[Music].ears[ear].add(&b, from, d.trackFade)
		}
	}
}
