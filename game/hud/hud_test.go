package hud_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
)

func TestOnlyASpottedUnitIsMarked(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	far := r.add("bulwark", sim.Red, 300, 4000)
	r.State.Unit(far).Known = 0
	r.play(30)
	r.tap(input.KeyT)
	assert.Empty(t, r.shapes(scene.Slab, canvas.Hostile))
	assert.Equal(t, sim.NoUnit, r.hud.Target())

	r.Spot(r.State.Unit(far))
	r.play(1)
	assert.Len(t, r.shapes(scene.Slab, canvas.Hostile), 1)
	assert.True(t, r.says("TANK 4.0 km"))
}

func TestSidesDifferByShape(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	r.add("bulwark", sim.Red, 100, 400)
	r.add("bulwark", sim.Blue, -100, 400)
	r.play(1)
	enemy, friend := r.shapes(scene.Slab, canvas.Hostile)[0], r.shapes(scene.Slab, canvas.Friendly)[0]
	assert.Zero(t, enemy.CornerPx)
	assert.InDelta(t, friend.Half.X(), friend.CornerPx, 0.01, "a circle")
}

func TestTheTargetKeyWorksOutwardFromTheReticleAndRoundAgain(t *testing.T) {
	r := newRig(t, "bulwark", 0)
	behind, aside, ahead := r.add("tremor", sim.Red, 0, -200), r.add("jackal", sim.Red, -150, 300), r.add("bulwark", sim.Red, 60, 900)
	r.play(1)
	for _, want := range []sim.UnitID{ahead, aside, behind, ahead, aside} {
		r.tap(input.KeyT)
		require.Equal(t, want, r.hud.Target())
	}
	assert.True(t, r.says("Jackal scout car 340 m"))

	r.play(3 * sim.TicksPerSecond)
	r.tap(input.KeyT)
	assert.Equal(t, ahead, r.hud.Target(), "after a pause it starts from the reticle")
	r.State.Unit(ahead).Health = 0
	r.play(1)
	assert.Equal(t, sim.NoUnit, r.hud.Target())
}

func TestShotsAtTheLeadMarkerHitACrossingAircraft(t *testing.T) {
	for _, north := range []int{300, 700} {
		r := newRig(t, "kestrel", 60)
		jet := r.AddUnit(sim.Placement{
			Vehicle: simtest.Vehicle("harrow"), Team: sim.Red, X: fixed.Int(-250), Z: fixed.Int(-north), Height: fixed.Int(120), Yaw: fixed.Pi / 2,
		})
		r.State.Unit(jet).Known, r.State.Unit(jet).Input = 1<<20, simtest.HandsOff.AimedAlong(fixed.Vec3{X: fixed.One})
		r.aimAt(jet)
		r.tap(input.KeyT)
		health := r.State.Unit(jet).Health
		r.controls.Press(input.MouseLeft)
		for range 3 * sim.TicksPerSecond {
			if marks := r.shapes(scene.Slab, canvas.Good); len(marks) > 0 {
				off, lens := marks[len(marks)-1].Centre.Sub(canvas.Point{640, 360}), r.frame.Camera.Lens(r.width, r.height)
				r.aimAlong(lens.Forward.Mul(lens.FocalPx).Add(lens.Right.Mul(float64(off.X()))).Sub(lens.Up.Mul(float64(off.Y()))))
			}
			r.play(1)
			require.NotEqual(t, jet, r.Me().Aim.Unit, "the reticle is never on it")
		}
		assert.Less(t, r.State.Unit(jet).Health, health, "at %d m", north)
	}
}

func TestAHitAGlanceAndAKillEachShow(t *testing.T) {
	r := newRig(t, "bulwark", 0)
	tank := r.add("bulwark", sim.Red, 0, 150)
	r.aimAt(tank)
	r.play(sim.TicksPerSecond)
	cross := func(colour scene.Colour) (arms int) {
		for _, q := range r.shapes(scene.Slab, colour) {
			if off := q.Centre.Sub(canvas.Point{640, 360}); off.Len() < 45 && math.Abs(float64(off.X()*off.Y())) > 100 && math.Abs(math.Sin(2*float64(q.TurnRad))) > 0.99 {
				arms++
			}
		}
		return arms
	}
	r.controls.Press(input.MouseRight) // the machine gun
	require.True(t, r.until("ARMOUR HELD", 2))
	assert.Equal(t, [...]int{4, 0, 0}, [...]int{cross(canvas.Dim), cross(canvas.Amber), cross(canvas.Hostile)})

	r.controls.ReleaseAll()
	r.State.Unit(tank).Health = 1
	r.controls.Press(input.MouseLeft)
	require.True(t, r.until("Bulwark battle tank destroyed", 3))
	assert.Equal(t, 4, cross(canvas.Hostile))

	r = newRig(t, "kestrel", 30)
	r.aimAt(r.add("jackal", sim.Red, 0, 200))
	r.play(sim.TicksPerSecond)
	r.hold(input.MouseLeft, func() bool { return cross(canvas.Amber) > 0 })
	assert.Equal(t, 4, cross(canvas.Amber))
	assert.False(t, r.says("destroyed"))
}

// hold keeps a key down until something is so, for at most ten seconds.
func (r *rig) hold(key input.Key, done func() bool) {
	r.controls.Press(key)
	for n := 0; n < 10*sim.TicksPerSecond && !done(); n++ {
		r.play(1)
	}
	r.controls.Release(key)
}

func TestArcsPointToWhoIsFiringAndWhoHasHit(t *testing.T) {
	r := newRig(t, "bulwark", 0)
	r.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, X: fixed.Int(180), Yaw: -fixed.Pi / 2, Orders: sim.Attack})
	for _, colour := range []scene.Colour{canvas.Amber, canvas.Hostile} {
		for n := 0; n < 40*sim.TicksPerSecond && len(r.shapes(scene.Arc, colour)) == 0; n++ {
			r.play(1)
		}
		arcs := r.shapes(scene.Arc, colour)
		require.Len(t, arcs, 1)
		assert.InDelta(t, math.Pi/2, arcs[0].TurnRad, 0.8, "on the right")
	}
}

func TestALockAndThenAMissileAreCalledOut(t *testing.T) {
	r := newRig(t, "shrike", 300)
	r.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("petrel"), Team: sim.Red, Z: fixed.Int(900), Height: fixed.Int(300), Orders: sim.Attack})
	require.True(t, r.until("ENEMY LOCK", 30))
	require.True(t, r.until("MISSILE", 30))
	assert.True(t, r.says("m X"), "with its range, and the key for flares")
}

func TestTheSeekersLockShows(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	r.aimAt(r.add("bulwark", sim.Red, 0, 500))
	r.play(12)
	assert.Len(t, r.shapes(scene.Arc, canvas.Amber), 1)
	assert.False(t, r.says("LOCK"))
	assert.True(t, r.until("LOCK", 3))
}

func TestAShellLandsOnItsRing(t *testing.T) {
	r := newRig(t, "bulwark", 0)
	r.controls.SetAim(0, -0.03)
	r.play(sim.TicksPerSecond)
	r.controls.SetAim(0.4, -0.03) // the turret has yet to follow
	r.play(1)
	marks := r.shapes(scene.Slab, canvas.Amber)
	ring := marks[len(marks)-1]
	impact, lands := r.State.Impact(r.Land, r.Catalogue, r.Me(), 0)
	require.True(t, lands)
	pixel, _ := r.frame.Camera.Project(stage.Vector(impact.Point), r.width, r.height)
	assert.Less(t, ring.Centre.Sub(pixel).Len(), float32(1))
	assert.Less(t, ring.Centre.X(), float32(400), "well left of the reticle")
}

func TestABeaconHasItsNameInThePictureAndAnArrowOutOfIt(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	r.report.Beacons = []sim.Beacon{{Kind: sim.LandAt, Label: "Clinic", Position: fixed.Vec3{X: fixed.Int(200), Z: fixed.Int(-1500)}}}
	r.play(1)
	assert.True(t, r.says("H Clinic 1.5 km"))
	r.controls.SetAim(-1.5, 0)
	r.play(1)
	arrows := r.shapes(scene.Triangle, canvas.Amber)
	assert.InDelta(t, math.Pi/2, arrows[len(arrows)-1].TurnRad, 0.3)
	assert.Greater(t, arrows[len(arrows)-1].Centre.X(), float32(1000))
}

func TestFriendsToProtectLeaveAnArrowForWhatMustBeDone(t *testing.T) {
	r := newRig(t, "bulwark", 0)
	for _, east := range []int{-40, 0, 40} {
		r.report.Beacons = append(r.report.Beacons, sim.Beacon{Kind: sim.Protect, Position: r.Me().Position.Add(fixed.Vec3{X: fixed.Int(east), Z: fixed.Int(60)})})
	}
	r.report.Beacons = append(r.report.Beacons, sim.Beacon{Kind: sim.Destroy, Position: r.Me().Position.Add(fixed.Vec3{X: fixed.Int(-700)})})
	r.play(1)
	assert.True(t, r.says("700 m"))
}

func TestAMarkStaysInSightAsItCrossesAGauge(t *testing.T) {
	goal, enemy := newRig(t, "kestrel", 30), newRig(t, "kestrel", 30)
	goal.report.Beacons = []sim.Beacon{{Kind: sim.LandAt, Position: fixed.Vec3{Z: fixed.Int(-3000)}}}
	enemy.add("jackal", sim.Red, 0, 3000)
	for yaw := 0.3; yaw < 0.6; yaw += 0.01 {
		for _, r := range []*rig{goal, enemy} {
			r.controls.SetAim(yaw, 0)
			r.play(1)
		}
		require.Len(t, goal.shapes(scene.Slab, canvas.Amber), 1, "the objective, at %.2f", yaw)
		require.Len(t, enemy.shapes(scene.Slab, canvas.Hostile), 1, "the enemy, at %.2f", yaw)
	}
}

func TestWordsNameThePlayersOwnKeysAndNamesStayPlain(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	tuning := input.UsualTuning()
	tuning.Bindings.Bind(input.Forward, 0, input.KeyU)
	r.controls.Tune(tuning)
	r.status.Help = true
	r.report = sim.Report{Speaker: "{forward}%s", Speech: "Fire with {primary}.", Prompt: "Hold {forward}, not {jump} or {{back} or {"}
	r.play(1)
	for _, words := range []string{"{forward}%s", "Fire with LMB.", "Hold U, not {jump} or {S or {", "U S forward, back", "LMB 30 mm cannon"} {
		assert.True(t, r.says(words), words)
	}
	r.tap(input.PadRightStick)
	assert.True(t, r.says("Fire with RT."))
	r.play(15 * sim.TicksPerSecond)
	assert.False(t, r.says("forward, back"), "the list of controls goes")
}

func TestObjectivesCountAndGoOnceTheyAreSettled(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	r.report = sim.Report{Score: 1250, Objectives: []sim.Objective{{Text: "Stop the convoy", Count: 2, Of: 5, Left: 65 * sim.TicksPerSecond}}}
	r.play(1)
	assert.True(t, r.says("Stop the convoy 2/5 1:05"))
	assert.True(t, r.says("1250"))
	r.report.Objectives[0].Verdict = sim.Won
	r.play(sim.TicksPerSecond)
	assert.True(t, r.says("Stop the convoy"))
	r.play(5 * sim.TicksPerSecond)
	assert.False(t, r.says("Stop the convoy"))
	r.tap(input.KeyTab)
	assert.True(t, r.says("Stop the convoy"), "the map has them all")
	r.report.Objectives = []sim.Objective{{Text: "Keep her afloat", Health: fixed.One / 4}}
	r.play(1)
	assert.True(t, r.says("Keep her afloat 25%"))
}

func TestTheFriendByTheReticleIsOfferedWhereOneMayStepIn(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	friend := r.add("jackal", sim.Blue, 0, 400)
	r.aimAt(friend)
	r.play(1)
	assert.Equal(t, sim.NoUnit, r.hud.Friend())
	r.report.Possession = true
	r.play(1)
	assert.Equal(t, friend, r.hud.Friend())
	assert.True(t, r.says("G CAR"))
}

// war is a thousand spotted units all round the player.
func war(t require.TestingT) *rig {
	r := newRig(t, "kestrel", 150)
	for i := range 1000 {
		r.add("bulwark", sim.Team(i%2), i%40*70-1400+i*37%29, i/40*100-800+i*53%41)
	}
	r.play(1)
	r.tap(input.KeyT)
	return r
}

func TestAThousandUnitsNeitherSwampThePictureNorAllocate(t *testing.T) {
	r := war(t)
	assert.InDelta(t, 30, len(r.shapes(scene.Slab, canvas.Hostile)), 5)
	assert.Less(t, len(r.frame.HUD), 1000)
	r.report, r.status.Help = busyReport(), true
	assert.Zero(t, testing.AllocsPerRun(3, r.draw))
	r.tap(input.KeyTab)
	assert.Zero(t, testing.AllocsPerRun(3, r.draw))
}

func BenchmarkAThousandUnits(b *testing.B) {
	r := war(b)
	r.report = busyReport()
	for b.Loop() {
		r.draw()
	}
}

func TestTheSubtitleIsWhatTheRadioIsSaying(t *testing.T) {
	r := newRig(t, "kestrel", 30)
	r.report, r.status.Said = sim.Report{Speech: "Waiting its turn."}, &sim.Saying{Speaker: "Cockpit", Speech: "Hull critical."}
	r.play(1)
	assert.True(t, r.says("Hull critical."))
	assert.False(t, r.says("Waiting its turn."))
}
