package walker_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/walker"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

var jumping = pilot.Input{Up: pilot.FullAxis}

// roughPlaces are the canyons, the snowy peaks, the fjords and a city of the world "frontier", at seed 1.
var roughPlaces = []sim.Place{
	{X: fixed.Int(-18000)}, {X: fixed.Int(-14000), Z: fixed.Int(-8000)}, {X: fixed.Int(14000), Z: fixed.Int(-12000)}, {X: fixed.Int(12000), Z: fixed.Int(22400)},
}

func eachRobot(t *testing.T, test func(t *testing.T, key string)) {
	for _, key := range []string{"colossus", "seraph"} {
		t.Run(key, func(t *testing.T) { test(t, key) })
	}
}

func poseOf(s *simtest.Stage, u *sim.Unit) (pose walker.Pose) {
	u.Robot.Pose(&pose, &u.Body, s.Vehicle(u))
	return pose
}

func groundSpeed(s *simtest.Stage) float64 { return simtest.Float(s.Me().Velocity.Flat().Length()) }

func turned(in pilot.Input, degrees int) pilot.Input {
	return in.Aimed(fixed.Radians(fixed.Int(degrees)), 0)
}

func TestItWalksAndRunsAtItsStatedSpeeds(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := simtest.New(simtest.Plain, key)
		vehicle := s.Vehicle(s.Me())
		for in, speed := range map[pilot.Input]fixed.Num{simtest.Forward: vehicle.Robot.WalkSpeed, simtest.Boosted: vehicle.TopSpeed} {
			s.Hold(2*simtest.Second, in)
			from := s.North()
			s.Hold(5*simtest.Second, in)
			assert.InEpsilon(t, simtest.Float(speed), (s.North()-from)/5, 0.03)
		}
		s.Hold(4*simtest.Second, simtest.HandsOff)
		steps := len(s.All(sim.Stepped))
		assert.Greater(t, steps, 15)
		s.Hold(2*simtest.Second, simtest.HandsOff)
		assert.Len(t, s.All(sim.Stepped), steps, "it comes to rest")
	})
}

func TestAssistedKeysMoveItRelativeToTheAim(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		for in, want := range map[pilot.Input]struct{ course, legs float64 }{simtest.Forward: {60, 60}, simtest.Strafing: {150, 150}, simtest.Backward: {-120, 60}} {
			s := simtest.New(simtest.Plain, key)
			s.Hold(3*simtest.Second, turned(in, 60))
			assert.InDelta(t, want.course, simtest.Degrees(s.Me().Velocity.Yaw()), 1)
			assert.InDelta(t, want.legs, simtest.Degrees(s.Me().Attitude.Yaw()), 2)
			assert.InDelta(t, 60, simtest.Degrees(s.Me().Robot.Facing), 0.1)
		}
	})
}

func TestFullControlsTurnTheLegsAndLeaveTheTorsoFree(t *testing.T) {
	s := simtest.New(simtest.Plain, "colossus")
	s.Hold(2*simtest.Second, turned(simtest.Pressing(simtest.Forward, pilot.Manual), 170))
	assert.InDelta(t, 0, simtest.Degrees(s.Me().Velocity.Yaw()), 0.1)
	assert.InDelta(t, 170, simtest.Degrees(s.Me().Robot.Facing), 0.1)
	s.Hold(simtest.Second, simtest.Pressing(simtest.Strafing, pilot.Manual))
	assert.InDelta(t, 100, simtest.Degrees(s.Me().Attitude.Yaw()), 12)
	assert.Less(t, groundSpeed(s), 0.1)
}

func TestTheGunsSettleOnAnyAimWithinHalfASecond(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s, in := simtest.New(simtest.Plain, key), simtest.Boosted.Aimed(fixed.Pi*99/100, fixed.Pi/6)
		s.Hold(simtest.Second, simtest.Boosted)
		s.Hold(simtest.Second/2, in)
		barrel := poseOf(s, s.Me())[catalogue.RightForearm].Back
		assert.Less(t, math.Acos(-simtest.Float(barrel.Dot(in.Direction())))*180/math.Pi, 1.0)
	})
}

func TestHoldingForwardAcrossRidgesNeverHurts(t *testing.T) {
	source, err := terrain.Open("frontier", 1)
	require.NoError(t, err)
	eachRobot(t, func(t *testing.T, key string) {
		for bearing, start := range roughPlaces {
			s := simtest.Placed(source, sim.Placement{Vehicle: simtest.Vehicle(key), X: start.X, Z: start.Z})
			from := s.Me().Position
			s.Hold(120*simtest.Second, turned(simtest.Boosted, 110*bearing))
			assert.True(t, s.Unhurt())
			if bearing > 0 { // the first ends at a canyon's wall
				assert.Greater(t, simtest.Float(s.Me().Position.Sub(from).Length()), 90*simtest.Float(s.Vehicle(s.Me()).TopSpeed))
			}
		}
	})
}

func TestAssistedItRefusesACliffThatFullControlsFallFrom(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := simtest.New(simtest.Wall(100, 5000, -70), key)
		s.Hold(15*simtest.Second, simtest.Boosted)
		assert.InDelta(t, 95, s.North(), 5)
		assert.True(t, s.Unhurt())
		s.Hold(8*simtest.Second, simtest.Pressing(simtest.Boosted, pilot.Manual))
		assert.InDelta(t, -70, s.Altitude(), 1)
		assert.Positive(t, s.Me().Shield.Spent+int32(s.Vehicle(s.Me()).Health)-s.Me().Health)

		s = simtest.New(simtest.Wall(100, 5000, -8), key)
		s.Hold(15*simtest.Second, simtest.Boosted)
		assert.Greater(t, s.North(), 200.0, "a short drop is taken")
		assert.True(t, s.Unhurt())
	})
}

func TestACliffStopsItAndAJumpGetsUpIt(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := simtest.New(simtest.Wall(60, 5000, 30), key)
		s.Hold(10*simtest.Second, simtest.Boosted)
		assert.InDelta(t, 55, s.North(), 5)
		assert.InDelta(t, 0, s.Altitude(), 1)
		s.Hold(2*simtest.Second, pilot.Input{Forward: pilot.FullAxis, Up: pilot.FullAxis})
		s.Hold(6*simtest.Second, simtest.Forward)
		assert.InDelta(t, 30, s.Altitude(), 1.5)
		assert.True(t, s.Unhurt())
	})
}

func TestAJumpBurnsFuelAndLandsUnhurtWithAThud(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := simtest.New(simtest.Plain, key)
		s.Hold(1, jumping)
		_, tapped := s.Altitudes(4*simtest.Second, simtest.HandsOff)
		assert.Greater(t, tapped, 8.0)
		_, held := s.Altitudes(3*simtest.Second, jumping)
		assert.Greater(t, held, 3*tapped)
		assert.Zero(t, s.Me().Robot.Fuel())
		s.Hold(12*simtest.Second, simtest.HandsOff)
		assert.Len(t, s.All(sim.Thudded), 2)
		assert.Zero(t, s.Me().Shield, "its knees take it")
		assert.True(t, s.Unhurt())
		assert.Equal(t, fixed.One, s.Me().Robot.Fuel())
	})
}

func TestItWadesARiverAndStopsAtTheDeeps(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := simtest.New(worldtest.Plot{Shape: worldtest.Channel(40, 160, world.Metre, 10*world.Metre)}, key)
		least, _ := s.Altitudes(20*simtest.Second, simtest.Boosted)
		assert.InDelta(t, -11.5, least, 1)
		assert.Greater(t, s.North(), 200.0)
		s = simtest.New(worldtest.Plot{Shape: worldtest.Channel(40, 400, world.Metre, 30*world.Metre)}, key)
		s.Hold(20*simtest.Second, simtest.Boosted)
		assert.Less(t, s.North(), 90.0)
	})
}

func TestItFlattensTreesAndHousesAndIsStoppedByATower(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		house := worldtest.Build(structure.House, worldtest.At(0, 0, 100), 9, 8, 12)
		bunker := worldtest.Build(structure.Bunker, worldtest.At(0, 0, 150), 20, 4, 36)
		tower := worldtest.Build(structure.Tower, worldtest.At(0, 0, 220), 30, 80, 30)
		s := simtest.New(worldtest.Plot{Shape: worldtest.Wood(20, 70), Built: []structure.Structure{house, bunker, tower}}, key)
		_, most := s.Altitudes(20*simtest.Second, simtest.Boosted)
		assert.Greater(t, len(s.All(sim.Felled)), 5)
		assert.True(t, s.Fallen(house))
		assert.False(t, s.Fallen(bunker) || s.Fallen(tower))
		assert.InDelta(t, 3, most, 2, "it walks over the bunker")
		assert.InDelta(t, 200, s.North(), 3)
		assert.True(t, s.Unhurt())
	})
}

func TestALandingCrushesEnemiesBesideIt(t *testing.T) {
	s := simtest.New(simtest.Plain, "colossus")
	tank := s.Enemy("bulwark", 9, 0, sim.NoDriver)
	s.Hold(1, jumping)
	s.Hold(4*simtest.Second, simtest.HandsOff)
	assert.Less(t, s.State.Unit(tank).Health, int32(s.Vehicle(s.State.Unit(tank)).Health)/2)
}

func TestAFootStepsAgainWhenTheGroundIsDugFromUnderIt(t *testing.T) {
	s := simtest.New(simtest.Plain, "colossus")
	at := s.Me().Robot.Feet[0].At
	s.Land.Dig(world.Crater{X: at.X, Z: at.Z, Radius: fixed.Int(5), Depth: fixed.Int(2)})
	s.Hold(4*simtest.Second, simtest.HandsOff)
	foot := s.Me().Robot.Feet[0]
	assert.True(t, foot.Planted())
	assert.InDelta(t, simtest.Float(s.Land.Height(foot.At.X, foot.At.Z)), simtest.Float(foot.At.Y), 0.01)
	assert.Less(t, simtest.Float(foot.At.Y), simtest.PlainHeight-0.5)
}

func TestAShoveStaggersItAndItRecovers(t *testing.T) {
	s := simtest.New(simtest.Plain, "colossus")
	s.Me().Velocity, s.Me().Spin = fixed.Vec3{X: fixed.Int(15)}, fixed.Vec3{Z: -2 * fixed.One}
	s.Hold(simtest.Second/5, simtest.HandsOff)
	assert.Greater(t, simtest.Degrees(s.Me().Attitude.Roll()), 2.0)
	s.Hold(4*simtest.Second, simtest.HandsOff)
	assert.Greater(t, simtest.Float(s.Me().Position.X), 5.0)
	assert.InDelta(t, 0, simtest.Degrees(s.Me().Attitude.Roll()), 0.5)
	assert.InDelta(t, 0, s.Altitude(), 0.2)
}

func TestTheDeadTopple(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := simtest.New(simtest.Plain, key)
		s.Me().Health, s.Me().Faults = 0, motion.Wrecked
		s.Hold(4*simtest.Second, simtest.HandsOff)
		assert.InDelta(t, simtest.PlainHeight+2.5, simtest.Float(poseOf(s, s.Me())[catalogue.Head].At.Y), 2.5)
		assert.Len(t, s.All(sim.Thudded), 1)
		lying := s.Me().Body
		s.Hold(simtest.Second, simtest.HandsOff)
		assert.Equal(t, lying, s.Me().Body)
	})
}

func TestTheComputerWalksItRoundATower(t *testing.T) {
	eachRobot(t, func(t *testing.T, key string) {
		s := &simtest.Stage{Game: tactics.NewGame(simtest.Town(worldtest.Build(structure.Tower, worldtest.At(0, 0, 100), 40, 80, 30)), sim.Setup{Seed: 1})}
		id, farthest := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), Orders: sim.Advance, Reach: fixed.Int(300)}), 0.0
		for range 30 * simtest.Second {
			s.Step(nil)
			farthest = max(farthest, -simtest.Float(s.State.Unit(id).Position.Z))
		}
		assert.Greater(t, farthest, 250.0)
	})
}

// However it is driven, struck and maimed, nothing overflows, it stays out of the ground, and a planted foot is where
// the pose has it.
func TestAnyInputKeepsItOnItsFeet(t *testing.T) {
	source, err := terrain.Open("frontier", 1)
	require.NoError(t, err)
	game := tactics.NewGame(source, sim.Setup{Seed: 1})
	var empty sim.State
	empty.CopyFrom(&game.State)
	rapid.Check(t, func(t *rapid.T) {
		game.Restore(&empty)
		s, start, aside := &simtest.Stage{Game: game}, rapid.SampledFrom(roughPlaces).Draw(t, "place"), rapid.IntRange(-500, 500)
		s.AddPlayer(sim.Placement{
			Vehicle: simtest.Vehicle(rapid.SampledFrom([]string{"colossus", "seraph"}).Draw(t, "robot")),
			X:       start.X + fixed.Int(aside.Draw(t, "x")), Z: start.Z + fixed.Int(aside.Draw(t, "z")),
		})
		require.False(t, s.Walled(s.Me()))
		for range 8 {
			in := rapid.Make[pilot.Input]().Draw(t, "input")
			in.Buttons &= pilot.Boost | pilot.Act | pilot.Manual
			if u, mishap := s.Me(), rapid.IntRange(0, 20).Draw(t, "mishap"); mishap > 17 {
				u.Velocity.Y, u.Velocity.X, u.Spin.X = fixed.Int(30), fixed.Int(200), fixed.Int(50)
			} else if robot := s.Vehicle(u).Robot; mishap > 15 && robot != nil {
				u.Robot.Hurt(robot, catalogue.LeftLeg+catalogue.Limb(mishap-16), math.MaxInt32)
			}
			for range 45 {
				s.Hold(1, in)
				checkFooting(t, s)
			}
		}
	})
}

func checkFooting(t require.TestingT, s *simtest.Stage) {
	u := s.Me()
	robot := s.Vehicle(u).Robot
	if robot == nil {
		return
	}
	if bed := s.Land.Height(u.Position.X, u.Position.Z) - s.Land.Depth(u.Position.X, u.Position.Z); u.Position.Y < bed-fixed.One { // a tank that has just begun to unfold may be on its bump stops
		require.Fail(t, fmt.Sprint("its hips are buried by ", simtest.Float(bed-u.Position.Y)))
	}
	pose := poseOf(s, u)
	for side, foot := range u.Robot.Feet {
		bone := catalogue.LeftFoot + catalogue.Bone(side)
		if sole := pose[bone].ToWorld(motion.Up(-robot.Skeleton.Ankle())); foot.Planted() && !u.Robot.Lost.Has(bone.Limb()) && sole.Sub(foot.At).Length() > fixed.One/50 {
			require.Fail(t, fmt.Sprint("a planted sole is astray by ", simtest.Float(sole.Sub(foot.At).Length())))
		}
	}
}
