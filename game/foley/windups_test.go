package foley_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/game/input"
	"voxelstrike/sim/simtest"
)

func TestAGunWhinesAsItCharges(t *testing.T) {
	p := playing(t, simtest.Plain, "lancet")
	p.hear(2)
	idle := p.hear(0.3).within(1000, 4000)
	p.controls.Press(input.MouseLeft)
	p.hear(0.7)
	assert.Greater(t, p.hear(0.3).within(1000, 4000), 4*idle)
	assert.Zero(t, p.Me().Shots)
}
