package hud

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// drawReticle marks where the weapons converge, which is the middle of the picture in every view but the orbit.
func (h *HUD) drawReticle(u *sim.Unit) {
	colour := ink
	if target := h.stage.Snapshot.Now.Unit(u.Aim.Unit); target != nil && target.Alive() && target.Team != u.Team {
		colour = hostile
	}
	if u.Mounts[catalogue.Primary].OffTarget {
		colour = faded(colour, 0.5)
	}
	var at mgl32.Vec2
	if h.stage.View == input.Orbit {
		var seen bool
		if at, seen = h.locate(stage.Vector(u.Aim.Point)); !seen {
			return
		}
	}
	x, y := at.Elem()
	h.ring(x, y, 0.6, 1.6, colour)
	h.ring(x, y, 17, 1.4, faded(colour, 0.8))
	h.spokes(at, 12, 27, colour, mgl32.Vec2{1, 0}, mgl32.Vec2{-1, 0}, mgl32.Vec2{0, 1})
	if flash := h.flash(h.hitUntil); flash > 0 {
		h.spokes(at, 16, 25, faded(amber, 2*flash), diagonals[:]...)
	}
	if u.Aim.Hit {
		h.number(stage.Float(u.Aim.Range)).text(" m").print(x, y+42, 13, centred, dim)
	}
}

var diagonals = [...]mgl32.Vec2{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

func (h *HUD) spokes(middle mgl32.Vec2, inner, outer float32, colour scene.Colour, ways ...mgl32.Vec2) {
	for _, way := range ways {
		h.line(middle.Add(way.Mul(inner)), middle.Add(way.Mul(outer)), colour)
	}
}

// drawGraticule rules the gunsight, with a mark every ten milliradians.
func (h *HUD) drawGraticule() {
	const marks, markRad = 8, 0.01
	apart := float32(h.frame.Camera.FocalPx(h.height)*markRad) / h.scale
	h.ring(0, 0, 330, 2, faded(shade, 0.8))
	for mark := float32(2); mark <= marks; mark++ {
		for _, x := range [...]float32{-mark * apart, mark * apart} {
			h.stroke(x, -3, x, 3, dim)
		}
		h.stroke(-3, (mark+1)*apart, 3, (mark+1)*apart, dim)
	}
}

// drawImpacts marks where a shell or a bomb would land if it left now.
func (h *HUD) drawImpacts(u *sim.Unit) {
	const heavyMM, slowSec = 75, 2
	for slot, mount := range h.catalogue.Vehicles[u.Vehicle].Mounts {
		weapon := &h.catalogue.Weapons[mount.Weapon]
		if weapon.Look != catalogue.Bomb && (slot != catalogue.Primary || weapon.Calibre < heavyMM && !u.Mounts[slot].OffTarget) {
			continue
		}
		impact, lands := h.stage.Snapshot.Now.Impact(h.stage.Snapshot.Land, h.catalogue, u, slot)
		// The impact is that of the latest tick, and the unit is drawn a little before it.
		at, seen := h.locate(stage.Vector(impact.Point.Sub(u.Position)).Add(h.stage.Position(u)))
		if !lands || !seen {
			continue
		}
		colour := amber
		if impact.Unit != sim.NoUnit {
			colour = hostile
		}
		h.ring(at.X(), at.Y(), 7, 2, colour)
		if sec := stage.Float(impact.Flight); sec > slowSec {
			h.number(sec).text(" s").print(at.X()+30, at.Y()-16, 12, centred, colour)
		}
	}
}

// drawNose marks where a plane's nose points, which its guns cannot stray far from.
func (h *HUD) drawNose(u *sim.Unit) {
	nose := scene.Widen(h.stage.Attitude(u).Rotate(mgl32.Vec3{0, 0, -1}))
	if at, seen := h.locate(h.frame.Camera.Position.Add(nose)); seen {
		h.spokes(at, 4, 11, faded(ink, at.Len()/30), diagonals[:]...)
	}
}

// drawLock closes a diamond on what the seekers hold.
func (h *HUD) drawLock(u *sim.Unit) {
	target := h.stage.Snapshot.Now.Unit(u.Lock.Target)
	if target == nil {
		return
	}
	at, seen := h.locate(h.stage.Position(target))
	if !seen {
		return
	}
	size, colour := 20+40*(1-float32(stage.Float(u.Lock.Share()))), amber
	if u.Lock.Locked() {
		colour = hostile
		h.text("LOCK").print(at.X(), at.Y()-size-10, 12, centred, colour)
	}
	corner := mgl32.Vec2{size, 0}
	for range 4 {
		next := mgl32.Vec2{-corner.Y(), corner.X()}
		h.line(at.Add(corner), at.Add(next), colour)
		corner = next
	}
}
