package tactics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

// facing puts the player before some enemies of one kind, who look at them.
func facing(source world.Source, player, enemy string, count, north int, orders sim.Orders) *field {
	f := &field{*simtest.New(source, player)}
	for i := range count {
		east := fixed.Int(north * (2*i + 1 - count) / (2 * count))
		f.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(enemy), Team: sim.Red, X: east, Z: fixed.Int(-north), Yaw: fixed.Pi, Orders: orders})
	}
	return f
}

func (f *field) firedOn(seconds int) bool {
	return f.until(seconds, func() bool { return f.EnemyShots() > 0 })
}

// circle is the input of a player who drives round in a wide ring.
func (f *field) circle() pilot.Input {
	m, mover := f.Machine(f.Me())
	heading := fixed.HalfPi - f.State.Tick.Seconds().Mul(m.Vehicle.TopSpeed)/400
	return mover.Steer(m, pilot.Input{}.Aimed(heading, 0), heading, fixed.One)
}

func TestItWaitsItsReactionTimeAndIsThenSpotted(t *testing.T) {
	for difficulty, c := range map[sim.Difficulty]struct{ react, rethink float64 }{sim.Easy: {1.4, 1.6}, sim.Normal: {0.9, 1}, sim.Hard: {0.5, 0.6}} {
		for stagger := range 8 {
			f := facing(simtest.Plain, "bulwark", "jackal", 1, 300, sim.Hold)
			f.State.Difficulty, f.State.Tick = difficulty, sim.Tick(13*stagger)
			require.True(t, f.firedOn(5))
			waited := float64(int(f.State.Tick)-13*stagger) / second
			assert.GreaterOrEqual(t, waited, c.react)
			assert.LessOrEqual(t, waited, c.react+c.rethink+0.1)
			assert.True(t, f.State.Spotted(&f.Enemies()[0], sim.Blue))
		}
	}
}

func TestRidgesForestAndNightHideBothSides(t *testing.T) {
	wood := worldtest.Plot{Shape: worldtest.Wood(-1000, 1000)}
	for name, c := range map[string]struct {
		source world.Source
		gloom  fixed.Num
		seen   bool
	}{
		"open": {simtest.Plain, 0, true}, "ridge": {simtest.Wall(300, 310, 20), 0, false},
		"forest": {wood, 0, false}, "night": {simtest.Plain, fixed.One, false},
	} {
		f := facing(c.source, "bulwark", "bulwark", 1, 650, sim.Hold)
		f.State.Gloom = c.gloom
		assert.Equal(t, c.seen, f.firedOn(6), name)
		assert.Equal(t, c.seen, f.State.Spotted(&f.Enemies()[0], sim.Blue), name)
		assert.Equal(t, c.seen, f.State.Spotted(f.Me(), sim.Red), name)

		f = facing(c.source, "jackal", "bulwark", 1, 650, sim.NoDriver)
		f.State.Gloom = c.gloom
		f.Track(2*second, simtest.HandsOff, f.HullOf(f.Enemies()[0].ID))
		assert.Equal(t, c.seen, f.Me().Lock.Locked(), name)
	}
}

func TestFiringGivesAPlayerAwayInTheDark(t *testing.T) {
	f := facing(simtest.Plain, "bulwark", "bulwark", 1, 650, sim.Patrol)
	f.State.Gloom = fixed.One
	f.Hold(6*second, simtest.Pressing(simtest.HandsOff.Aimed(fixed.Pi, 0), pilot.FireSecondary))
	assert.Positive(t, f.EnemyShots())
}

func TestSmokeBlindsBothSidesUntilItClears(t *testing.T) {
	f := facing(simtest.Plain, "jackal", "bulwark", 1, 300, sim.Hold)
	enemy := f.Enemies()[0].ID
	f.Hold(1, simtest.Pressing(simtest.HandsOff, pilot.Defend))
	f.Hold(3*second/2, simtest.HandsOff)
	shots := f.EnemyShots()
	f.Track(17*second/2, simtest.HandsOff, f.HullOf(enemy))
	assert.Equal(t, shots, f.EnemyShots())
	assert.False(t, f.Me().Lock.Locked())
	assert.False(t, f.State.Spotted(f.Me(), sim.Red), "the enemy has forgotten")
	f.Track(5*second, simtest.HandsOff, f.HullOf(enemy))
	assert.Greater(t, f.EnemyShots(), shots)
	assert.True(t, f.Me().Lock.Locked())
}

func TestAMissileComesAfterAWarningAndSmokeBlindsIt(t *testing.T) {
	f := facing(simtest.Plain, "bulwark", "jackal", 1, 780, sim.Hold)
	require.True(t, f.until(5, func() bool { return f.State.Threat(f.Me()) == sim.LockedOn }))
	warned := f.State.Tick
	require.True(t, f.until(5, func() bool { return f.State.Threat(f.Me()) == sim.Incoming }))
	assert.Greater(t, int(f.State.Tick-warned), 3*second/2)
	f.Hold(1, simtest.Pressing(simtest.HandsOff, pilot.Defend))
	f.Hold(2*second, simtest.HandsOff)
	f.Hold(5*second, simtest.HandsOff)
	assert.True(t, f.Unhurt())
}

func TestAimStartsWideTightensAndIsSpoiltByJinking(t *testing.T) {
	// misses gives the mean distance of the enemy's aim from the player, in the first seconds and in the last.
	misses := func(input func(tick int) pilot.Input) (early, late float64) {
		f := facing(simtest.Plain, "kestrel", "jackal", 1, 400, sim.Hold)
		require.True(t, f.firedOn(4))
		for tick := range 20 * second {
			f.Me().Health = 400
			f.Hold(1, input(tick))
			miss := simtest.Float(f.Enemies()[0].Aim.Point.Sub(f.Centre(f.Me())).Length())
			if tick < second {
				early += miss / second
			} else if tick >= 10*second {
				late += miss / (10 * second)
			}
		}
		return early, late
	}
	early, settled := misses(func(int) pilot.Input { return simtest.HandsOff })
	// Back and forth along the line of fire, so that it is the changes that spoil the aim and not the crossing.
	_, jinked := misses(func(tick int) pilot.Input {
		return pilot.Input{Forward: pilot.FullAxis * pilot.Axis(1-(tick+45)/90%2*2)}
	})
	assert.Greater(t, early, 3*settled)
	assert.Greater(t, jinked, 3*settled)
}

func TestAMovingPlayerLastsTenSecondsUnderThreeGunsAndAStillOneDies(t *testing.T) {
	for _, c := range []struct{ player, enemy string }{
		{"kestrel", "jackal"}, {"gnat", "kestrel"}, {"shrike", "petrel"}, {"bulwark", "bulwark"}, {"jackal", "kestrel"},
		{"jackal", "seraph"}, {"marlin", "halberd"}, {"seraph", "colossus"}, {"rifleman", "condor"},
	} {
		f := facing(sourceFor(c.player), c.player, c.enemy, 3, 280, sim.Advance)
		for fired := 0; fired < 10*second; fired += min(f.EnemyShots(), 1) {
			f.Hold(1, f.circle())
			require.True(t, f.Me().Alive(), c)
			require.Less(t, int(f.State.Tick), 40*second, c)
		}
		if f = facing(sourceFor(c.player), c.player, c.enemy, 3, 280, sim.Advance); f.Vehicle(f.Me()).Class != catalogue.Planes {
			assert.True(t, f.until(60, func() bool { return !f.Me().Alive() }), c)
		}
	}
}

func TestDifficultyLimitsAttackersAndDamage(t *testing.T) {
	var taken []int32
	for i, most := range []int{2, 3, 5} {
		f := facing(simtest.Plain, "condor", "jackal", 8, 250, sim.Hold)
		f.State.Difficulty = sim.Easy + sim.Difficulty(i)
		peak, lost := 0, int32(0)
		f.until(30, func() bool {
			firing := 0
			for _, u := range f.Enemies() {
				if u.Driver.Bears != 0 {
					firing++
				}
			}
			peak, lost, f.Me().Health = max(peak, firing), lost+950-f.Me().Health, 950
			return false
		})
		assert.Equal(t, most, peak)
		shooters := map[sim.UnitID]bool{}
		for _, shot := range f.All(sim.Fired) {
			shooters[shot.Shooter] = true
		}
		assert.Greater(t, len(shooters), most, "they take turns")
		taken = append(taken, lost)
	}
	assert.Greater(t, taken[1], 2*taken[0])
	assert.Greater(t, taken[2], 2*taken[1])
}

func TestTheShareThatRetreatsDependsOnTheDifficulty(t *testing.T) {
	const tanks = 200
	for difficulty, want := range map[sim.Difficulty]float64{sim.Easy: 0.4, sim.Normal: 0.2, sim.Hard: 0} {
		f := newField(simtest.Plain)
		f.State.Difficulty = difficulty
		gunner := f.add("bulwark", sim.Blue, 0, 5000, sim.Order{})
		for i := range tanks {
			u := f.unit(f.add("bulwark", sim.Red, 30*i, 0, to(sim.Advance, 30*i, 4000)))
			u.Health, u.Driver.Assailant, u.Driver.Stung = 50, gunner, 1
		}
		f.Hold(7*second, simtest.HandsOff)
		fled := 0.0
		for _, u := range f.Enemies() {
			if u.Velocity.Z > 0 {
				fled++
			}
		}
		assert.InDelta(t, want, fled/tanks, want/4)
	}
}

func TestPilotsAnswerMissilesWithFlares(t *testing.T) {
	for _, key := range []string{"kestrel", "harrow"} {
		f := newField(simtest.Ocean{})
		f.State.Difficulty = sim.Hard
		f.add("halberd", sim.Blue, 0, 900, to(sim.Hold, 0, 900))
		id := f.add(key, sim.Red, 0, 0, sim.Order{Orders: sim.Hold, Truce: true})
		assert.True(t, f.until(20, func() bool { return f.unit(id).Shots > 0 }), key)
	}
}
