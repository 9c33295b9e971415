package voxelspace

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"voxelstrike/world"
)

const classicSide, classicViewM = 1024, 2000

// classicMap is like those of 1992: it tiles, its heights are bytes, and it has rough hills round flat lakes.
func classicMap(x, z int) world.Sample {
	const lakeM = 20
	heightM := int(clamp(70+75*swell(float32(x)/classicSide, float32(z)/classicSide, 5, 7, 0.45), lakeM, 255))
	paint := world.Colour{R: uint8(40 + heightM/2), G: uint8(80 + heightM/2 + int(scramble(uint32(x<<10+z))%24)), B: 40}
	return world.Sample{Ground: world.Height(heightM) * world.Metre, Water: world.Dry, Paint: world.Paint{Colour: paint}}
}

// BenchmarkClassic is whole frames of bare, unfiltered land on one core, at 1080p and 90 degrees across.
func BenchmarkClassic(b *testing.B) {
	r := overMap(b, Options{Width: 1920, Height: 1080, Workers: 1}, madeLand(classicMap), classicSide, classicViewM)
	for _, view := range []struct {
		name                 string
		x, z                 int
		clearM, yaw, pitchUp float64
	}{
		{"low", 512, 512, 30, 20, 0}, {"cruise", 200, 800, 80, 115, 0}, {"high", 700, 300, 200, 230, 0}, {"down", 400, 100, 120, 300, -15},
	} {
		b.Run(view.name, func(b *testing.B) {
			at := mgl64.Vec3{float64(view.x), metres(classicMap(view.x, view.z).Ground.Metres()) + view.clearM, float64(view.z)}
			f := afternoon(at, view.yaw, view.pitchUp, 0, 2*mgl64.RadToDeg(math.Atan(1080.0/1920)))
			for b.Loop() {
				f.Camera.YawRad += 1e-3 // so that no frame repeats the last one's branches
				r.DrawClassic(f)
			}
			land := 0
			for _, colour := range r.view.colour {
				if colour != r.terrain.march.sky {
					land++
				}
			}
			b.ReportMetric(100*float64(land)/float64(len(r.view.nearness)), "%land")
		})
	}
}

func TestTheClassicViewRepeatsItsMapInAThousandSteps(t *testing.T) {
	r := overMap(t, Options{Width: 160, Height: 90}, madeLand(classicMap), classicSide, classicViewM)
	f := afternoon(mgl64.Vec3{500, 300, 500}, 0, -8, 0, 20)
	r.DrawClassic(f)
	assert.InDelta(t, 1000, len(r.terrain.march.steps.flatM), 15)
	picture := r.Shown()
	assert.Equal(t, toned(vecOf(f.Sky.Under.Low)), r.picture.colour[80], "the sky is at the top")
	for y := 50; y < 90; y++ { // the first of these rows sees land beyond the map's edge
		assert.Equal(t, uint8(40), picture.RGBAAt(80, y).B, "row %d has the map's own colour", y)
	}
}
