package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/sim/catalogue"
)

// gaugeApart is how far to each side of the reticle the gauges stand.
func (h *HUD) gaugeApart() float32 { return min(270, h.Safe.Right-340) }

// drawFlight shows an aircraft's speed on the left, and its height above the ground on the right. Other machines have
// their speed with their hull.
func (h *HUD) drawFlight() {
	if !h.vehicle(h.own).Flies() {
		return
	}
	heightM, style := stage.Float(h.own.Height), figure
	h.drawGauge(-1, h.speedKPH(), "km/h", figure)
	if ceiling := h.stage.Ceiling(); ceiling > 0 {
		if h.own.Height > ceiling {
			style.Colour = canvas.Hostile
		}
		h.Add("max ").Number(stage.Float(ceiling)).Print(h.gaugeApart()+12, -24, caption.In(canvas.Amber))
	}
	h.drawGauge(1, heightM, "m up", style)
}

func (h *HUD) speedKPH() float64 {
	const kphPerMPS = 3.6
	return stage.Vector(h.own.Velocity).Len() * kphPerMPS
}

// drawGauge is a figure beside a tape that slides as it changes.
func (h *HUD) drawGauge(outward float32, value float64, units string, style canvas.Style) {
	const marks, perMark, spacing = 4, 5, 14
	x, side := outward*h.gaugeApart(), canvas.Align(0.5-outward/2)
	for mark := max(math.Ceil(value/perMark-marks), 0); mark < value/perMark+marks; mark++ {
		offset, length := float32(value/perMark-mark), float32(4+4*((int(mark)+1)&1))
		h.spokes(point{x, offset * spacing}, 0, length, 1.2, canvas.Faded(canvas.Ink, 0.9-0.9*abs(offset)/marks), point{-outward, 0})
	}
	width := h.Number(value).Print(x+outward*12, 0, style.Aligned(side))
	h.Text(x+outward*12, 21, units, caption.Aligned(side))
	h.gauges = append(h.gauges, canvas.Around(point{x + outward*(12+width/2), 0}, max(width, 40), 60))
}

// drawCompass shows the bearing of the aim.
func (h *HUD) drawCompass() {
	const halfSpanDeg, stepDeg, perDeg = 50, 15, 3.2
	points := [...]string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}
	y, heading := h.Safe.Top+8, math.Mod(mgl64.RadToDeg(h.frame.Camera.YawRad)+720, 360)
	for mark := int(heading+360-halfSpanDeg)/stepDeg*stepDeg + stepDeg; float64(mark-360) < heading+halfSpanDeg; mark += stepDeg {
		off := float32(float64(mark-360) - heading)
		colour := canvas.Faded(canvas.Ink, 2-2*abs(off)/halfSpanDeg)
		if mark%45 == 0 {
			h.Text(off*perDeg, y, points[mark%360/45], tag.Sized(15).In(colour))
		} else {
			h.spokes(point{off * perDeg, y}, -3, 3, 1.2, canvas.Faded(colour, 0.7), point{0, 1})
		}
	}
	h.Triangle(point{0, y + 14}, 9, 5, 0, canvas.Filled, canvas.Amber)
	h.claim(canvas.Around(point{0, y + 4}, 2*halfSpanDeg*perDeg, 28))
	h.headBottom = y + 22
}

// drawSightNames says which sights are in use.
func (h *HUD) drawSightNames() {
	zoomed := h.stage.View == input.Gunsight
	if h.thermal {
		h.Add(" THERMAL ")
	}
	if zoomed {
		h.Add(" ×").Number(input.Zoom).Add(" ")
	}
	if (h.thermal || zoomed) && !h.covered() {
		h.label(point{0, h.headBottom + 10}, alarm.Sized(13))
	}
	h.Discard()
}

// drawHeading shows how a hull lies under its turret, with the aim pointing up.
func (h *HUD) drawHeading(at point) {
	turn := float32(stage.Float(h.own.Attitude.Yaw()) - h.frame.Camera.YawRad)
	way := canvas.Along(turn)
	h.Line(at.Sub(way.Mul(6)), at.Add(way.Mul(4)), 12, canvas.Dim.Toned(0.7))
	h.Triangle(at.Add(way.Mul(15)), 9, 6, turn, canvas.Filled, canvas.Ink)
	h.Line(at, at.Sub(point{0, 14}), 2.5, canvas.Amber)
}

func turreted(v *catalogue.Vehicle) bool { return !v.Flies() && v.Class != catalogue.Infantry }
