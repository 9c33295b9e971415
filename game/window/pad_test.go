package window

import (
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/stretchr/testify/assert"

	"voxelstrike/game/input"
	"voxelstrike/sim/pilot"
)

func TestAPadIsReadAsThePlayerHoldsIt(t *testing.T) {
	var state glfw.GamepadState
	state.Axes = [6]float32{glfw.AxisLeftY: -1, glfw.AxisRightX: 0.5, glfw.AxisLeftTrigger: -1, glfw.AxisRightTrigger: 1}
	state.Buttons[glfw.ButtonRightBumper] = glfw.Press
	var c input.Controls
	c.SetPad(padOf(&state))
	in := c.Sample()
	assert.Positive(t, in.Yaw)
	assert.Equal(t, pilot.Input{Yaw: in.Yaw, Forward: pilot.FullAxis, Up: pilot.FullAxis, Buttons: pilot.FirePrimary}, in)
	assert.Zero(t, padOf(nil))
}
