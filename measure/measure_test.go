package measure_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/measure"
)

func TestASpreadIsOfValuesThatWereMeasured(t *testing.T) {
	values := make([]int32, 200)
	for i := range values {
		values[i] = int32(i*77%200 + 1)
	}
	assert.Equal(t, measure.Spread{P50: 50, P99: 99, Max: 100}, measure.SpreadOf(values, 2))
	assert.Equal(t, measure.Spread{P50: 3, P99: 5, Max: 5}, measure.SpreadOf([]int32{5, 1, 4, 2, 3}, 1))
	assert.Zero(t, measure.SpreadOf([]int32{}, 1))
}
