package foley_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/fixed"
	"voxelstrike/game/foley"
	"voxelstrike/game/input"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
)

func TestFiringIsHeardAtOnceOverTheEngine(t *testing.T) {
	p := playing(t, simtest.Plain, "kestrel")
	p.hear(1)
	engine := p.hear(0.5).level()
	assert.Greater(t, engine, 0.02)
	p.controls.Press(input.MouseLeft)
	assert.Greater(t, p.hear(0.05).level(), 1.5*engine)
}

func TestAShotIsLouderOnItsOwnSide(t *testing.T) {
	for _, east := range []int{-30, 30} {
		p := afoot(t)
		p.tell(sim.Fired, "tank-gun", east, 0)
		h := p.hear(0.4)
		near, far := audiotest.RMS(h.left), audiotest.RMS(h.right)
		if east > 0 {
			near, far = far, near
		}
		assert.Greater(t, near, 2*far, east)
	}
}

func TestAFarBlastComesLateUnlessItIsOldNews(t *testing.T) {
	const twoSecondsM = 2 * audio.SpeedOfSound
	for _, ageSec := range []float64{0, 0.75} {
		p := afoot(t)
		quiet := p.hear(1).level()
		p.tell(sim.HitGround, "bomb", 0, twoSecondsM).Tick -= sim.Tick(ageSec * sim.TicksPerSecond)
		assert.Less(t, p.hear(1.9-ageSec).level(), 1.6*quiet, ageSec)
		assert.Greater(t, p.hear(0.5).level(), 3*quiet, ageSec)
	}
}

func TestARevokedExplosionFades(t *testing.T) {
	rest := func(revoked bool) float64 {
		p := afoot(t)
		key := p.tell(sim.HitGround, "bomb", 0, 20).EventKey
		require.Greater(t, p.hear(0.2).level(), 0.05)
		if revoked {
			p.news.Revoked = []sim.EventKey{key}
		}
		p.hear(0.15)
		return p.hear(0.5).level()
	}
	assert.Less(t, rest(true), rest(false)/4)
}

func TestAPauseHoldsTheFightAndAnotherGameEndsIt(t *testing.T) {
	p := afoot(t)
	p.tell(sim.HitGround, "bomb", 0, 20)
	p.hear(0.2)
	p.role = foley.Held
	p.hear(0.1)
	assert.Zero(t, p.hear(3).level())
	p.role = foley.Fight
	assert.Greater(t, p.hear(0.2).level(), 0.05)

	p.tell(sim.HitGround, "bomb", 0, 200) // still on its way
	p.hear(0.1)
	sharedFoley.Show(p.set)
	p.hear(0.3)
	assert.Less(t, p.hear(0.6).level(), 0.015)
}

func TestABackdropIsDistantAndACockpitMuffles(t *testing.T) {
	shot := func(role foley.Role, view input.View) heard {
		p := playing(t, simtest.Plain, "bulwark")
		p.role = role
		p.controls.Choose(view, false)
		p.tell(sim.Fired, "autocannon", 20, 0)
		return p.hear(0.3)
	}
	open := shot(foley.Fight, input.Chase)
	assert.Less(t, shot(foley.Backdrop, input.Chase).level(), open.level()/2)
	assert.Less(t, shot(foley.Fight, input.Cockpit).within(3000, 20000), open.within(3000, 20000)/10)
}

func TestEnginesAreHeardWhereTheyAreAndByASpectator(t *testing.T) {
	p := afoot(t)
	quiet := p.hear(0.5).level()
	p.add("bulwark", 15, 0)
	p.hear(1)
	h := p.hear(0.5)
	assert.Greater(t, h.level(), 2*quiet)
	assert.Greater(t, audiotest.RMS(h.right), 1.5*audiotest.RMS(h.left))

	p = playing(t, simtest.Plain, "kestrel")
	p.sit(t, netplay.Spectator)
	p.hear(1)
	assert.Greater(t, p.hear(0.5).level(), 0.02)
}

func TestEnginesOfOneLoudnessDoNotTakeTurns(t *testing.T) {
	p := afoot(t)
	for i := range 10 {
		p.add("bulwark", 60, 20*i-90)
		p.add("bulwark", -60, 20*i-90)
	}
	p.hear(1)
	before := sharedMixer.Stats().Started
	for i := range 12 { // The camera swings from one side of the soldier to the other.
		p.controls.SetAim(float64(i%2*2-1), 0)
		p.hear(0.1)
	}
	assert.Equal(t, before, sharedMixer.Stats().Started)
}

func TestARoundIsHeardOnlyIfItPassesClose(t *testing.T) {
	peak := func(eastM int) float64 {
		p := afoot(t)
		p.State.Bullets = append(p.State.Bullets, sim.Bullet{
			ID: 999 << 32, Launch: p.State.Tick + 1, Weapon: simtest.Weapon("autocannon"), Team: sim.Red,
			Origin: p.Me().Position.Add(fixed.Vec3{X: fixed.Int(eastM), Y: fixed.Int(5), Z: fixed.Int(-300)}), Velocity: fixed.Vec3{Z: fixed.Int(800)},
		})
		return audiotest.Peak(p.hear(0.6).right)
	}
	assert.Greater(t, peak(4), 3*peak(60))
}

func TestAnEnemysLockSoundsAsTheHUDShowsIt(t *testing.T) {
	p := afoot(t)
	quiet := p.hear(0.5).level()
	p.Me().Painted = p.State.Tick + sim.TicksPerSecond
	assert.Greater(t, p.hear(0.3).level(), 3*quiet)
	assert.True(t, p.set.Warnings(p.Me()).Painted)
}

func TestAHitIsConfirmedOnceThoughARollbackTellsItAgain(t *testing.T) {
	p := afoot(t)
	hit := func() float64 {
		e := p.tell(sim.HitGround, "rifle", 0, 3000)
		e.Shooter, e.Damage = p.Me().ID, 10
		return audiotest.Peak(p.hear(0.4).left)
	}
	assert.Greater(t, hit(), 0.1)
	assert.Less(t, hit(), 0.05)
}

func TestRainAndTheSeaAreHeardAndThunderFollowsLightning(t *testing.T) {
	p := afoot(t)
	quiet := p.hear(1).level()
	p.set.Looks = p.set.Looks.Under(12*fixed.One, "rain")
	assert.Greater(t, p.hear(1).level(), 2*quiet)

	p = afoot(t)
	for p.set.Looks.Weather.Thunder = 1; p.frame.Sky.Lightning.Bolt == 0; p.hear(0.05) {
		require.Zero(t, sharedMixer.Stats().Waiting)
	}
	p.hear(0.5)
	assert.Equal(t, 1, sharedMixer.Stats().Waiting)

	voices := func(p *player) int {
		p.hear(1.5)
		return sharedMixer.Stats().Voices
	}
	assert.Equal(t, voices(playing(t, simtest.Plain, "bulwark"))+1, voices(playing(t, simtest.Ocean{}, "marlin")))
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	p := playing(t, simtest.Plain, "kestrel")
	for i := range 12 {
		p.add("jackal", 30*i, 50)
	}
	p.controls.Press(input.MouseLeft)
	p.hear(1)
	p.tell(sim.HitGround, "bomb", 0, 200)
	p.look()
	var out [tickSamples]audio.Stereo
	assert.Zero(t, testing.AllocsPerRun(20, func() {
		sharedFoley.Hear(&p.frame, foley.Fight)
		sharedMixer.Render(out[:])
	}))
}
