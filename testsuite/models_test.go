package testsuite

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
)

func TestAShrunkModelIsDrawnAsIfItWereFartherOff(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "bulwark"})
	r.Camera = &scene.Camera{Position: mgl64.Vec3{0, 200, 0}, PitchRad: 0.6, FovRad: 0.9}
	r.catchUp()
	empty := r.again(noBoxes)
	tank, _ := model.NewLibrary().Model("bulwark")
	pixels := func(distanceM, shrink float32) (count int) {
		_, _, forward := r.Camera.Axes()
		picture := r.again(func(f *scene.Frame) {
			f.Placements = tank.Place(nil, model.Pose{Position: scene.Narrow(forward).Mul(distanceM), Rotation: mgl32.QuatIdent(), Shrink: shrink})
		})
		for i := 2; i < len(picture.Pix); i += 4 {
			if int(empty.Pix[i])-int(picture.Pix[i]) > 40 {
				count++
			}
		}
		return count
	}
	far := pixels(30, 0)
	assert.Greater(t, far, 1000)
	assert.InEpsilon(t, far, pixels(15, 0.5), 0.03)
}
