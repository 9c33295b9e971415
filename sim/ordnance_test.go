package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

func TestAMineSparesItsOwnSideAndKillsAnEnemyOnLandOrWater(t *testing.T) {
	for key, source := range map[string]world.Source{"jackal": simtest.Plain, "marlin": simtest.Ocean{}} {
		d := newDuel(simtest.New(source, key).Armed("mine"), key, 250, 180)
		d.follow(1, pilot.FirePrimary)
		d.Hold(4*second, simtest.HandsOff)
		mine := d.State.Ordnance[0].Position
		for d.North() < 40 {
			d.Hold(1, simtest.Forward)
		}
		require.Len(t, d.State.Ordnance, 1, key)
		d.Me().Position.X += 200 * fixed.One
		d.them().Position.X = mine.X
		d.follow(15*second, 0)
		assert.Len(t, d.All(sim.Detonated), 1, key)
		assert.False(t, d.them().Alive(), key)
	}
}

func TestAMineArmsAfterADelay(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark").Armed("mine")
	s.Enemy("jackal", 0, 8, sim.NoDriver)
	s.Hold(1, firing)
	for s.State.Ordnance[0].Phase == sim.Flying {
		s.Hold(1, simtest.HandsOff)
	}
	s.Hold(second*14/10, simtest.HandsOff)
	assert.Empty(t, s.All(sim.Detonated))
	s.Hold(second/5, simtest.HandsOff)
	assert.Len(t, s.All(sim.Detonated), 1)
}

func TestANewMineTakesThePlaceOfTheOldest(t *testing.T) {
	s := simtest.New(simtest.Plain, "jackal").Armed("mine")
	s.Hold(22*second, firing)
	require.Len(t, s.All(sim.Fired), 18)
	require.Len(t, s.State.Ordnance, 12)
	assert.EqualValues(t, 7, uint32(s.State.Ordnance[0].ID))

	for len(s.State.Ordnance) < sim.MaxMines {
		s.State.Ordnance = append(s.State.Ordnance, s.State.Ordnance[0])
	}
	for i := range s.State.Ordnance {
		s.State.Ordnance[i].ID = sim.BulletID(i+1) << 32
	}
	s.Hold(6*second, firing)
	assert.Len(t, s.State.Ordnance, sim.MaxMines)
}

func TestABeamStrikesAtOnceOverheatsAndCools(t *testing.T) {
	s := simtest.New(simtest.Plain, "kestrel").Armed("beam")
	tank := s.Enemy("bulwark", 0, 700, sim.NoDriver)
	lit := func() bool {
		_, to, lit := s.Me().Beam(s.Catalogue, 0)
		assert.True(t, !lit || apart(to, s.HullOf(tank)) < 5)
		return lit
	}
	s.Track(1, firing, s.HullOf(tank))
	assert.Positive(t, lost(s, tank))
	s.Track(3*second, firing, s.HullOf(tank))
	assert.True(t, lit())
	assert.False(t, s.State.Unit(tank).Alive())
	for range 2 {
		s.Track(second, firing, s.HullOf(tank))
		assert.False(t, lit())
	}
	s.Track(second*3/2, firing, s.HullOf(tank))
	assert.True(t, lit())
}

// openWell fires a well at the ground 300 m north, and waits until it hovers.
func openWell(t *testing.T, others ...string) (s *simtest.Stage, at fixed.Vec3) {
	t.Helper()
	s = simtest.New(simtest.Plain, "kestrel").Armed(append([]string{"gravity-well"}, others...)...)
	s.Track(1, firing, plainAt(0, 300))
	s.Hold(3*second, simtest.HandsOff)
	require.Len(t, s.All(sim.Opened), 1)
	require.Less(t, apart(s.All(sim.Opened)[0].Position, plainAt(0, 300)), 15.0)
	return s, s.State.Ordnance[0].Position
}

func TestAWellDrawsInEveryClassOfUnitAndCollapsesOnThem(t *testing.T) {
	for _, vehicle := range catalogue.Builtin().Vehicles {
		if vehicle.Plane != nil || vehicle.Ship != nil || vehicle.Emplacement != nil || vehicle.Folded {
			continue
		}
		s, at := openWell(t)
		near, far := s.Enemy(vehicle.Key, 45, 300, sim.NoDriver), s.Enemy(vehicle.Key, 200, 300, sim.NoDriver)
		s.Hold(4*second, simtest.HandsOff)
		assert.Less(t, apart(s.State.Unit(near).Position, at), 25+simtest.Float(vehicle.Radius), vehicle.Key)
		assert.InDelta(t, 200, simtest.Float(s.State.Unit(far).Position.X), 1, vehicle.Key)
		s.Hold(2*second, simtest.HandsOff)
		assert.Empty(t, s.State.Ordnance)
		assert.Len(t, s.All(sim.Detonated), 1)
		assert.Positive(t, s.Dug(plainAt(0, 300)))
	}
}

func TestAWellPullsPlanesAndShipsOffCourse(t *testing.T) {
	for key, north := range map[string]int{"harrow": 200, "marlin": 300, "halberd": 300} {
		s := simtest.New(simtest.Ocean{}, "kestrel").Armed("gravity-well")
		s.Track(1, firing, fixed.Vec3{Z: fixed.Int(-300)})
		s.Hold(3*second, simtest.HandsOff)
		id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Red, X: fixed.Int(70), Z: fixed.Int(-north), Height: fixed.Int(50)})
		s.Hold(second*3/2, simtest.HandsOff)
		assert.Less(t, simtest.Float(s.State.Unit(id).Position.X), 66.0, key)
	}
}

func TestAWellBendsBulletsWithFewRecordsAndTheyStillEnd(t *testing.T) {
	s, at := openWell(t, "cannon")
	s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FireSecondary), at.Add(fixed.Vec3{X: fixed.Int(40), Y: fixed.Int(15)}))
	first, last, records := s.State.Bullets[0], s.State.Bullets[0], 0
	for len(s.State.Bullets) > 0 {
		if b := s.State.Bullets[0]; b != last {
			require.Less(t, apart(b.Origin, last.PositionAt(b.Epoch(), s.Catalogue)), 0.001, "its path is unbroken")
			last, records = b, records+1
		}
		require.LessOrEqual(t, s.State.Tick-first.Launch, s.Catalogue.Weapons[first.Weapon].Lifetime)
		s.Hold(1, simtest.HandsOff)
	}
	assert.Greater(t, simtest.Degrees(first.Velocity.Yaw()-last.Velocity.Yaw()), 15.0)
	assert.InDelta(t, 5, records, 2)
}

func TestABentBulletStrikesWhereItsRecordSays(t *testing.T) {
	s, at := openWell(t, "rockets")
	s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FireSecondary), at.Add(fixed.Vec3{Y: fixed.Int(25)}))
	var last sim.Bullet
	for ; len(s.State.Bullets) > 0; s.Hold(1, simtest.HandsOff) {
		last = s.State.Bullets[0]
	}
	require.Positive(t, last.Bent)
	require.Len(t, s.All(sim.HitGround), 1)
	assert.Less(t, apart(s.All(sim.HitGround)[0].Position, last.PositionAt(s.State.Tick, s.Catalogue)), 6.0)
}

func TestAWellPullsMissilesMinesAndOtherWells(t *testing.T) {
	for key, phase := range map[string]sim.Phase{"missile": sim.Flying, "mine": sim.Landed, "gravity-well": sim.Open} {
		s, at := openWell(t)
		o := sim.Ordnance{ID: 1 << 32, Launch: s.State.Tick, Since: s.State.Tick, Weapon: simtest.Weapon(key), Phase: phase, Position: plainAt(50, 300)}
		if phase == sim.Flying {
			o.Position.Y, o.Velocity = o.Position.Y+fixed.Int(30), fixed.Vec3{Z: fixed.Int(-50)}
		}
		s.State.Ordnance = append(s.State.Ordnance, o)
		s.Hold(second*2/3, simtest.HandsOff)
		assert.Less(t, simtest.Float(s.State.Ordnance[1].Position.X), 47.0, key)
		assert.Equal(t, phase == sim.Open, s.State.Ordnance[0].Position.X > at.X+fixed.One, key)
	}
}

// Overflow panics, so this also shows that no input causes one.
func TestAnyUseOfEveryWeaponKeepsTheStateSound(t *testing.T) {
	game := sim.New(terrain.NewEndless(5), 5)
	simtest.Refit(game, "kestrel", "gravity-well", "seeker", "beam", "flares", "torpedo", "mine")
	simtest.Refit(game, "jackal", "missile", "gravity-well", "howitzer", "mine", "cannon", "seeker")
	for i, key := range []string{"kestrel", "jackal", "tremor", "kestrel", "shrike"} {
		game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Team(i % 2), Z: fixed.Int(40 * i)})
	}
	var start sim.State
	start.CopyFrom(&game.State)
	rapid.Check(t, func(t *rapid.T) {
		game.Restore(&start)
		keys := map[sim.EventKey]bool{}
		for range 2 {
			controls := rapid.SliceOfN(rapid.Make[sim.Control](), 5, 5).Draw(t, "controls")
			for range second {
				for _, event := range game.Step(controls) {
					require.False(t, keys[event.EventKey], "%+v came twice", event.EventKey)
					keys[event.EventKey] = true
				}
			}
		}
	})
}
