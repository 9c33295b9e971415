package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// drawFlight shows speed on the left and an aircraft's height above the ground on the right.
func (h *HUD) drawFlight(u *sim.Unit) {
	const apart, kmhPerMPS = 270, 3.6
	h.drawGauge(-apart, right, stage.Vector(u.Velocity).Len()*kmhPerMPS, "SPEED km/h")
	if h.catalogue.Vehicles[u.Vehicle].Flies() {
		h.drawGauge(apart, left, stage.Float(u.Height), "HEIGHT m")
	}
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
