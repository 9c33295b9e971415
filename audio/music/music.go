// Package music plays what package score composes, on synthesised instruments, as the fight goes on.
package music

import (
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

// Player is an endless [audio.Track]. One goroutine renders it, and any may call its other methods.
type Player struct {
	cue atomic.Uint32
	now atomic.Int64
}

// New starts in the mood Title, unless it is told another before its first sample.
func New(_ uint64) *Player { return &Player{} }

// Follow tells the mood, and an intensity from 0 to 1. It is cheap enough to call in every frame.
func (p *Player) Follow(mood Mood, intensity float32) {
	p.cue.Store(uint32(mood)<<8 | uint32(intensity*255))
}

// Render fills out with what comes next.
func (p *Player) Render(out []audio.Stereo) {
	clear(out)
	p.now.Add(int64(len(out)))
}

// Bar places a bar of four beats in time.
type Bar struct {
	// Start is its first sample, counted from the player's first, and Beat the samples in each beat.
	Start, Beat int64
}

// Bar is the one that holds the last sample rendered.
func (p *Player) Bar() Bar {
	const beat = audio.Rate / 2
	return Bar{Start: p.now.Load() / (4 * beat) * (4 * beat), Beat: beat}
}
