// Package film makes videos of games. A [Reel] records a run, a [Projector] plays it to any moment, and a [Film] cuts takes of
// reels together: it draws them through the game's own renderer, and afterwards mixes their sound. Package rig has the cameras,
// and package video writes the file.
package film

import (
	"context"
	"errors"
	"fmt"
	"math"

	"voxelstrike/audio"
	"voxelstrike/audio/music"
	"voxelstrike/game"
	"voxelstrike/game/canvas"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/film/video"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// LongestSec bounds a film, whose sound is mixed in memory.
const LongestSec = 20 * 60

// leadSec is how long a take is played before its first frame, for the smoke and the echoes that it opens on.
const leadSec = 3

// Lead is the first tick that a take needs, if it begins at a moment.
func Lead(fromSec float64) sim.Tick { return sim.Tick((fromSec - leadSec) * sim.TicksPerSecond) }

// Take is a stretch of a reel, as one rig sees it.
type Take struct {
	Reel *Reel
	Pace Pace
	// Rig makes the camera: once for the picture, and once more for the sound.
	Rig   func() rig.Rig
	Looks stage.Looks
	Cue   func(*stage.Stage) // may be nil; see stage.Stage
	// HUD shows the player's instruments in the views that are the game's own.
	HUD bool
}

// Film is takes, end to end.
type Film struct {
	Takes []Take
	// Music, which may be nil, plays from the first frame, and is never slowed. Mixing uses it up.
	Music audio.Track
	// MusicGain is the music's, or 0 to keep it under the fight.
	MusicGain float32
	// Radio lets the radio be heard.
	Radio bool
	// Titles, if set, draws over the frame at each second of the film.
	Titles func(c *canvas.Canvas, sec float64)
	// FadeSec is how long the sound takes to die away at the end.
	FadeSec float64
	// Layout is that of the land, or zero for the usual one.
	Layout   world.Layout
	Progress game.Progress // may be nil
}

// Length is the film's, in seconds.
func (f *Film) Length() (sec float64) {
	for i := range f.Takes {
		sec += f.Takes[i].Pace.Length()
	}
	return sec
}

// Frames is how many the film has at a rate: the nearest number, and at least one.
func (f *Film) Frames(fps float64) int { return max(int(math.Round(f.Length()*fps)), 1) }

// CheckLength refuses a film that is empty or too long.
func CheckLength(sec float64) error {
	const slackSec = 1e-3
	if sec > LongestSec+slackSec {
		return fmt.Errorf("a film lasts at most %d s, and this one would last %.0f s or more", LongestSec, sec)
	} else if !(sec > 0) {
		return errors.New("there is nothing to film")
	}
	return nil
}

// Save draws the film into a writer, mixes its sound, and says where it went. The output gives the renderer, which is the film's
// own. It stops soon after the context is done.
func (f *Film) Save(ctx context.Context, output game.Output, to *video.Writer) (path string, err error) {
	format := to.Format()
	output.Width, output.Height = format.Width, format.Height
	if err := f.Draw(ctx, output, format.FPS, to.Add); err != nil {
		return "", err
	}
	var sound []audio.Stereo
	if !to.Silent {
		if sound, err = f.Mix(ctx, float64(f.Frames(format.FPS))/format.FPS); err != nil {
			return "", err
		}
	}
	f.report("saving", 0, 1)
	return to.Finish(sound)
}

// leave shelves the reel of a take that is over, unless the next goes on with it.
func (f *Film) leave(take int) {
	if reel := f.Takes[take].Reel; take+1 == len(f.Takes) || f.Takes[take+1].Reel != reel {
		reel.Shelve()
	}
}

func (f *Film) report(doing string, done, total int) {
	if f.Progress != nil {
		f.Progress(doing, done, total)
	}
}

// Score is the game's fighting music, which a seed composes.
func Score(seed uint64) audio.Track {
	const intensity = 0.6
	player := music.New(seed)
	player.Follow(music.Fight, intensity)
	return player
}
