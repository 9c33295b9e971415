package shell_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/game/input"
	"voxelstrike/game/settings"
	"voxelstrike/sim"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

// loudest waits for some steps, and gives the peak of what a mixer plays meanwhile.
func (p *player) loudest(mixer *audio.Mixer, steps int) (peak float64) {
	var out [audio.Rate / sim.TicksPerSecond]audio.Stereo
	for range steps {
		p.wait(1)
		mixer.Render(out[:])
		left, _ := audiotest.Ears(out[:])
		peak = max(peak, audiotest.Peak(left))
	}
	return peak
}

func TestEachSliderIsHeardAtOnceIsSilentAtZeroAndIsSaved(t *testing.T) {
	const audible = 0.01
	options, mixer := straight(t, sortie.Roam), audio.NewMixer()
	options.Mixer = mixer
	p := sit(t, options, keyboard)
	settled := func() float64 {
		p.loudest(mixer, 120)
		return p.loudest(mixer, 20)
	}
	slide := func(label string, key input.Key, steps int) {
		p.reach(label)
		for range steps {
			p.tap(key)
		}
	}
	p.pause()
	p.choose("Options", "Sound")
	assert.Greater(t, settled(), audible, "the music plays through a pause")
	slide("Music", input.KeyLeft, 20)
	assert.Zero(t, settled(), "the fight is paused")
	p.tap(input.KeyUp)
	assert.Greater(t, p.loudest(mixer, 6), audible, "a menu is heard")

	for _, label := range []string{"Effects", "Speech"} {
		slide(label, input.KeyLeft, 20)
		p.loudest(mixer, 8) // while the volume glides, and before its sample is over
		assert.Zero(t, p.loudest(mixer, 20), label)
		slide(label, input.KeyRight, 12)
		assert.Greater(t, p.loudest(mixer, 30), audible, label)
		slide(label, input.KeyLeft, 20)
	}
	slide("Music", input.KeyRight, 10)
	slide("Master volume", input.KeyLeft, 20)
	assert.Zero(t, settled())

	want := settings.Usual()
	want.Master, want.Effects, want.Music, want.Speech = 0, 0, 0.5, 0
	_, saved, faults := settings.Open(options.Folder)
	assert.Empty(t, faults)
	assert.Equal(t, want, saved)
}

func TestSoundLeavesTheWorldsHashAlone(t *testing.T) {
	hash := func(on bool) uint64 {
		options, mixer := straight(t, sortie.Instant), audio.NewMixer()
		if on {
			options.Mixer = mixer
		}
		p := sit(t, options, keyboard)
		for _, key := range []input.Key{input.KeyW, input.MouseLeft, input.MouseRight} {
			p.Controls.Press(key)
		}
		assert.Equal(t, on, p.loudest(mixer, 5*sim.TicksPerSecond) > 0.1)
		return p.Game().State.Hash()
	}
	assert.Equal(t, hash(false), hash(true))
}

func TestABriefingIsReadWhileItsPageIsOpen(t *testing.T) {
	options, mixer := usual(t), audio.NewMixer()
	options.Mixer, options.Override = mixer, func(s *settings.Settings) { s.Effects, s.Music = 0, 0 }
	p := sit(t, options, keyboard)
	p.choose("Campaign", mission.OfKind(mission.Campaign)[0].Title)
	assert.Greater(t, p.loudest(mixer, 60), 0.05)
	p.back()
	p.loudest(mixer, 15)
	assert.Zero(t, p.loudest(mixer, 30))
}
