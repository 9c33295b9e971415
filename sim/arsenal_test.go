package sim_test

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
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// trials has, for each thing that a weapon may be meant for, what shows that it is good for that.
var trials = map[catalogue.Quarry]func(*testing.T, *catalogue.Weapon){
	catalogue.ForSoft:       harming("jackal", simtest.Plain),
	catalogue.ForArmour:     harming("bulwark", simtest.Plain),
	catalogue.ForAircraft:   harming("kestrel", simtest.Plain),
	catalogue.ForShips:      harming("marlin", simtest.Ocean{}),
	catalogue.ForShields:    breakingAShield,
	catalogue.ForStructures: razing,
	catalogue.ForSight:      blinding,
	catalogue.ForRadars:     harming("petrel", simtest.Plain),
	catalogue.ForMissiles:   surviving,
	catalogue.ForFriends:    mending,
	catalogue.ForRoom:       clearing,
}

func TestEveryWeaponIsGoodForWhatItIsMeantFor(t *testing.T) {
	for i := range catalogue.Builtin().Weapons {
		if w := &catalogue.Builtin().Weapons[i]; !w.Submunition {
			t.Run(w.Key, func(t *testing.T) {
				assert.NotEmpty(t, w.Use)
				require.Contains(t, trials, w.MeantFor)
				trials[w.MeantFor](t, w)
			})
		}
	}
}

// firingRange puts the player in a helicopter that has only one weapon, and returns how far to the north its target is
// to stand: at half of the computer's longest range, or right below for what is dropped.
func firingRange(land world.Source, w *catalogue.Weapon) (s *simtest.Stage, north int) {
	const lowM, highM, farthestM = 12, 90, 500
	north, height := min(w.Engage.Round()/2, farthestM), lowM
	switch {
	case w.Fuse != nil && w.Fuse.Hangs:
		north, height = 0, highM/2
	case w.Look == catalogue.Bomb || w.Look == catalogue.Mine:
		north, height = 0, highM
	case w.Seeker != nil && w.Seeker.Burn == 0:
		height = north
	}
	return simtest.FlyingAt(land, height).Armed(w.Key), north
}

// fireUntil keeps the reticle on a point and the trigger held until something is so, and reports whether that was soon.
func fireUntil(s *simtest.Stage, w *catalogue.Weapon, point func() fixed.Vec3, done func() bool) bool {
	const patience = 30 * second
	lay := sim.Tick(1)
	if w.Seeker != nil {
		lay += w.Seeker.LockTime + second/2
	}
	for tick := sim.Tick(0); tick < patience && !done(); tick++ {
		in := simtest.HandsOff
		if tick >= lay {
			in = simtest.Pressing(in, pilot.FirePrimary)
		}
		s.Track(1, in, point())
	}
	return done()
}

// harming asks for half of a vehicle's health or, of a weapon that stuns, drags or marks, for that.
func harming(key string, land world.Source) func(*testing.T, *catalogue.Weapon) {
	return func(t *testing.T, w *catalogue.Weapon) {
		s, north := firingRange(land, w)
		id := s.Enemy(key, 0, north, sim.NoDriver)
		target := func() *sim.Unit { return s.State.Unit(id) }
		whole := target().Health
		assert.True(t, fireUntil(s, w, func() fixed.Vec3 { return s.Centre(target()) }, func() bool {
			return target().Health <= whole/2 || w.Pulses() && target().Stunned > 0 || target().Tethered.Until > 0 ||
				target().Hoist.Until > 0 || s.State.Marked(target())
		}), "%d of %d is left", target().Health, whole)
	}
}

func breakingAShield(t *testing.T, w *catalogue.Weapon) {
	s, north := firingRange(simtest.Plain, w)
	id := s.Enemy("colossus", 0, north, sim.NoDriver)
	require.True(t, fireUntil(s, w, func() fixed.Vec3 { return s.Centre(s.State.Unit(id)) }, func() bool { return !s.Shielded(s.State.Unit(id)) }))
	assert.LessOrEqual(t, len(s.All(sim.HitUnit)), 3)
}

func razing(t *testing.T, w *catalogue.Weapon) {
	_, north := firingRange(simtest.Plain, w)
	block := worldtest.Build(structure.Block, worldtest.At(0, 0, north), 30, 20, 30)
	s, _ := firingRange(simtest.Town(block), w)
	assert.True(t, fireUntil(s, w, func() fixed.Vec3 { return worldtest.At(0, 10, north) }, func() bool { return s.Fallen(block) }))
}

func blinding(t *testing.T, w *catalogue.Weapon) {
	const northM = 400
	s := simtest.New(simtest.Plain, "bulwark").Armed(w.Key)
	id := s.Enemy("bulwark", 0, northM, sim.NoDriver)
	s.Hold(1, simtest.HandsOff)
	require.True(t, s.Sees(s.State.Unit(id), s.Me()))
	assert.True(t, fireUntil(s, w, func() fixed.Vec3 { return s.HullOf(id) }, func() bool { return !s.Sees(s.State.Unit(id), s.Me()) }))
}

// surviving has a defence's trigger held from when a missile that would kill is on its way.
func surviving(t *testing.T, w *catalogue.Weapon) {
	d := assailed("missile", w.Key, 500)
	d.pelt(second, 0)
	d.pelt(1, pilot.FirePrimary)
	require.NotNil(t, d.State.Hunter(d.them()))
	d.theirs = firing
	d.pelt(4*second, 0)
	assert.True(t, d.them().Alive())
}

func mending(t *testing.T, w *catalogue.Weapon) {
	s, north := firingRange(simtest.Plain, w)
	id := befriend(s, "bulwark", 0, north)
	s.State.Unit(id).Health = 1
	assert.True(t, fireUntil(s, w, func() fixed.Vec3 { return s.HullOf(id) }, func() bool { return lost(s, id) == 0 }))
}

func clearing(t *testing.T, w *catalogue.Weapon) {
	s, north := firingRange(simtest.Plain, w)
	id := s.Enemy("bulwark", 0, north, sim.NoDriver)
	was := s.HullOf(id)
	assert.True(t, fireUntil(s, w, func() fixed.Vec3 { return was }, func() bool { return apart(s.HullOf(id), was) > 30 }))
}
