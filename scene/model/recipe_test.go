package model

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// trial is a model built for one test.
type trial struct {
	*Model
	library *Library
	pose    Pose
}

func trialOf(r recipe) *trial {
	l := libraryOf([]design{{"trial", func() recipe { return r }, small}})
	return &trial{l.models["trial"], l, Pose{Rotation: mgl32.QuatIdent()}}
}

func (m *trial) holds(level int, point vec) bool {
	for _, b := range m.library.Placed(nil, m.PlaceAt(nil, &m.pose, level)...) {
		if b.Outside(point) < 0 {
			return true
		}
	}
	return false
}

var trialTrunk = box(steel, vec{}, vec{2, 2, 2})

// trialArm reaches from x = 1 to 5, with an elbow at 3.
func trialArm() recipe {
	fore := moving(vec{3, 0, 0}, beam(iron, 0.5, vec{3, 0, 0}, vec{5, 0, 0}), turns(Limb+3, axisZ)).named("forearm", 0)
	return moving(vec{1, 0, 0}, beam(iron, 0.5, vec{1, 0, 0}, vec{3, 0, 0}), swivels(Limb)).named("arm", 2).carrying(fore)
}

func TestALimbSwivelsBendsAndIsLostAtEveryLevelThatHasParts(t *testing.T) {
	for level := range Levels - 1 {
		m := trialOf(body(trialTrunk).carrying(trialArm()))
		m.pose.Joints.SetBall(Limb, mgl32.QuatRotate(math.Pi/2, axisY).Scale(-1))
		m.pose.Joints[Limb+3] = math.Pi / 2
		assert.True(t, m.holds(level, vec{1, 1.8, -2}))
		assert.False(t, m.holds(level, vec{4, 0, 0}))
		m.pose.Lost = 1
		assert.True(t, m.holds(level, vec{1, 1.8, -2}), "another limb is lost")
		m.pose.Lost = 2
		assert.Len(t, m.PlaceAt(nil, &m.pose, level), 1)
	}
}

func TestANamedPartIsFoundAndPlacedAlone(t *testing.T) {
	m := trialOf(body(trialTrunk).carrying(trialArm()))
	arm, _ := m.Part("arm")
	forearm, _ := m.Part("forearm")
	m.pose.Joints.SetBall(Limb, mgl32.QuatRotate(math.Pi/2, axisZ))
	elbow, _ := forearm.Locate(&m.pose)
	assert.InDelta(t, 0, elbow.Sub(vec{1, 2, 0}).Len(), 1e-5)

	m.pose.Position, m.pose.Lost = vec{0, 0, -5000}, 2
	for _, m.pose.FocalPx = range []float32{0, 1000} {
		fallen := arm.Place(nil, m.pose)
		require.Len(t, fallen, 2)
		assert.Equal(t, [2]vec{{0, 0, -5000}, {1, 0, 0}}, [2]vec{fallen[0].Position, fallen[0].Rest})
		assert.Equal(t, [2]vec{{2, 0, -5000}, {3, 0, 0}}, [2]vec{fallen[1].Position, fallen[1].Rest})
	}
	_, ok := m.Part("tail")
	assert.False(t, ok)
}

func TestAMirroredPartMovesAsItsImage(t *testing.T) {
	flap := moving(vec{1, 0, 0}, beam(iron, 0.3, vec{1, 0, 0}, vec{3, 0, 0}), slides(Flaps, axisX), turns(Flaps, axisZ).degrees(90))
	m := trialOf(body(trialTrunk).carrying(flap.paired()))
	m.pose.Joints[Flaps] = 1
	assert.True(t, m.holds(0, vec{2, 1.8, 0}) && m.holds(0, vec{-2, 1.8, 0}))
}

func TestAPartThatIsNotDrawnAtRestIsMergedWhereItRests(t *testing.T) {
	ramp := moving(vec{1, 0, 0}, beam(iron, 1, vec{1, 0, 0}, vec{5, 0, 0}), turns(Gear, axisZ).from(1).degrees(-90))
	m := trialOf(body(trialTrunk).carrying(ramp))
	for level := range Levels {
		m.pose.Joints[Gear] = 0
		assert.True(t, m.holds(level, vec{1, 3.5, 0}), "level %d", level)
		m.pose.Joints[Gear] = 1
		assert.Equal(t, level < Levels-1, m.holds(level, vec{4.5, 0, 0}), "level %d", level)
	}
}

func TestAFlameGrowsWithTheThrottle(t *testing.T) {
	m := trialOf(body(trialTrunk).carrying(afterburner(0.5, 4).moved(axisZ)))
	for level := range Levels - 1 {
		m.pose.Joints[Throttle] = 0
		assert.Len(t, m.PlaceAt(nil, &m.pose, level), 1)
		m.pose.Joints[Throttle] = 0.5
		assert.True(t, m.holds(level, vec{0, 0, 1.8}) && !m.holds(level, vec{0, 0, 3.2}), "level %d", level)
		m.pose.Joints[Throttle] = 1
		assert.True(t, m.holds(level, vec{0, 0, 3.2}), "level %d", level)
	}
}

func TestStoresGoOneByOne(t *testing.T) {
	m := trialOf(body(trialTrunk).carrying(stores(1, missile(2), vec{2, 0, 0}, vec{-2, 0, 0}, vec{3, 0, 0})))
	for fired := range 4 {
		m.pose.Joints[Spent+1] = 1 - float32(3-fired)/3
		assert.Len(t, m.Place(nil, m.pose), 4-fired)
	}
}

func TestARotorsStreaksTrailItsBlades(t *testing.T) {
	for _, way := range []float32{1, -1} {
		m := trialOf(rotor{blades: 2, radiusM: 5, chordM: 0.5, gearing: way}.lifting())
		sin, cos := sinCos(0.65) // a third of the way along the outer streak, behind the blade on +X
		behind := vec{cos, 0, way * sin}.Mul(0.97 * 5)
		assert.False(t, m.holds(0, behind))
		m.pose.Joints[RotorBlur] = 1
		assert.True(t, m.holds(0, behind))
		m.pose.Joints[Rotor] = 0.3
		sin, cos = sinCos(0.3)
		assert.True(t, m.holds(0, vec{cos, 0, -way * sin}.Mul(3)))
	}
}
