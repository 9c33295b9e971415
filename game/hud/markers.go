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
	units := h.stage.Snapshot.Now.Units
	for i := range units {
		u := &units[i]
		if !u.Alive() || u.Team == own.Team {
			continue
		}
		over := h.stage.Position(u).Add(mgl64.Vec3{0, stage.Float(h.catalogue.Vehicles[u.Vehicle].Radius), 0})
		if at, seen := h.locate(over); seen {
			h.chevron(at.Sub(mgl32.Vec2{0, 4}), mgl32.Vec2{0, 1}, at.Len()/clearOfReticle)
			continue
		}
		outward := h.needle(over)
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
