package testsuite

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"voxelstrike/game/input"
	"voxelstrike/game/settings"
)

func TestFreeLookTurnsThePictureAndNotTheHelicopter(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 30})
	r.Tick(30)
	attitude := r.player().Attitude.Yaw()
	r.Controls.Press(input.KeyQ)
	r.Controls.Look(900, 0)
	r.Tick(60)
	r.Look()
	assert.InDelta(t, width/2, r.pixelOf(mgl64.Vec3{5000, 0, 0}).X, 2, "the east is in the middle")
	assert.Equal(t, attitude, r.player().Attitude.Yaw())
	r.Controls.Release(input.KeyQ)
	r.Tick(30)
	r.Look()
	assert.InDelta(t, width/2, r.pixelOf(mgl64.Vec3{0, 0, -5000}).X, 2, "the north is again")
}

func TestTheFieldOfViewIsVerticalOnAnyScreen(t *testing.T) {
	r, chosen := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 30}), settings.Usual()
	chosen.FovDeg = 90
	chosen.Apply(r.Looks)
	r.Controls.SetAim(0, 0)
	r.Tick(1)
	r.Look()
	for _, across := range []int{1440, 1920, 3840} {
		pixel, _ := r.Frame.Camera.Project(r.Frame.Camera.Position.Add(mgl64.Vec3{0, 50, -100}), across, 1080)
		assert.InDelta(t, 270, pixel.Y(), 1, "%d across", across)
	}
}
