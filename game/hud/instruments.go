package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// drawReticle marks the middle of the picture, which is where the weapons converge.
func (h *HUD) drawReticle(u *sim.Unit) {
	colour := ink
	if target := h.stage.Snapshot.Now.Unit(u.Aim.Unit); target != nil && target.Alive() && target.Team != u.Team {
		colour = hostile
	}
	if u.Mounts[0].OffTarget {
		colour = faded(colour, 0.5)
	}
	h.ring(0, 0, 0.6, 1.6, colour)
	h.ring(0, 0, 17, 1.4, faded(colour, 0.8))
	for _, arm := range [...][2]float32{{1, 0}, {-1, 0}, {0, 1}} {
		h.stroke(12*arm[0], 12*arm[1], 27*arm[0], 27*arm[1], colour)
	}
	if flash := h.flash(h.hitUntil); flash > 0 {
		for _, arm := range [...][2]float32{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
			h.stroke(16*arm[0], 16*arm[1], 25*arm[0], 25*arm[1], faded(amber, 2*flash))
		}
	}
	if u.Aim.Hit {
		h.number(stage.Float(u.Aim.Range)).text(" m").print(0, 42, 13, centred, dim)
	}
}

// drawFlight shows speed on the left and height above the ground on the right.
func (h *HUD) drawFlight(u *sim.Unit) {
	const apart, kmhPerMPS = 270, 3.6
	h.drawGauge(-apart, right, stage.Vector(u.Velocity).Len()*kmhPerMPS, "SPEED km/h")
	h.drawGauge(apart, left, stage.Float(u.Height), "HEIGHT m")
}

// drawGauge is a figure beside a tape that slides as it changes.
func (h *HUD) drawGauge(x float32, side align, value float64, label string) {
	const marks, perMark, spacing = 4, 5, 16
	outward := 1 - 2*float32(side)
	for mark := math.Ceil(value/perMark - marks); mark < value/perMark+marks; mark++ {
		offset := float32(value/perMark - mark)
		if length := float32(5 + 5*((int(mark)+1)&1)); mark >= 0 {
			h.stroke(x, offset*spacing, x-outward*length, offset*spacing, faded(dim, 1.2-max(offset, -offset)/marks*1.2))
		}
	}
	h.number(value).print(x+outward*12, 0, 28, side, ink)
	h.text(label).print(x+outward*12, 24, 12, side, dim)
}

// drawCompass shows the bearing of the aim.
func (h *HUD) drawCompass() {
	const halfSpanDeg, stepDeg, perDeg = 50, 15, 3.6
	points := [...]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}
	y, heading := margin-h.bottom, math.Mod(mgl64.RadToDeg(h.frame.Camera.YawRad)+720, 360)
	for mark := int(heading+360-halfSpanDeg)/stepDeg*stepDeg + stepDeg; float64(mark-360) < heading+halfSpanDeg; mark += stepDeg {
		off := float32(float64(mark-360) - heading)
		colour := faded(ink, 2-2*max(off, -off)/halfSpanDeg)
		if mark%45 == 0 {
			h.text(points[mark%360/45]).print(off*perDeg, y, 16, centred, colour)
		} else {
			h.stroke(off*perDeg, y-4, off*perDeg, y+4, faded(colour, 0.7))
		}
	}
	h.number(math.Mod(math.Round(heading), 360)).print(0, y+24, 14, centred, amber)
}

// drawStores shows the hull on the left and the weapons on the right.
func (h *HUD) drawStores(u *sim.Unit) {
	const barWidth = 190
	vehicle := &h.catalogue.Vehicles[u.Vehicle]
	x, y := margin-h.right, h.bottom-margin
	share, colour := float32(u.Health)/float32(vehicle.Health), ink
	if share <= 0.5 || h.flash(h.hurtUntil) > 0 {
		colour = hostile
	}
	h.text(vehicle.Name).print(x, y-20, 13, left, dim)
	h.panel(x, y-6, barWidth, 7, faded(shade, 0.7))
	h.panel(x, y-6, barWidth*share, 7, colour)

	for slot, mount := range vehicle.Mounts {
		weapon, colour := &h.catalogue.Weapons[mount.Weapon], ink
		h.text(weapon.Name)
		switch rounds := u.Mounts[slot].Rounds; {
		case weapon.Magazine > 0 && rounds == 0:
			h.text("  reloading")
			colour = amber
		case weapon.Magazine > 0:
			h.text("  ").number(float64(rounds))
		}
		h.print(h.right-margin, y-22*float32(len(vehicle.Mounts)-1-slot), 15, right, colour)
	}
}
