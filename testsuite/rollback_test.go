package testsuite

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

// settledTick is one by which the clocks of a duel agree.
const settledTick = 5 * sim.TicksPerSecond

var (
	tank = sim.Placement{Vehicle: simtest.Vehicle("bulwark")}
	// butt is where the second player's shells land.
	butt = onPlot(0, 0, 45)
)

func aimed(g *sim.Game, player sim.PlayerID, at mgl64.Vec3, firing bool) (in pilot.Input) {
	if firing {
		in.Buttons = pilot.FirePrimary
	}
	return in.AimedAlong(stage.FixedVector(at).Sub(g.SightPoint(g.State.PlayerUnit(player))))
}

func oneShell(g *sim.Game, tick sim.Tick) pilot.Input {
	return aimed(g, 1, butt, tick >= settledTick && tick < settledTick+3)
}

// feint fires a shell into the sky, turns to the butt, and lets go of the trigger just before the gun has reloaded.
func feint(g *sim.Game, tick sim.Tick) pilot.Input {
	gun := g.State.PlayerUnit(1).Mounts[0]
	if gun.Fired == 0 {
		return aimed(g, 1, onPlot(0, 1000, 4000), tick > settledTick)
	}
	return aimed(g, 1, butt, tick < gun.Ready-1)
}

// watchDuel shows the butt from one side, as the first player has it.
func watchDuel(t *testing.T, d *duel) rig {
	r := sessionRig(t, game.NewSessionOf(d, &input.Controls{}), world.Layout{Levels: 4, Cell: fixed.One, Width: 256, Depth: 256, View: fixed.Int(900)})
	r.Looks.Hour, r.Looks.Weather = 12, scene.Weather{}
	r.Camera = &scene.Camera{Position: onPlot(-40, 14, 45), YawRad: math.Pi / 2, PitchRad: -0.22, FovRad: 0.6}
	return r
}

// skipUntil plays with no frames, and forgets what happens.
func (r rig) skipUntil(done func(*sim.Game) bool) {
	for !done(r.Game()) {
		r.Tick(1)
		r.Look()
	}
}

// drawUntil plays up to a tick, and draws every third before it unseen.
func (r rig) drawUntil(tick sim.Tick) {
	require.NoError(r.t, r.Unseen(func() error {
		for r.Tick(1); r.Game().State.Tick < tick; r.Tick(1) {
			if r.Game().State.Tick%3 == 0 {
				require.NoError(r.t, r.DrawSettled())
			}
		}
		return nil
	}))
}

func (r rig) seeAt(tick sim.Tick) *image.RGBA {
	r.drawUntil(tick)
	return r.see()
}

func (r rig) live() int {
	counts, err := r.GPU().Particles()
	require.NoError(r.t, err)
	return counts.Live
}

func TestThePictureFollowsARollback(t *testing.T) {
	nearlyDue := func(g *sim.Game) bool { return g.State.Tick >= settledTick-4 }

	t.Run("an explosion that never happened fades, and its crater goes", func(t *testing.T) {
		d := newDuel(t, overseas, tank, idleHands, feint)
		r := watchDuel(t, d)
		gun := func() sim.Mount { return r.Game().State.PlayerUnit(1).Mounts[0] }
		r.skipUntil(func(g *sim.Game) bool { return gun().Fired != 0 && g.State.Tick >= gun().Ready-4 })
		due := gun().Ready
		calm, untouched := r.see(), r.distances()
		blast := r.seeAt(due + 10)
		require.Greater(t, len(coloured(blast, blast.Rect, isFire)), 100)
		require.Greater(t, r.moved(butt, untouched, r.distances()), 20)

		revoked := sim.Tick(0)
		d.heard = func(news *netplay.News) {
			if len(news.Revoked) > 0 {
				revoked = d.Game().State.Tick
			}
		}
		for revoked == 0 && r.Game().State.Tick < due+sim.TicksPerSecond {
			blast = r.seeAt(r.Game().State.Tick + 6)
		}
		require.NotZero(t, revoked)
		assert.Greater(t, len(changed(calm, blast)), 1000, "it does not vanish at once")
		assert.Less(t, len(changed(calm, r.seeAt(revoked+18))), 30)
		assert.Equal(t, untouched, r.distances())
		assert.Empty(t, r.Frame.Lights)
	})

	t.Run("one that is learnt of late is as old as it would have been", func(t *testing.T) {
		const shownTick = settledTick + 20
		r := watchDuel(t, newDuel(t, nextDoor, tank, idleHands, oneShell))
		r.skipUntil(nearlyDue)
		calm := r.see()
		prompt := r.seeAt(shownTick)

		r = watchDuel(t, newDuel(t, overseas, tank, idleHands, oneShell))
		r.skipUntil(nearlyDue)
		require.Less(t, len(changed(calm, r.seeAt(settledTick+10))), 30, "it is not known of yet")
		late := r.seeAt(shownTick)
		want, got := changed(calm, prompt), changed(calm, late)
		fire := func(picture *image.RGBA) int { return len(coloured(picture, picture.Rect, isFire)) }
		assert.InEpsilon(t, fire(prompt), fire(late), 0.2)
		assert.InEpsilon(t, len(want), len(got), 0.15)
		assert.InDelta(t, brightness(prompt, want), brightness(late, want), 8)
	})

	t.Run("one that is replayed is emitted once", func(t *testing.T) {
		particles := func(other hands) (live, corrections int) {
			d := newDuel(t, overseas, tank, func(g *sim.Game, tick sim.Tick) pilot.Input {
				return aimed(g, 0, butt, tick >= settledTick && tick < settledTick+3)
			}, other)
			r := watchDuel(t, d)
			r.skipUntil(nearlyDue)
			d.heard = func(news *netplay.News) {
				if news.Corrected != nil {
					corrections++
				}
			}
			r.drawUntil(settledTick + 30)
			return r.live(), corrections
		}
		once, _ := particles(idleHands)
		replayed, corrections := particles(func(_ *sim.Game, tick sim.Tick) pilot.Input { return pilot.Input{Yaw: int16(tick * 50)} })
		require.Greater(t, corrections, 10)
		assert.Greater(t, once, 100)
		assert.Equal(t, once, replayed)
	})
}

// weaving throws the stick from side to side, and the mouse with it.
func weaving(_ *sim.Game, tick sim.Tick) pilot.Input {
	side := pilot.Axis(1 - tick/45%2*2)
	return pilot.Input{Forward: pilot.FullAxis, Right: side * pilot.FullAxis, Yaw: int16(side) * 6000}
}

// worstJump is how far a weaving machine strays, in one frame of 120 a second, from the line and the turn of the frame before.
func worstJump(t *testing.T, d *duel, library *model.Library) (metres, degrees float64) {
	set, err := stage.New(d.Game(), 0, library)
	require.NoError(t, err)
	frame, latest := scene.NewFrame(), stage.NewSnapshot(d.Game())
	var at, moved mgl64.Vec3
	var nose, turned mgl64.Vec3
	for d.Game().State.Tick < 3*settledTick {
		news, _ := d.Advance(sim.Control{})
		latest.Record(d.Game(), news)
		for _, share := range [...]float64{0.25, 0.75} {
			set.Snapshot.Take(latest)
			set.Begin(&frame, share)
			u := set.Snapshot.Now.PlayerUnit(1)
			step, turn := set.Position(u).Sub(at), scene.Widen(set.Attitude(u).Rotate([3]float32{1, 0, 0})).Sub(nose)
			if d.Game().State.Tick > settledTick {
				metres, degrees = max(metres, step.Sub(moved).Len()), max(degrees, mgl64.RadToDeg(turn.Sub(turned).Len()))
			}
			at, moved, nose, turned = at.Add(step), step, nose.Add(turn), turn
		}
	}
	return metres, degrees
}

func TestARemoteMachineThatWeavesDoesNotJump(t *testing.T) {
	library := model.NewLibrary()
	for _, key := range []string{"kestrel", "shrike"} {
		flying := sim.Placement{Vehicle: simtest.Vehicle(key), Height: fixed.Int(900)}
		easedM, easedDeg := worstJump(t, newDuel(t, overseas, flying, idleHands, weaving), library)
		raw := newDuel(t, overseas, flying, idleHands, weaving)
		raw.heard = func(news *netplay.News) { news.Corrected = nil }
		rawM, rawDeg := worstJump(t, raw, library)
		t.Logf("%s: %.3f m and %.2f degrees, and without easing %.3f m and %.2f degrees", key, easedM, easedDeg, rawM, rawDeg)
		assert.Less(t, easedM, rawM/3, key)
		assert.Less(t, easedDeg, rawDeg/3, key)
	}
}
