// Package trailer makes the game's trailer. Computer pilots play each of its scenes with no picture, by the player's controls.
// The busiest moment of each is then put on a beat of the game's theme, and every cut falls on a beat too.
package trailer

import (
	"context"
	"fmt"

	"voxelstrike/game"
	"voxelstrike/game/film"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/stage"
)

// Excerpt is a part of the trailer. It may reach past the end.
type Excerpt struct{ FromSec, Seconds float64 }

// Make plays the scenes that an excerpt shows, and cuts them together. Each has its own sky.
func Make(ctx context.Context, part Excerpt, looks stage.Looks, progress game.Progress) (film.Film, error) {
	scenes := script()
	theme := compose(scenes)
	if part.FromSec >= theme.length() {
		return film.Film{}, fmt.Errorf("the trailer lasts %.1f s, so there is nothing to film from %v s on", theme.length(), part.FromSec)
	}
	toSec := min(part.FromSec+part.Seconds, theme.length())
	f := film.Film{Music: theme.from(part.FromSec), MusicGain: themeGain, Titles: newTitles(scenes, theme).from(part.FromSec)}
	if toSec == theme.length() {
		f.FadeSec = min(fadeSec, toSec-part.FromSec)
	}
	beat := 0
	for i := range scenes {
		s := &scenes[i]
		beats := theme.beats[beat:][:s.beats()+1]
		if beat += s.beats(); beats[len(beats)-1] <= part.FromSec || beats[0] >= toSec {
			continue
		}
		progress("playing", i, len(scenes))
		takes, err := s.takes(ctx, beats, part.FromSec, toSec, looks)
		if err != nil {
			return f, fmt.Errorf("the trailer's %s in %s: %w", s.hero, s.world, err)
		}
		f.Takes = append(f.Takes, takes...)
	}
	return f, nil
}

// takes plays a scene, cuts it on its beats, which are seconds of the trailer, and keeps what lies between two others. The action
// runs on through the cuts.
func (s *scene) takes(ctx context.Context, beats []float64, fromSec, toSec float64, looks stage.Looks) (takes []film.Take, err error) {
	// The game's time from the peak to a second of the trailer is the same wherever the peak is.
	pace := film.NewPace(-reachSec, reachSec, 1, s.slows(0)...)
	since := func(sec float64) float64 { return pace.Moment(pace.When(0) + sec - beats[s.peakBeat]) }
	reel, best, err := s.rehearse(ctx, since(beats[0]), since(beats[len(beats)-1]))
	if err != nil {
		return nil, err
	}
	beat := 0
	for _, shot := range s.shots {
		opens, closes, plan := beats[beat], beats[beat+shot.beats], shot.Plan
		beginSec, endSec := max(opens, fromSec), min(closes, toSec)
		plan.Course, plan.Prey = &reel.Course, best.victim
		plan.PassSec = max(since(opens+passShare*(closes-opens))-since(beginSec), 0.01)
		if beat += shot.beats; beginSec < endSec {
			takes = append(takes, film.Take{
				Reel: reel, Pace: film.NewPace(best.sec+since(beginSec), best.sec+since(endSec), 1, s.slows(best.sec)...),
				Rig: plan.Rig, Looks: looks.Under(stage.Fixed(s.hour), s.weather), Cue: s.cue, HUD: plan.Kind == rig.Cockpit,
			})
		}
	}
	return takes, nil
}

const (
	// reachSec is more of a game than any scene shows on either side of its peak.
	reachSec = 20
	// slowSpeed is that of all the slow motion.
	slowSpeed = 0.25
	// passShare is how far through a fly-by the hero passes the camera.
	passShare = 0.6
)

// slows is the scene's slow motion, for a peak at a moment.
func (s *scene) slows(peakSec float64) []film.Slow {
	const beforeSec = 0.04
	if s.slowSec == 0 {
		return nil
	}
	return []film.Slow{{FromSec: peakSec - beforeSec, ToSec: peakSec + s.slowSec, Speed: slowSpeed}}
}
