package mission_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/sim/mission"
	"voxelstrike/sim/weather"
)

func TestEveryMissionsWeatherExists(t *testing.T) {
	for _, m := range mission.Builtin() {
		assert.Contains(t, weather.Keys(), m.Weather, m.Key)
	}
}
