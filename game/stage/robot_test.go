package stage

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion/walker"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

// robotShow is a robot at the origin, on a stage with no renderer.
type robotShow struct {
	*Stage
	game    *simtest.Stage
	picture scene.Frame
}

func newRobotShow(t *testing.T, source world.Source, key string) *robotShow {
	t.Helper()
	game := simtest.New(source, key)
	set, err := New(game.Game, 0, model.NewLibrary())
	require.NoError(t, err)
	return &robotShow{set, game, scene.NewFrame()}
}

func (s *robotShow) tick(in pilot.Input) {
	s.Snapshot.Record(s.game.Game, netplay.News{Events: s.game.Step([]sim.Control{{Input: in}})})
}

// posed begins a frame, and gives the robot's pose in it.
func (s *robotShow) posed(share float64) (*sim.Unit, model.Pose) {
	s.Begin(&s.picture, share)
	s.picture.Camera = s.Chase(0, 0)
	u := &s.Snapshot.Now.Units[0]
	return u, s.pose(s.before(u), u)
}

// drawn is where a point of a bone's part is in the world.
func (s *robotShow) drawn(u *sim.Unit, pose *model.Pose, bone catalogue.Bone, point fixed.Vec3) mgl64.Vec3 {
	part, _ := s.models.vehicles[u.Vehicle].Part(model.BoneNames[bone])
	joint, turn := part.Locate(pose)
	return s.picture.Camera.Position.Add(scene.Widen(joint.Add(turn.Rotate(narrow(point)))))
}

// hillside rises to the north without end.
func hillside(degrees float64) worldtest.Plot {
	return worldtest.Plot{Shape: func(s *world.Sample, _, north int) {
		s.Ground += world.Height((300 + float64(north)*math.Tan(mgl64.DegToRad(degrees))) * float64(world.Metre))
	}}
}

func TestAPlantedFootIsDrawnStillAndFlatOnTheSlope(t *testing.T) {
	var worstGapM, worstSlipM float64
	for _, key := range []string{"colossus", "seraph"} {
		for _, degrees := range []float64{0, 20, 35} {
			s, checked := newRobotShow(t, hillside(degrees), key), 0
			sole := s.game.Vehicle(s.game.Me()).Robot.Skeleton.Foot.Box
			var first [2][4]mgl64.Vec3
			for tick := range 16 * simtest.Second {
				// It walks, and then runs, uphill, across and down.
				in := pilot.Input{Forward: pilot.FullAxis, Buttons: pilot.Boost * pilot.Buttons(tick/(8*simtest.Second))}
				s.tick(in.Aimed(fixed.Radians(fixed.Int(tick/(2*simtest.Second)*85)), 0))
				u, pose := s.posed(0.37)
				for side := range first {
					if !u.Robot.Feet[side].Planted() || !s.before(u).Robot.Feet[side].Planted() {
						first[side] = [4]mgl64.Vec3{}
						continue
					}
					checked++
					for n, corner := range [...]fixed.Vec3{{X: sole.Min.X, Z: sole.Min.Z}, {X: sole.Max.X, Z: sole.Min.Z}, {X: sole.Min.X, Z: sole.Max.Z}, {X: sole.Max.X, Z: sole.Max.Z}} {
						corner.Y = sole.Min.Y
						at := s.drawn(u, &pose, catalogue.LeftFoot+catalogue.Bone(side), corner)
						if first[side][n] == (mgl64.Vec3{}) {
							first[side][n] = at
						}
						worstSlipM = max(worstSlipM, at.Sub(first[side][n]).Len())
						worstGapM = max(worstGapM, math.Abs(at.Y()-Float(s.game.Land.Height(Fixed(at.X()), Fixed(at.Z())))))
					}
				}
			}
			assert.Greater(t, checked, 6*simtest.Second, "%s on %v degrees", key, degrees)
		}
	}
	t.Logf("the worst gap is %.4f m, and the worst slip %.4f m", worstGapM, worstSlipM)
	assert.Less(t, worstGapM, 0.03)
	assert.Less(t, worstSlipM, 0.01)
}

func TestARobotsPartsAreDrawnWhereItsBonesAndMuzzlesAre(t *testing.T) {
	for _, key := range []string{"colossus", "seraph"} {
		s, in := newRobotShow(t, worldtest.Plot{}, key), simtest.Strafing.Aimed(fixed.One, fixed.Half)
		for range 100 {
			s.tick(in)
		}
		u, pose := s.posed(1)
		robot := s.game.Vehicle(u)
		var bones walker.Pose
		u.Robot.Pose(&bones, &u.Body, robot)
		for bone := range catalogue.BoneCount {
			corner := robot.Robot.Skeleton.Bones[bone].Box.Min
			assert.Less(t, s.drawn(u, &pose, bone, corner).Sub(Vector(bones[bone].ToWorld(corner))).Len(), 0.02, "%s's %s", key, model.BoneNames[bone])
		}
		for range 4 * simtest.Second {
			s.tick(simtest.Pressing(in, pilot.Act))
		}
		u, pose = s.posed(1)
		require.True(t, s.game.Vehicle(u).Folded)
		for slot, mount := range robot.Mounts[:2] {
			muzzle, _ := u.Muzzle(s.game.Vehicle(u), slot)
			assert.Less(t, s.drawn(u, &pose, mount.Limb.Holder(), mount.Muzzles[0]).Sub(Vector(muzzle)).Len(), 0.1, "%s folded", key)
		}
	}
}

func TestNoPartJumpsAsARobotFoldsAndUnfolds(t *testing.T) {
	for _, key := range []string{"colossus", "seraph"} {
		s := newRobotShow(t, worldtest.Plot{}, key)
		var last [catalogue.BoneCount]mgl64.Vec3
		for tick := range 8 * simtest.Second {
			s.tick(simtest.Pressing(simtest.Forward, pilot.Act*pilot.Buttons(tick/(2*simtest.Second)%2)))
			u, pose := s.posed(1)
			for bone := range catalogue.BoneCount {
				at := s.drawn(u, &pose, bone, fixed.Vec3{}).Sub(s.Position(u))
				require.True(t, tick == 0 || at.Sub(last[bone]).Len() < 0.9, "%s's %s at tick %d", key, model.BoneNames[bone], tick)
				last[bone] = at
			}
		}
	}
}

func TestALimbThatIsShotOffFallsAndLiesOnTheGround(t *testing.T) {
	s := newRobotShow(t, worldtest.Plot{}, "colossus")
	s.tick(simtest.HandsOff)
	u, pose := s.posed(1)
	whole := len(s.models.vehicles[u.Vehicle].Place(nil, pose))
	s.game.Me().Robot.Hurt(s.game.Vehicle(u).Robot, catalogue.LeftArm, math.MaxInt32)
	s.tick(simtest.HandsOff)
	s.posed(1)
	s.sever(&sim.Event{EventKey: sim.EventKey{Kind: sim.Severed, Ordinal: uint32(catalogue.LeftArm)}, Victim: u.ID, Tick: s.Snapshot.Now.Tick})
	sparks := false
	for range 4 * simtest.Second {
		s.tick(simtest.HandsOff)
		s.posed(1)
		s.addUnits()
		sparks = sparks || slices.ContainsFunc(s.picture.Emitters, func(e scene.Emitter) bool { return e.Kind == scene.Spark })
	}
	assert.True(t, sparks)
	u, pose = s.posed(1)
	s.focalPx = 0
	s.addFallenLimbs()
	require.NotEmpty(t, s.picture.Placements)
	assert.Len(t, s.models.vehicles[u.Vehicle].Place(s.picture.Placements, pose), whole, "what the robot lacks lies there")
	for _, p := range s.picture.Placements {
		assert.InDelta(t, worldtest.Level+1, float64(p.Position.Y())+s.picture.Camera.Position.Y(), 1)
		assert.Less(t, p.Position.Sub(pose.Position).Dot(mgl32.Vec3{1, 0, 0}), float32(-8))
	}
}
