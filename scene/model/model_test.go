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

func drawPose(t *rapid.T) model.Pose {
	angle, metres := rapid.Float32Range(-math.Pi, math.Pi), rapid.Float32Range(-100, 100)
	return model.Pose{
		Position:     vec{metres.Draw(t, "x"), metres.Draw(t, "y"), metres.Draw(t, "z")},
		Rotation:     mgl32.AnglesToQuat(angle.Draw(t, "heading"), angle.Draw(t, "pitch"), angle.Draw(t, "roll"), mgl32.YXZ),
		RotorRad:     angle.Draw(t, "rotor"),
		TurretYawRad: angle.Draw(t, "turret"),
		GunPitchRad:  angle.Draw(t, "gun") / 2,
		Char:         rapid.Float32Range(0, 1).Draw(t, "char"),
	}
}

func sinCos(rad float32) (sin, cos float32) {
	s, c := math.Sincos(float64(rad))
	return float32(s), float32(c)
}

func TestMuzzleLandsWhereYawAndPitchSay(t *testing.T) {
	guns := map[string]struct {
		turret           vec // on the yaw axis, level with the gun
		forwardM, barrel float32
	}{
		"tank":       {vec{0, 2.1, 0}, 1.3, 4.6},
		"helicopter": {vec{0, -1.25, -4.2}, 0, 1.6},
	}
	for key, gun := range guns {
		t.Run(key, rapid.MakeCheck(func(t *rapid.T) {
			pose := drawPose(t)
			sinYaw, cosYaw := sinCos(pose.TurretYawRad)
			sinPitch, cosPitch := sinCos(pose.GunPitchRad)
			ahead := vec{sinYaw, 0, -cosYaw}
			aim := ahead.Mul(cosPitch).Add(vec{0, sinPitch, 0})
			alongBarrel := func(metres float32) vec {
				return pose.Position.Add(pose.Rotation.Rotate(gun.turret.Add(ahead.Mul(gun.forwardM)).Add(aim.Mul(metres))))
			}
			parts := place(t, key, pose)
			barrel := drawn(parts[len(parts)-1])
			assert.True(t, insideAny(barrel, alongBarrel(gun.barrel-0.02)), "the barrel misses the muzzle")
			assert.False(t, insideAny(barrel, alongBarrel(gun.barrel+0.02)), "the barrel passes the muzzle")
		}))
	}
}

func TestEachJointMovesOnlyItsOwnParts(t *testing.T) {
	rotor, yaw, pitch := atRest, atRest, atRest
	rotor.RotorRad, yaw.TurretYawRad, pitch.GunPitchRad = 0.4, 0.4, 0.4
	for _, c := range []struct {
		key   string
		pose  model.Pose
		moved []int
	}{
		{"helicopter", rotor, []int{1, 2}}, {"helicopter", yaw, []int{3, 4}}, {"helicopter", pitch, []int{4}},
		{"tank", rotor, nil}, {"tank", yaw, []int{1, 2}}, {"tank", pitch, []int{2}},
	} {
		var moved []int
		rest := place(t, c.key, atRest)
		for i, p := range place(t, c.key, c.pose) {
			if p != rest[i] {
				moved = append(moved, i)
			}
		}
		assert.Equal(t, c.moved, moved, "%s in %+v", c.key, c.pose)
	}
}

func TestRotorsTurnAboutTheirShafts(t *testing.T) {
	pose := atRest
	pose.RotorRad = math.Pi / 2
	parts := place(t, "helicopter", pose)
	assertNear(t, vec{0, 2.1, 0}, parts[1].Position, 1e-5)
	assertNear(t, vec{0, 0, -1}, parts[1].Rotation.Rotate(vec{1, 0, 0}), 1e-5)
	assertNear(t, vec{1, 0, 0}, parts[2].Rotation.Rotate(vec{1, 0, 0}), 1e-5)
}

func TestRotorAngleMayWrap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pose := drawPose(t)
		before := place(t, "helicopter", pose)
		pose.RotorRad += 2 * math.Pi
		for i, after := range place(t, "helicopter", pose) {
			assertNear(t, before[i].Rotation.Rotate(vec{1, 2, 3}), after.Rotation.Rotate(vec{1, 2, 3}), 1e-3)
		}
	})
}

func TestEveryPartRidesWithTheBodyAndCharsWithIt(t *testing.T) {
	for key := range specs {
		t.Run(key, rapid.MakeCheck(func(t *rapid.T) {
			pose := drawPose(t)
			local := pose
			local.Position, local.Rotation = vec{}, mgl32.QuatIdent()
			inBody := place(t, key, local)
			for i, p := range place(t, key, pose) {
				assertNear(t, pose.Position.Add(pose.Rotation.Rotate(inBody[i].Position)), p.Position, 1e-3)
				assertNear(t, pose.Rotation.Rotate(inBody[i].Rotation.Rotate(vec{1, 2, 3})), p.Rotation.Rotate(vec{1, 2, 3}), 1e-3)
				assert.InDelta(t, pose.Char, p.Char, 0)
			}
		}))
	}
}

func TestPlaceAppendsWithoutAllocating(t *testing.T) {
	helicopter, ok := library.Model("helicopter")
	require.True(t, ok)
	earlier := append(make([]scene.Placement, 0, 6), scene.Placement{Char: 0.5})
	var all []scene.Placement
	assert.Zero(t, testing.AllocsPerRun(10, func() { all = helicopter.Place(earlier, atRest) }))
	assert.Equal(t, append([]scene.Placement{{Char: 0.5}}, helicopter.Place(nil, atRest)...), all)
}
