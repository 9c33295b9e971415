package hud

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// drawMarkers points down at each enemy in the picture, and outward at those that are not.
func (h *HUD) drawMarkers(own *sim.Unit) {
	const clearOfReticle, arrowRadius = 34, 215
	units, camera := h.stage.Snapshot.Now.Units, h.frame.Camera
	for i := range units {
		u := &units[i]
		if !u.Alive() || u.Team == own.Team {
			continue
		}
		over := h.stage.Position(u).Add(mgl64.Vec3{0, stage.Float(h.catalogue.Vehicles[u.Vehicle].Radius), 0})
		pixel, inFront := camera.Project(over, h.width, h.height)
		at := pixel.Mul(1 / h.scale).Sub(mgl32.Vec2{h.right, h.bottom})
		if inFront && mgl32.Abs(at.X()) < h.right && mgl32.Abs(at.Y()) < h.bottom {
			h.chevron(at.Sub(mgl32.Vec2{0, 4}), mgl32.Vec2{0, 1}, at.Len()/clearOfReticle)
			continue
		}
		// Off the picture, the arrow is a compass needle: down is behind.
		to := mgl64.Rotate2D(-camera.YawRad).Mul2x1(mgl64.Vec2{over.X() - camera.Position.X(), over.Z() - camera.Position.Z()})
		outward := mgl32.Vec2{float32(to.X()), float32(to.Y()) + 1e-3}.Normalize()
		h.chevron(outward.Mul(arrowRadius), outward, 0.7)
	}
}

func (h *HUD) chevron(tip, pointing mgl32.Vec2, opacity float32) {
	const length, halfWidth = 7, 5.5
	base, side := tip.Sub(pointing.Mul(length)), mgl32.Vec2{pointing.Y(), -pointing.X()}.Mul(halfWidth)
	for _, end := range [...]mgl32.Vec2{base.Add(side), base.Sub(side)} {
		h.stroke(tip.X(), tip.Y(), end.X(), end.Y(), faded(hostile, opacity))
	}
}
