package weather

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
)

func TestGloomComesWithTheDuskAndGoesWithTheDawn(t *testing.T) {
	bright := Called("clear")
	for hour, gloom := range map[int]fixed.Num{0: fixed.One, 4: fixed.One, 6: 0, 12: 0, 18: 0, 20: fixed.One, 24: fixed.One} {
		assert.Equal(t, gloom, bright.Gloom(fixed.Int(hour)), "at %d", hour)
	}
	assert.Equal(t, fixed.Half, bright.Gloom(fixed.Ratio(1864, 100)))
	assert.Equal(t, 10*fixed.One/16, Called("mist").Gloom(Day/2))
	assert.Equal(t, Called(Usual), Called("hail"))
}
