package stage_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/game/stage"
	"voxelstrike/sim/mission"
)

func TestEveryMissionsWeatherExists(t *testing.T) {
	for _, m := range mission.Builtin() {
		assert.True(t, slices.ContainsFunc(stage.Weathers(), func(w stage.NamedWeather) bool { return w.Key == m.Weather }), m.Key)
	}
}
