package model

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

func BenchmarkBuild(b *testing.B) {
	for _, d := range designs {
		b.Run(d.key, func(b *testing.B) {
			for b.Loop() {
				d.build()
			}
		})
	}
}

func BenchmarkLibrary(b *testing.B) {
	var l *Library
	for b.Loop() {
		l = libraryOf(designs)
	}
	b.ReportMetric(float64(len(l.boxes)), "boxes")
}

// BenchmarkPlaceCrowd places 1,000 tanks, 25 m apart, in front of the camera.
func BenchmarkPlaceCrowd(b *testing.B) {
	tank, _ := NewLibrary().Model("bulwark")
	pose := Pose{Rotation: mgl32.QuatIdent(), FocalPx: 1200}
	pose.Joints[TurretYaw], pose.Joints[TravelLeft], pose.Joints[TravelRight] = 1, 1, 1
	var placed []scene.Placement
	for b.Loop() {
		placed = placed[:0]
		for i := range 1000 {
			pose.Position = vec{float32(i%25-12) * 25, -20, float32(i/25+1) * -25}
			placed = tank.Place(placed, pose)
		}
	}
	b.ReportMetric(float64(len(placed)), "placements")
	b.ReportMetric(float64(len(NewLibrary().Placed(nil, placed...))), "boxes")
}
