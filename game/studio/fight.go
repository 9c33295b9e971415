package studio

import (
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"time"

	"voxelstrike/audio"
	"voxelstrike/audio/device"
	"voxelstrike/game"
	"voxelstrike/game/bench"
	"voxelstrike/game/settings"
	"voxelstrike/measure"
	"voxelstrike/sim"
)

const (
	usualFightSec = 20
	tickSamples   = audio.Rate / sim.TicksPerSecond
)

// performance is one of the benchmark's fights being played from its start, with the master volume at its highest.
type performance struct {
	*game.Hearing
	scene game.Scene
	mixer *audio.Mixer
}

func perform(key string, seed uint64) (*performance, error) {
	begin := bench.Fights[key]
	if begin == nil {
		return nil, fmt.Errorf("%s is not a fight; choose from %s", key, strings.Join(slices.Sorted(maps.Keys(bench.Fights)), ", "))
	}
	fight, err := begin(seed)
	if err != nil {
		return nil, err
	}
	p, usual := &performance{scene: fight.Scene, mixer: audio.NewMixer()}, settings.Usual()
	if p.Hearing, err = game.NewHearing(game.NewSession(fight.Game), p.mixer, seed); err != nil {
		return nil, err
	}
	p.Stage.Looks = fight.Looks(p.Stage.Looks)
	p.Foley.SetVolumes(1, usual.Effects, usual.Music, usual.Speech)
	return p, nil
}

// step plays a tick and a frame, and gives the time that hearing it took.
func (p *performance) step() time.Duration {
	p.scene.Tick(p.Session)
	p.Look()
	start := time.Now()
	p.Hear()
	return time.Since(start)
}

func (t Take) report(done, total int) {
	if t.Progress != nil {
		t.Progress("playing", done, total)
	}
}

func record(key string, t Take) ([]audio.Stereo, error) {
	p, err := perform(key, t.Seed)
	if err != nil {
		return nil, err
	}
	sound := make([]audio.Stereo, t.samples(usualFightSec))
	for at := 0; at < len(sound); at += tickSamples {
		t.report(at, len(sound))
		p.step()
		p.mixer.Render(sound[at:min(at+tickSamples, len(sound))])
	}
	return sound, nil
}

// Figures is how a fight played in real time.
type Figures struct {
	Seconds float64 `json:"seconds"`
	// Ticks is fewer than 60 a second if the simulation could not keep up.
	Ticks     int `json:"ticks"`
	Underruns int `json:"underruns"`
	// Clipped counts the samples at or past full scale, which is a Peak of 1.
	Clipped int     `json:"clipped"`
	Peak    float32 `json:"peak"`
	// FoleyMS is what hearing adds to a frame, and MixerShare the share of one core that the callback took.
	FoleyMS    measure.Spread `json:"foley_ms"`
	MixerShare float64        `json:"mixer_share"`
	// Dropped counts the sounds that the mixer's queue had no room for.
	Dropped int `json:"dropped"`
}

// tap keeps what a device is given, until it is full.
type tap struct {
	*audio.Mixer
	sound []audio.Stereo
	spent time.Duration
	full  chan struct{}
}

func (t *tap) Render(out []audio.Stereo) {
	start := time.Now()
	t.Mixer.Render(out)
	if room := cap(t.sound) - len(t.sound); room > 0 {
		t.sound, t.spent = append(t.sound, out[:min(len(out), room)]...), t.spent+time.Since(start)
		if room <= len(out) {
			close(t.full)
		}
	}
}

// Live plays a fight in real time into a device that has no speaker, and gives what that was given.
func Live(key string, t Take) ([]audio.Stereo, Figures, error) {
	const patience = 10 * time.Second
	p, err := perform(key, t.Seed)
	if err != nil {
		return nil, Figures{}, err
	}
	p.Foley.Radio.Patient = false
	heard := &tap{Mixer: p.mixer, sound: make([]audio.Stereo, 0, max(t.samples(usualFightSec), 1)), full: make(chan struct{})}
	length := time.Duration(cap(heard.sound)) * time.Second / audio.Rate
	costs := make([]time.Duration, 0, length/game.TickTime+1)
	runtime.GC() // of what making the fight left
	player, clock := device.Play(heard, device.Null), time.NewTicker(game.TickTime)
	defer player.Close()
	defer clock.Stop()
	for start := time.Now(); time.Since(start) < length+patience; {
		select {
		case <-heard.full:
			return heard.sound, heard.figures(player.Stats(), costs), nil
		case <-clock.C:
			t.report(int(min(time.Since(start), length)/time.Millisecond), int(length/time.Millisecond)+1)
			costs = append(costs, p.step())
		}
	}
	return nil, Figures{}, errors.Join(errors.New("the null sound device did not take its samples in time; try a quieter machine"), player.Stats().Trouble)
}

func (t *tap) figures(played device.Stats, costs []time.Duration) Figures {
	f := Figures{Seconds: float64(len(t.sound)) / audio.Rate, Ticks: len(costs), Underruns: played.Underruns, Dropped: t.Stats().Dropped}
	if f.MixerShare = t.spent.Seconds() / f.Seconds; len(costs) > 0 {
		f.FoleyMS = measure.SpreadOf(costs, time.Millisecond)
	}
	for _, ears := range t.sound {
		for _, x := range ears {
			if f.Peak = max(f.Peak, x, -x); max(x, -x) >= 1 {
				f.Clipped++
			}
		}
	}
	return f
}
