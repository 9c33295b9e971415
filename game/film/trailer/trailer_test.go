package trailer_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/game/film"
	"voxelstrike/game/film/trailer"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// beatSec is that of the title theme.
const beatSec = 60.0 / 125

func made(t *testing.T, fromSec, seconds float64) film.Film {
	f, err := trailer.Make(t.Context(), trailer.Excerpt{FromSec: fromSec, Seconds: seconds}, stage.UsualLooks(), func(string, int, int) {})
	require.NoError(t, err)
	return f
}

func offBeatSec(sec float64) float64 { return math.Abs(math.Remainder(sec, beatSec)) }

// watch shows look each tick of a take, with its second of the film.
func watch(take *film.Take, beganSec float64, look func(g *sim.Game, sec float64)) {
	first, end := take.Pace.Moment(0), take.Pace.Moment(take.Pace.Length())
	p := take.Reel.Projector(first)
	for tick := sim.Tick(math.Ceil(first*sim.TicksPerSecond - 0.01)); film.Seconds(tick) < end; tick++ {
		p.Turn(film.Seconds(tick))
		look(p.Session.Game(), beganSec+take.Pace.When(film.Seconds(tick)))
	}
}

func TestEveryCutAndEachFightsBestKillFallOnABeat(t *testing.T) {
	f := made(t, 0, film.LongestSec)
	assert.InDelta(t, 70, f.Length(), 10)
	killsOnBeat, beganSec, slowed := map[*film.Reel]int{}, 0.0, 0
	for i := range f.Takes {
		take := &f.Takes[i]
		assert.Less(t, offBeatSec(beganSec), 0.002, "cut %d", i)
		killsOnBeat[take.Reel] += 0
		watch(take, beganSec, func(g *sim.Game, sec float64) {
			require.NotNil(t, g.State.PlayerUnit(0), "the hero is dead at %.1f s", sec)
			if offBeatSec(sec) < 0.002 && slices.ContainsFunc(g.State.Units, func(u sim.Unit) bool { return u.Team == sim.Red && u.Died == g.State.Tick }) {
				killsOnBeat[take.Reel]++
			}
		})
		if beganSec += take.Pace.Length(); take.Pace.Moment(take.Pace.Length())-take.Pace.Moment(0) < 0.7*take.Pace.Length() {
			slowed++
		}
	}
	for i := range f.Takes {
		if reel := f.Takes[i].Reel; reel != f.Takes[0].Reel {
			assert.NotZero(t, killsOnBeat[reel], "take %d's scene has no kill on a beat; stage it anew in script.go", i)
		}
	}
	assert.GreaterOrEqual(t, slowed, 4)
}

func TestItOpensLowAndFastBetweenACanyonsWalls(t *testing.T) {
	const lowM, wallM, asideM = 40, 60, 300
	f, ticks, low, walled := made(t, 0, 16*beatSec-0.01), 0, 0, 0
	for i := range f.Takes {
		watch(&f.Takes[i], 0, func(g *sim.Game, _ float64) {
			u := g.State.PlayerUnit(0)
			require.Greater(t, stage.Float(u.Velocity.Length()), 100.0)
			across := u.Velocity.Flat().Unit().Scale(stage.Fixed(asideM))
			if ticks++; stage.Float(u.Height) < lowM {
				low++
			}
			if min(g.Land.Height(u.Position.X-across.Z, u.Position.Z+across.X), g.Land.Height(u.Position.X+across.Z, u.Position.Z-across.X)) > u.Position.Y+stage.Fixed(wallM) {
				walled++
			}
		})
	}
	assert.Greater(t, low, ticks*9/10)
	assert.Greater(t, walled, ticks*2/3)
}

func TestAnExcerptsMusicHasItsDrumsOnTheCuts(t *testing.T) {
	const fromSec, seconds, span = 17 * beatSec, 6 * beatSec, audio.Rate / 50
	f := made(t, fromSec-0.1, seconds)
	require.InDelta(t, seconds, f.Length(), 0.002)
	music := make([]audio.Stereo, audio.Samples(seconds))
	f.Music.Render(music)
	power := func(at int) (sum float32) {
		for _, s := range music[at:][:span] {
			sum += s[0] * s[0]
		}
		return sum
	}
	cut := audio.Samples(f.Takes[0].Pace.Length())
	assert.Greater(t, power(cut), 2*power(cut-span))
}
