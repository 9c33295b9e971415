package stage

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/scene"
	"voxelstrike/sim/weather"
)

func TestTheSunRisesInTheEastAndSetsInTheWestWhenTheHelpSaysSo(t *testing.T) {
	rising, noon, setting := bodyAt(5.5, sunDeclinationDeg), bodyAt(12, sunDeclinationDeg), bodyAt(18.5, sunDeclinationDeg)
	assert.InDelta(t, 0, elevationDeg(rising), 0.5)
	assert.InDelta(t, 0, elevationDeg(setting), 0.5)
	assert.InDelta(t, 90-latitudeDeg+sunDeclinationDeg, elevationDeg(noon), 1e-6)
	assert.Greater(t, min(rising.X(), -setting.X(), noon.Z()), 0.6)
}

func TestTheLightNeverJumpsNorFailsNorComesFromUnderTheHorizon(t *testing.T) {
	const stepHours = 1.0 / 360
	for _, key := range weather.Keys() {
		w := Looks{}.Under(0, key)
		assert.Contains(t, skies, key)
		_, last := skyAt(24-stepHours, w.Weather)
		for hour := 0.0; hour < 24; hour += stepHours {
			_, day := skyAt(hour, w.Weather)
			jump := day.Sun.Mul(day.Sunlight.Len()).Sub(last.Sun.Mul(last.Sunlight.Len())).Len() + day.Skylight.Sub(last.Skylight).Len()
			require.Less(t, jump, float32(0.06), "%s at %.3f", key, hour)
			require.Greater(t, elevationDeg(scene.Widen(day.Sun)), 2.0, "%s at %.3f", key, hour)
			require.Greater(t, day.Skylight.Y(), float32(0.06), "%s at %.3f", key, hour)
			last = day
		}
	}
}

func TestLightningNeverFlashesThriceInASecondAndItsFlashCanBeTurnedOff(t *testing.T) {
	var flashesSec []float64
	var last scene.Lightning
	for sec := 0.0; sec < 600; sec += tickSec {
		strike, dimmed := lightningAt(sec, 1, 1), lightningAt(sec, 1, 0)
		if strike.Flash > last.Flash {
			flashesSec = append(flashesSec, sec)
		}
		require.Zero(t, dimmed.Flash)
		require.Equal(t, strike.Bolt, dimmed.Bolt)
		require.Zero(t, lightningAt(sec, 0, 1))
		last = strike
	}
	require.Greater(t, len(flashesSec), 150)
	closestSec := math.Inf(1)
	for i, sec := range flashesSec[2:] {
		closestSec = min(closestSec, sec-flashesSec[i])
	}
	assert.Greater(t, closestSec, 1.0)
}
