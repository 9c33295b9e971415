//go:build linux

package window_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/game/input"
	"voxelstrike/game/window"
)

func TestHasDisplayFollowsTheEnvironment(t *testing.T) {
	t.Setenv("DISPLAY", "")
	assert.False(t, window.HasDisplay())
	t.Setenv("DISPLAY", ":0")
	assert.True(t, window.HasDisplay())
}

func TestADisplayThatWillNotOpenIsAnError(t *testing.T) {
	t.Setenv("DISPLAY", "malformed")
	_, err := window.Open("test", 320, 200, window.Vulkan, &input.Controls{})
	assert.ErrorContains(t, err, "cannot open the display")
	assert.ErrorContains(t, err, "malformed")
}
