package model_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
)

func drawPose(t *rapid.T) *model.Pose {
	angle, metres := rapid.Float32Range(-math.Pi, math.Pi), rapid.Float32Range(-100, 100)
	pose := &model.Pose{
		Position: vec{metres.Draw(t, "x"), metres.Draw(t, "y"), metres.Draw(t, "z")},
		Rotation: mgl32.AnglesToQuat(angle.Draw(t, "heading"), angle.Draw(t, "pitch"), angle.Draw(t, "roll"), mgl32.YXZ),
		Char:     rapid.Float32Range(0, 1).Draw(t, "char"), Side: scene.Side(rapid.IntRange(0, 1).Draw(t, "side")),
	}
	spread := angle.Draw(t, "joints")
	for c := range pose.Joints {
		pose.Joints[c] = 0.55 * float32(math.Sin(float64(spread)*float64(c+1)))
	}
	return pose
}

func assertAlike(t require.TestingT, want, got []scene.Placement) {
	require.Len(t, got, len(want))
	for i := range want {
		probe := func(p scene.Placement) vec { return p.Position.Add(p.Rotation.Rotate(vec{1, 2, 3})) }
		require.Less(t, probe(want[i]).Sub(probe(got[i])).Len(), float32(0.01), "part %d", i)
		require.Equal(t, want[i].Boxes, got[i].Boxes)
	}
}

func TestEveryPartRidesWithTheBodyAndWearsItsState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, pose := find(t, rapid.SampledFrom(model.Keys()).Draw(t, "key")), drawPose(t)
		level, local := rapid.IntRange(0, model.Levels-1).Draw(t, "level"), *pose
		local.Position, local.Rotation = vec{}, mgl32.QuatIdent()
		want, got := m.PlaceAt(nil, &local, level), m.PlaceAt(nil, pose, level)
		for i, p := range want {
			want[i].Position, want[i].Rotation = pose.Position.Add(pose.Rotation.Rotate(p.Position)), pose.Rotation.Mul(p.Rotation)
			require.True(t, got[i].Char == pose.Char && got[i].Side == pose.Side)
		}
		assertAlike(t, want, got)
	})
}

func TestChannelsThatRunOnMayWrap(t *testing.T) {
	eachModel(t, func(t *testing.T, m *model.Model) {
		pose := atWork()
		before := m.PlaceAt(nil, pose, 0)
		pose.Joints[model.Rotor], pose.Joints[model.Radar] = 2*math.Pi, 4*math.Pi
		pose.Joints[model.TravelLeft], pose.Joints[model.TravelRight] = model.TravelWrapM, -model.TravelWrapM
		assertAlike(t, before, m.PlaceAt(nil, pose, 0))
	})
}

// moved gives the middle of each box that a channel moves, at rest, and how far it goes.
func moved(m *model.Model, c model.Channel, value float32) (from, by []vec) {
	pose := atRest()
	rest := drawn(m, pose, 0)
	pose.Joints[c] = value
	for i, b := range drawn(m, pose, 0) {
		if step := b.Middle().Sub(rest[i].Middle()); step.Len() > 1e-4 {
			from, by = append(from, rest[i].Middle()), append(by, step)
		}
	}
	return from, by
}

func TestWhatIsOnTheGroundStaysThereAsAVehicleDrives(t *testing.T) {
	const stepM = 0.1
	for _, key := range []string{"bulwark", "jackal", "tremor"} {
		for c, side := range map[model.Channel]float32{model.TravelLeft: -1, model.TravelRight: 1} {
			from, by := moved(find(t, key), c, stepM)
			grounded := 0
			for i := range from {
				require.Positive(t, side*from[i].X(), "%s moves its other side", key)
				if from[i].Y() < 0.075 {
					grounded++
					assertNear(t, vec{0, 0, stepM}, by[i], 0.03)
				}
			}
			assert.Positive(t, grounded, key)
		}
	}
}

func TestASpringLiftsItsOwnCorner(t *testing.T) {
	corners := map[model.Channel]vec{
		model.SpringFrontLeft: {-1, 0, -1}, model.SpringFrontRight: {1, 0, -1}, model.SpringRearLeft: {-1, 0, 1}, model.SpringRearRight: {1, 0, 1},
	}
	for _, key := range []string{"bulwark", "jackal", "tremor"} {
		for c, corner := range corners {
			from, by := moved(find(t, key), c, 0.1)
			highest := 0
			for i := range from {
				if require.Positive(t, from[i].X()*corner.X()); by[i].Y() > by[highest].Y() {
					highest = i
				}
			}
			assert.Greater(t, from[highest].Z()*corner.Z(), float32(1), key)
			assert.InDelta(t, 0.11, by[highest].Y(), 0.02, key)
		}
	}
}

func TestTheFrontWheelsSteer(t *testing.T) {
	from, by := moved(find(t, "jackal"), model.Steer, 0.3)
	require.NotEmpty(t, from)
	for i := range from {
		require.Negative(t, from[i].Z())
		if from[i].Z() < -2 {
			assert.Positive(t, by[i].X())
		}
	}
}

func TestABarrelRecoilsAlongItself(t *testing.T) {
	_, by := moved(find(t, "bulwark"), model.Recoil, 1)
	require.NotEmpty(t, by)
	for _, step := range by {
		assertNear(t, vec{0, 0, 0.55}, step, 1e-4)
	}
}

func TestPlaceAppendsWithoutAllocating(t *testing.T) {
	eachModel(t, func(t *testing.T, m *model.Model) {
		earlier, pose := append(make([]scene.Placement, 0, 256), scene.Placement{Char: 0.5}), *atWork()
		var all []scene.Placement
		assert.Zero(t, testing.AllocsPerRun(2, func() { all = m.Place(earlier, pose) }))
		assert.Equal(t, append([]scene.Placement{{Char: 0.5}}, m.Place(nil, pose)...), all)
	})
}
