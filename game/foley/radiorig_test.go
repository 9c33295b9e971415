package foley_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/speech"
	"voxelstrike/game/foley"
	"voxelstrike/sim"
)

const samplesPerTick = audio.Rate / sim.TicksPerSecond

// wireless plays a radio through a mixer at a frame for each tick, and keeps the left ear and the subtitles.
type wireless struct {
	*foley.Radio
	mixer  *audio.Mixer
	game   *sim.Game
	report sim.Report
	sound  []float32
	shown  []shownLine
	last   sim.Saying
	frame  [samplesPerTick]audio.Stereo
	// straying has the radio, and not the game, find the player out of bounds in every other second.
	straying bool
}

// shownLine is a subtitle, and the samples from and until which it was shown.
type shownLine struct {
	speech.Line
	from, until int
}

func newWireless(game *sim.Game) *wireless {
	mixer := audio.NewMixer()
	w := &wireless{Radio: foley.NewRadio(mixer), mixer: mixer, game: game}
	w.Patient = true
	return w
}

func (w *wireless) follow() {
	if own := w.game.State.PlayerUnit(0); w.straying && own != nil {
		defer func(truly sim.Tick) { own.Doomed = truly }(own.Doomed)
		own.Doomed = w.game.State.Tick / sim.TicksPerSecond % 2
	}
	w.Follow(1.0/sim.TicksPerSecond, &w.game.State, &w.report, w.game.Catalogue, 0)
}

// pass makes some seconds of frames, each with a call of the radio.
func (w *wireless) pass(seconds float64, each func()) {
	for range int(math.Round(seconds * sim.TicksPerSecond)) {
		each()
		w.listen()
	}
}

func (w *wireless) listen() {
	said, from := *w.Subtitle(), len(w.sound)
	w.mixer.Render(w.frame[:])
	for _, sample := range &w.frame {
		w.sound = append(w.sound, sample[0])
	}
	if said.Speech != "" {
		if said != w.last {
			w.shown = append(w.shown, shownLine{Line: speech.Line{Speaker: said.Speaker, Words: said.Speech}, from: from})
		}
		w.shown[len(w.shown)-1].until = len(w.sound)
	}
	w.last = said
}

// say has the game report some words for some seconds.
func (w *wireless) say(speaker, words string, seconds float64) {
	w.report.Speaker, w.report.Speech = speaker, words
	w.pass(seconds, w.follow)
	w.report.Speaker, w.report.Speech = "", ""
}

func (w *wireless) words() (all []string) {
	for _, line := range w.shown {
		all = append(all, line.Words)
	}
	return all
}

func (w *wireless) silentFor(seconds float64) bool {
	return audiotest.Peak(w.sound[len(w.sound)-audio.Samples(seconds):]) < 1e-4
}

// assertHeard checks that a line came out whole, with nothing over it, from about a sample on. It gives its length.
func (w *wireless) assertHeard(t *testing.T, line speech.Line, from int) int {
	const mostDelay, probe = 1024, 4800
	clip, _ := line.Clip()
	best := from
	for at, most := from, 0.0; at < from+mostDelay; at++ {
		if alike := likeness(w.sound[at:], clip[:probe]); alike > most {
			best, most = at, alike
		}
	}
	assert.Greater(t, likeness(w.sound[best:], clip), 0.99, line.Words)
	assert.Greater(t, likeness(w.sound[best+len(clip)-probe:], clip[len(clip)-probe:]), 0.95, "the end of %q", line.Words)
	return len(clip)
}

// likeness is 1 if a sound starts with a clip, at any volume.
func likeness(sound, clip []float32) float64 {
	var both, first, second float64
	for i, x := range clip {
		both, first, second = both+float64(x*sound[i]), first+float64(x*x), second+float64(sound[i]*sound[i])
	}
	return both / math.Sqrt(first*second)
}
