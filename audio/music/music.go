// Package music plays what package score composes, on synthesised instruments, as the fight goes on.
package music

import (
	"math"
	"sync/atomic"

	"voxelstrike/audio"
	"voxelstrike/audio/music/score"
)

// Mood is what the music is about.
type Mood = score.Mood

// The moods.
const (
	Title   = score.Title
	Calm    = score.Calm
	Fight   = score.Fight
	Boss    = score.Boss
	Victory = score.Victory
	Defeat  = score.Defeat
)

// chunk is the samples that the band plays at a time, however many are asked for. Notes start, and envelopes turn, only
// between chunks.
const chunk = 64

// Player is an endless [audio.Track]. One goroutine renders it, and any may call its other methods.
type Player struct {
	// cue holds the mood above the intensity's 32 bits, and place a packed [Bar].
	cue, place atomic.Uint64

	composer *score.Composer
	bar      score.Bar
	band     band
	// step is the next of the bar, due in wait chunks. Each lasts stepChunks.
	step, wait, stepChunks int
	chunks                 uint64
	made                   [chunk]audio.Stereo
	unread                 []audio.Stereo
}

// New starts in the mood Title, unless it is told another before its first sample.
func New(seed uint64) *Player {
	p := &Player{composer: score.NewComposer(seed)}
	p.band.room.tune()
	return p
}

// Follow tells the mood, and an intensity from 0 to 1, which the next bar heeds. It is cheap enough to call in every frame.
func (p *Player) Follow(mood Mood, intensity float32) {
	p.cue.Store(uint64(min(mood, Defeat))<<32 | uint64(math.Float32bits(intensity)))
}

func (p *Player) cued() (Mood, float32) {
	cue := p.cue.Load()
	return Mood(cue >> 32), math.Float32frombits(uint32(cue))
}

// Render fills out with what comes next. The samples do not depend on how many are asked for at a time.
func (p *Player) Render(out []audio.Stereo) {
	for len(out) > 0 {
		if len(p.unread) == 0 {
			if p.wait == 0 {
				p.playStep()
			}
			p.band.render(&p.made)
			p.unread, p.wait, p.chunks = p.made[:], p.wait-1, p.chunks+1
		}
		n := copy(out, p.unread)
		out, p.unread = out[n:], p.unread[n:]
	}
}

func (p *Player) playStep() {
	switch mood, intensity := p.cued(); p.step {
	case 0:
		p.composer.Next(&p.bar, mood, intensity)
		p.stepChunks = int(math.Round(60.0 * audio.Rate / (score.StepsPerBeat * chunk) / float64(p.bar.Tempo)))
		p.band.room.echo.follow(p.stepChunks * chunk)
		p.place.Store(p.chunks<<24 | uint64(p.stepChunks)<<16 | uint64(p.bar.Section)<<8 | uint64(p.bar.Place))
	case score.Steps - score.StepsPerBeat:
		p.composer.Herald(&p.bar, mood, intensity)
	}
	for _, n := range p.bar.Notes() {
		if n.Step == p.step {
			p.band.play(n, p.stepChunks)
		}
	}
	p.step, p.wait = (p.step+1)%score.Steps, p.stepChunks
}

// Bar places a bar of four beats in time.
type Bar struct {
	// Start is its first sample, counted from the player's first, and Beat the samples in each beat. The next bar starts
	// exactly four beats on.
	Start, Beat int64
	// Place counts bars from the start of the Section.
	Section score.Section
	Place   int
}

// Bar is the one that holds the last sample rendered, and is zero before the first.
func (p *Player) Bar() Bar {
	place := p.place.Load()
	return Bar{
		Start: int64(place>>24) * chunk, Beat: int64(uint8(place>>16)) * chunk * score.StepsPerBeat,
		Section: score.Section(place >> 8), Place: int(uint8(place)),
	}
}
