package main

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/draw"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
)

// iconSizes are in pixels. Windows takes none larger.
var iconSizes = []int{256, 128, 64, 48, 32, 24, 16}

// The icon is a machine before a sunset, on a tile with round corners. Its lengths are shares of its side.
const (
	iconModel    = "kestrel"
	masterPx     = 768
	tileMargin   = 0.03
	tileCorner   = 0.19
	machineWidth = 0.86
	machineY     = 0.45
	// The machine faces the lower left, and banks towards the viewer.
	yawDeg, pitchDeg, rollDeg = 140, -12, 12
	rotorRad                  = 0.1
)

var (
	skyTop, skyLow = mgl32.Vec3{1, 0.42, 0.1}, mgl32.Vec3{1, 0.88, 0.42}
	towardsLight   = mgl32.Vec3{-0.35, 0.8, 0.5}.Normalize()
	// ridges go from near to far. Each is a row of columns, with their heights in sixteenths.
	ridges = []struct {
		colour  mgl32.Vec3
		heights [16]float32
	}{
		{mgl32.Vec3{0.16, 0.1, 0.22}, [...]float32{3, 3, 2.5, 2, 2, 1.5, 1.5, 1.5, 2, 2, 2.5, 3, 3, 2.5, 2.5, 2}},
		{mgl32.Vec3{0.66, 0.24, 0.22}, [...]float32{4, 4.5, 4, 3.5, 3, 3, 2.5, 3, 3.5, 4, 4.5, 5.5, 6, 5.5, 4.5, 4}},
	}
)

func icon(sizePx int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, sizePx, sizePx))
	draw.CatmullRom.Scale(picture, picture.Rect, masterIcon(), masterIcon().Rect, draw.Src, nil)
	return picture
}

var masterIcon = sync.OnceValue(func() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, masterPx, masterPx))
	for y := range masterPx {
		for x := range masterPx {
			if u, v := (float32(x)+0.5)/masterPx, (float32(y)+0.5)/masterPx; onTile(u, v) {
				picture.SetRGBA(x, y, opaque(backdrop(u, v)))
			}
		}
	}
	drawBoxes(picture, posedMachine())
	return picture
})

func onTile(u, v float32) bool {
	const straight = 0.5 - tileMargin - tileCorner
	return mgl32.Vec2{max(mgl32.Abs(u-0.5)-straight, 0), max(mgl32.Abs(v-0.5)-straight, 0)}.Len() < tileCorner
}

func backdrop(u, v float32) mgl32.Vec3 {
	for _, ridge := range ridges {
		if columns := float32(len(ridge.heights)); (1-v)*columns < ridge.heights[int(u*columns)] {
			return ridge.colour
		}
	}
	return skyTop.Add(skyLow.Sub(skyTop).Mul(min(v/0.7, 1)))
}

// posedMachine gives its boxes in pixels of the master, with +Y up and +Z towards the viewer.
func posedMachine() []scene.Box {
	library := model.NewLibrary()
	machine, _ := library.Model(iconModel)
	var pose model.Pose
	pose.Rotation = mgl32.AnglesToQuat(mgl32.DegToRad(yawDeg), mgl32.DegToRad(pitchDeg), mgl32.DegToRad(rollDeg), mgl32.YXZ)
	pose.Joints[model.Rotor] = rotorRad
	boxes := library.Placed(nil, machine.PlaceAt(nil, &pose, 0)...)
	low, high := bounds(boxes...)
	middle, scale := low.Add(high).Mul(0.5), machineWidth*masterPx/(high.X()-low.X())
	for i := range boxes {
		for j, corner := range boxes[i].Corners {
			boxes[i].Corners[j] = corner.Sub(middle).Mul(scale).Add(mgl32.Vec3{0.5, 1 - machineY, 0}.Mul(masterPx))
		}
	}
	return boxes
}

func bounds(boxes ...scene.Box) (low, high mgl32.Vec3) {
	low, high = boxes[0].Corners[0], boxes[0].Corners[0]
	for i := range boxes {
		for _, corner := range boxes[i].Corners {
			for axis, at := range corner {
				low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
			}
		}
	}
	return low, high
}

// drawBoxes casts parallel rays, into each box only from the pixels that its bounds cover.
func drawBoxes(picture *image.RGBA, boxes []scene.Box) {
	nearest := map[image.Point]float32{}
	for i := range boxes {
		low, high := bounds(boxes[i])
		for y := int(low.Y()); y <= int(high.Y()); y++ {
			for x := int(low.X()); x <= int(high.X()); x++ {
				distance, face, enters := boxes[i].Enter(mgl32.Vec3{float32(x), float32(y), masterPx}, mgl32.Vec3{0, 0, -1})
				if before, covered := nearest[image.Pt(x, y)]; enters && (!covered || distance < before) {
					nearest[image.Pt(x, y)] = distance
					light := 0.38 + 0.72*max(face.Normalize().Dot(towardsLight), 0) + boxes[i].Glow
					picture.SetRGBA(x, masterPx-y, opaque(boxes[i].ColourOn(0).Mul(light)))
				}
			}
		}
	}
}

func opaque(colour mgl32.Vec3) color.RGBA {
	level := func(channel float32) uint8 { return uint8(min(channel, 1) * math.MaxUint8) }
	return color.RGBA{level(colour[0]), level(colour[1]), level(colour[2]), math.MaxUint8}
}
