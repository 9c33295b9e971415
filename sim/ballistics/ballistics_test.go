package ballistics_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
)

func float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

func vector(t *rapid.T, name string, limit int) fixed.Vec3 {
	axis := func() fixed.Num { return fixed.Int(rapid.IntRange(-limit, limit).Draw(t, name)) }
	return fixed.Vec3{X: axis(), Y: axis(), Z: axis()}
}

func TestFlightIsWithinAMillimetreOfTheFormula(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		drag := fixed.Ratio(rapid.IntRange(2, 200).Draw(t, "drag"), 100)
		age := fixed.Ratio(rapid.IntRange(0, 3600).Draw(t, "ticks"), 60)
		origin, launch := vector(t, "origin", 1e6), vector(t, "velocity", 1000)
		moment := ballistics.At(drag, age)
		position, velocity := moment.Position(origin, launch), moment.Velocity(launch)

		k, seconds := float(drag), float(age)
		terminal, decay := -9.81/k, math.Exp(-k*seconds)
		coast := (1 - decay) / k
		require.InDelta(t, float(origin.X)+float(launch.X)*coast, float(position.X), 1e-3)
		require.InDelta(t, float(origin.Z)+float(launch.Z)*coast, float(position.Z), 1e-3)
		require.InDelta(t, float(origin.Y)+(float(launch.Y)-terminal)*coast+terminal*seconds, float(position.Y), 1e-3)
		require.InDelta(t, (float(launch.Y)-terminal)*decay+terminal, float(velocity.Y), 1e-3)
	})
}

// miss returns the least distance between the target and a bullet aimed at it.
func miss(shot ballistics.Shot) float64 {
	launch := shot.Carried.Add(shot.Aim().Scale(shot.MuzzleSpeed))
	least := fixed.Max
	for t := fixed.Num(0); t < shot.Lifetime; t += fixed.One / 2000 {
		bullet := ballistics.At(shot.Drag, t).Position(fixed.Vec3{}, launch)
		least = min(least, bullet.Sub(shot.Offset.Add(shot.Drift.Scale(t))).Length())
	}
	return float(least)
}

func TestAnAimedBulletMeetsAMovingTarget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		require.Less(t, miss(ballistics.Shot{
			MuzzleSpeed: fixed.Int(320), Drag: fixed.Ratio(1, 10), Lifetime: fixed.Int(6),
			Carried: vector(t, "carried", 50), Offset: vector(t, "offset", 400), Drift: vector(t, "drift", 15),
		}), 0.15)
	})
}

func TestATargetOutOfReachGetsARaisedShotTowardsIt(t *testing.T) {
	line := ballistics.Shot{
		MuzzleSpeed: fixed.Int(100), Drag: fixed.Ratio(1, 10), Lifetime: fixed.Int(6),
		Offset: fixed.Vec3{X: fixed.Int(2000)},
	}.Aim()
	assert.Greater(t, line.X, fixed.Half)
	assert.Positive(t, line.Y)
}
