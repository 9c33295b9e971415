package film

import (
	"cmp"
	"context"
	"math"

	"voxelstrike/audio"
	"voxelstrike/game"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/settings"
	"voxelstrike/sim"
)

const (
	tickSamples = audio.Rate / sim.TicksPerSecond
	// spliceSamples is how long one take's sound fades into the next's.
	spliceSamples = audio.Rate / 50
)

// Mix gives so many seconds of the film's sound. Each take is played again with no picture, and what happens in it is heard from
// its camera at the game's own speed. That is then slowed as a tape is, so its pitch falls too.
func (f *Film) Mix(ctx context.Context, sec float64) ([]audio.Stereo, error) {
	sound, beganSec := make([]audio.Stereo, int(math.Round(sec*audio.Rate))), 0.0
	var recorder tape
	defer recorder.close()
	for i := range f.Takes {
		take := &f.Takes[i]
		if err := recorder.load(take, f.Radio); err != nil {
			return nil, err
		}
		first, end := audio.Samples(beganSec), audio.Samples(beganSec+take.Pace.Length())+spliceSamples
		for at := first; at < min(end, len(sound)); at++ {
			if (at-first)%audio.Rate == 0 {
				if f.report("mixing", at, len(sound)); ctx.Err() != nil {
					return nil, context.Cause(ctx)
				}
			}
			gain := min(float32(min(at-first, end-at))/spliceSamples, 1)
			add(&sound[at], recorder.at(take.Pace.Moment(float64(at)/audio.Rate-beganSec)), gain)
		}
		f.leave(i)
		beganSec += take.Pace.Length()
	}
	f.master(sound)
	return sound, nil
}

func add(to *audio.Stereo, from audio.Stereo, gain float32) {
	to[0], to[1] = to[0]+gain*from[0], to[1]+gain*from[1]
}

// master adds the music, fades the end, and turns the whole down if any of it would pass the ceiling.
func (f *Film) master(sound []audio.Stereo) {
	const usualMusicGain = 0.6
	var played [tickSamples]audio.Stereo
	peak := float32(audio.Ceiling)
	for i := range sound {
		if i%len(played) == 0 && f.Music != nil {
			f.Music.Render(played[:])
		}
		add(&sound[i], played[i%len(played)], cmp.Or(f.MusicGain, usualMusicGain))
		peak = max(peak, sound[i][0], -sound[i][0], sound[i][1], -sound[i][1])
	}
	fade := float32(max(audio.Samples(f.FadeSec), spliceSamples))
	for i := range sound {
		gain := audio.Ceiling / peak * min(float32(len(sound)-1-i)/fade, 1)
		sound[i] = audio.Stereo{gain * sound[i][0], gain * sound[i][1]}
	}
}

// tape is a take's sound at the game's speed. It is mixed a tick at a time, as it is asked for, and must be read forwards.
type tape struct {
	hearing   *game.Hearing
	mixer     *audio.Mixer
	projector *Projector
	rig       rig.Rig
	fromSec   float64 // when the take's own camera takes over

	// samples holds the last two ticks that were mixed. The later began at tick.
	samples [2 * tickSamples]audio.Stereo
	tick    sim.Tick
}

func (t *tape) load(take *Take, radio bool) (err error) {
	t.fromSec, t.rig = take.Pace.Moment(0), take.Rig()
	t.projector = take.Reel.Projector(t.fromSec - leadSec)
	if t.hearing == nil {
		t.mixer = audio.NewMixer()
		t.hearing, err = game.NewHearing(t.projector.Session, t.mixer, 0)
		t.mixer.SetMusic(nil)
	} else {
		err = t.hearing.Show(t.projector.Session)
		t.mixer.Discard()
	}
	if err != nil {
		return err
	}
	speech := 0.0
	if radio {
		speech = settings.Usual().Speech
	}
	t.hearing.Foley.SetVolumes(1, settings.Usual().Effects, 0, speech)
	t.hearing.Stage.Looks, t.tick, t.samples = take.Looks, t.projector.Session.Game().State.Tick-1, [len(t.samples)]audio.Stereo{}
	t.hearing.Film = rig.Plan{}.Rig()
	return nil
}

func (t *tape) close() {
	if t.hearing != nil {
		t.hearing.Foley.Close()
	}
}

// at is the sound at a moment, by Catmull and Rom's spline through the four samples round it.
func (t *tape) at(sec float64) (sound audio.Stereo) {
	whole, rest := math.Modf(max(sec*audio.Rate, 0))
	for int(whole)+2 >= (int(t.tick)+1)*tickSamples {
		t.mixTick()
	}
	s, x := t.samples[max(int(whole)-1-(int(t.tick)-1)*tickSamples, 0):], float32(rest)
	for ear := range sound {
		a, b, c, d := s[0][ear], s[1][ear], s[2][ear], s[3][ear]
		sound[ear] = b + x/2*(c-a+x*(2*a-5*b+4*c-d+x*(3*(b-c)+d-a)))
	}
	return sound
}

func (t *tape) mixTick() {
	if t.tick++; Seconds(t.tick) >= t.fromSec {
		t.hearing.Film = t.rig
	}
	t.projector.Turn(Seconds(t.tick))
	t.hearing.Look()
	t.hearing.Hear()
	copy(t.samples[:], t.samples[tickSamples:])
	t.mixer.Render(t.samples[tickSamples:])
}
