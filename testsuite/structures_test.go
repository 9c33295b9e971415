package testsuite

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/world/structure"
)

func building(kind structure.Kind, at mgl64.Vec3, yawRad, widthM, heightM, lengthM float64) structure.Structure {
	return structure.Structure{
		Kind: kind, Style: 1, At: stage.FixedVector(at), Yaw: stage.Fixed(yawRad),
		Width: stage.Fixed(widthM), Height: stage.Fixed(heightM), Length: stage.Fixed(lengthM),
	}
}

// lookingNorth puts structures on flat land, and the player out of sight behind the camera.
func lookingNorth(t *testing.T, eye mgl64.Vec3, structures ...structure.Structure) rig {
	t.Helper()
	r := staged(t, built{flat, structures}, unit{vehicle: "bulwark", x: eye.X(), z: eye.Z() + 50})
	r.Camera = &scene.Camera{Position: eye, FovRad: mgl64.DegToRad(50)}
	r.Tick(1)
	return r
}

// agreement counts the pixels whose rays enter a structure above the ground, and the pixels whose depth
// is not what Enter says.
func (r rig) agreement(structures ...structure.Structure) (covered, wrong int) {
	r.t.Helper()
	const rayM, toleranceM = 2000, 0.1
	r.see()
	drawn, err := r.Renderer.SolidDistances()
	require.NoError(r.t, err)
	eye, focalPx := r.Camera.Position, r.Camera.FocalPx(height)
	for i, land := range r.distances() {
		ray := mgl64.Vec3{float64(i%width) + 0.5 - width/2, height/2 - float64(i/width) - 0.5, -focalPx}.Normalize()
		want := float64(land)
		for _, s := range structures {
			if share, hit := s.Enter(stage.FixedVector(eye), stage.FixedVector(eye.Add(ray.Mul(rayM)))); hit && (want == 0 || rayM*stage.Float(share) < want) {
				want = rayM * stage.Float(share)
			}
		}
		if want != float64(land) {
			covered++
		}
		if math.Abs(float64(drawn[i])-want) > toleranceM {
			wrong++
		}
	}
	return covered, wrong
}

func TestStructuresAreDrawnWhereShotsHitThem(t *testing.T) {
	for _, awayM := range []float64{0, 1e6, 1e8} {
		t.Run(fmt.Sprint(awayM, " m out"), func(t *testing.T) {
			at := func(x, y, z float64) mgl64.Vec3 { return mgl64.Vec3{awayM + x + 0.37, y, z - awayM + 0.81} }
			structures := []structure.Structure{
				building(structure.Tower, at(10, 0, -170), 0.4, 40, 120, 36),
				building(structure.Church, at(-40, 0, -90), -2, 20, 40, 36),
				building(structure.Hangar, at(55, 0, -100), 3.5, 40, 16, 36),
				building(structure.FuelTank, at(-18, 0, -42), 0, 12, 8, 12),
				building(structure.Span, at(12, 8, -60), 1, 12, 8, 40),
			}
			structures[4].Rise = 4 * fixed.One
			covered, wrong := lookingNorth(t, at(0.2, 16, 0.3), structures...).agreement(structures...)
			assert.Greater(t, covered, width*height/5)
			assert.Less(t, wrong, covered/100, "only a pixel on an outline may differ")
		})
	}
}

func TestAFallenTowerSinksAndLeavesItsRubble(t *testing.T) {
	tower := building(structure.Tower, mgl64.Vec3{0, 0, -220}, 0.4, 40, 120, 36)
	r := lookingNorth(t, mgl64.Vec3{0, 60, 0}, tower)
	solidAt := func(heightM float64) bool {
		drawn, err := r.Renderer.SolidDistances()
		require.NoError(t, err)
		pixel := r.pixelOf(mgl64.Vec3{0, heightM, -220})
		distance := drawn[pixel.Y*width+pixel.X]
		return distance > 0 && distance < 250
	}
	r.see()
	require.True(t, solidAt(95))

	require.True(t, r.Game().Land.Harm(tower, tower.Strength(), uint32(r.Game().State.Tick)))
	r.Tick(100)
	r.see()
	assert.False(t, solidAt(95), "the top has come down")
	assert.True(t, solidAt(40), "but not all the way")

	r.Tick(140)
	tower.Fallen = true
	covered, wrong := r.agreement(tower)
	assert.Greater(t, covered, 200, "rubble")
	assert.Less(t, wrong, covered/10)
}

func TestAFarFacadeIsOneColourThatDoesNotShimmer(t *testing.T) {
	// A storey is about a pixel high, which is where an unfiltered pattern beats worst.
	block := building(structure.Block, mgl64.Vec3{0, 0, -1000}, 0, 100, 200, 40)
	r := lookingNorth(t, mgl64.Vec3{0, 120, 0}, block)
	picture, middle := r.see(), image.Pt(width/2, height/2)
	darkest, lightest := uint8(255), uint8(0)
	for i := range 16 * 16 {
		green := picture.RGBAAt(middle.X-8+i%16, middle.Y-8+i/16).G
		darkest, lightest = min(darkest, green), max(lightest, green)
	}
	covered, _ := r.agreement(block)
	require.Greater(t, covered, 1000)
	assert.LessOrEqual(t, lightest-darkest, uint8(3))
}
