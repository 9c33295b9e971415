package trailer

import (
	"voxelstrike/audio"
	"voxelstrike/audio/music"
)

const (
	beatsPerBar = 4
	// themeGain puts the music in front of the fight.
	themeGain = 1.2
	// fadeSec is how long the picture and the sound take to die away at the end.
	fadeSec = 1.6
)

// theme is the trailer's music: the game's title theme, and for the last scene the fanfare of a victory.
type theme struct {
	sound []audio.Stereo
	// beats is the second at which each falls, and then that of the end.
	beats []float64
}

func compose(scenes []scene) (t theme) {
	beats := 0
	for i := range scenes {
		beats += scenes[i].beats()
	}
	fanfareBeat := beats - scenes[len(scenes)-1].beats()
	player := music.New(1)
	for beat := 0; beat < beats; beat += beatsPerBar {
		t.play(player, 1) // which begins the bar
		if beat+beatsPerBar == fanfareBeat {
			player.Follow(music.Victory, 1)
		}
		bar := player.Bar()
		for n := range int64(beatsPerBar) {
			t.beats = append(t.beats, float64(bar.Start+n*bar.Beat)/audio.Rate)
		}
		t.play(player, int(beatsPerBar*bar.Beat)-1)
	}
	t.beats = append(t.beats, float64(len(t.sound))/audio.Rate)
	return t
}

func (t *theme) play(player *music.Player, samples int) {
	t.sound = append(t.sound, make([]audio.Stereo, samples)...)
	player.Render(t.sound[len(t.sound)-samples:])
}

func (t theme) length() float64 { return t.beats[len(t.beats)-1] }

// from is the music from a second on.
func (t theme) from(sec float64) audio.Track {
	rest := recorded(t.sound[audio.Samples(sec):])
	return &rest
}

// recorded is a track that has been rendered already, and is silent once it runs out.
type recorded []audio.Stereo

func (r *recorded) Render(out []audio.Stereo) {
	n := copy(out, *r)
	clear(out[n:])
	*r = (*r)[n:]
}
