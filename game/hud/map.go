package hud

import (
	"math"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

const mapBlipRadius = 4.5

// drawMap shows the land round the player between the panels, north up, while the game goes on.
func (h *HUD) drawMap() {
	const mostBlips, footer = 250, 26
	area := h.middle()
	h.claimed = h.claimed[:0] // labels keep clear of each other alone
	p := h.newPlan(area, false, 0, h.fitMap(area))
	h.drawLand(&p, 8, scene.Colour{R: 255, G: 255, B: 255, A: 245})
	h.drawGrid(&p)
	h.drawField(area.Centre(), float32(h.frame.Camera.YawRad), 70)
	h.claim(canvas.Around(area.Centre(), 20, 20))
	h.claim(canvas.Box(area.Left, area.Top, padding+2+min(figure.Sized(16).Width(h.report.Title), area.Width()/2), footer+4))
	h.claim(canvas.Box(area.Left, area.Bottom-footer-8, 70, footer+8))
	h.claim(canvas.Box(area.Right-130, area.Bottom-footer, 130, footer))
	h.drawBlips(&p, mapBlipRadius, mostBlips)
	h.markBeacons(&p)
	h.namePlayers(&p)
	h.drawOwn(&p, 1.5)

	x, y := area.Right-padding, area.Bottom-footer/2-4
	x -= h.Text(x, y, "close", body.Sized(13).Aligned(canvas.Right))
	h.Cap(x-6, y, h.controls.Label(input.Map), 13, canvas.Right)
	h.Fit(area.Left+padding+2, area.Top+18, area.Width()/2, h.report.Title, figure.Sized(16))
	if h.own != nil {
		h.drawAlarm(area.Top + 24)
	}
}

// fitMap gives the metres in a unit at which the map holds every beacon, and all of an arena. It eases
// from one scale to another.
func (h *HUD) fitMap(area canvas.Rect) float64 {
	const nearestM, arenaM, farthestM, inset, easeSec = 2000, 700, 24_000, 40, 0.25
	halfWidth, halfHeight := float64(area.Width()/2-inset), float64(area.Height()/2-inset)
	unitM := nearestM / halfHeight
	if h.report.Racing {
		unitM = arenaM / halfHeight
	}
	for i := range h.report.Beacons {
		to := stage.Vector(h.report.Beacons[i].Position).Sub(h.contacts.from)
		var aroundM float64
		if h.report.Racing {
			aroundM = stage.Float(h.report.Beacons[i].Radius)
		}
		unitM = max(unitM, (math.Abs(to.X())+aroundM)/halfWidth, (math.Abs(to.Z())+aroundM)/halfHeight)
	}
	if unitM = min(unitM, farthestM/halfWidth); h.mapUnitM == 0 {
		h.mapUnitM = unitM
	}
	h.mapUnitM += (unitM - h.mapUnitM) * min(float64(h.frame.Clock.StepSec)/easeSec, 1)
	return h.mapUnitM
}

// drawGrid rules the map in squares of a round size, and says what that is.
func (h *HUD) drawGrid(p *plan) {
	const leastApart = 70
	squareM := 1000 * math.Exp2(max(math.Ceil(math.Log2(leastApart*p.unitM/1000)), 0))
	apart, r, rule := float32(squareM/p.unitM), p.area.Inset(2), canvas.Faded(canvas.Faint, 0.45)
	first := func(edge, middle float32, atM float64) float32 {
		return edge + float32(math.Mod(math.Mod(float64(middle-edge)*p.unitM-atM, squareM)+squareM, squareM)/p.unitM)
	}
	for x := first(r.Left, r.Centre()[0], p.from.X()); x < r.Right; x += apart {
		h.Panel(canvas.Box(x, r.Top, 1, r.Height()), 0, rule)
	}
	for y := first(r.Top, r.Centre()[1], p.from.Z()); y < r.Bottom; y += apart {
		h.Panel(canvas.Box(r.Left, y, r.Width(), 1), 0, rule)
	}
	start := point{r.Left + padding + 2, r.Bottom - 14}
	h.Line(start, start.Add(point{apart, 0}), 2, canvas.Ink)
	h.Number(squareM/1000).Add(" km").Print(start[0], start[1]-12, caption.In(canvas.Ink))
}

func (h *HUD) markBeacons(p *plan) {
	const inset = 2 * beaconRadius
	for i := range h.report.Beacons {
		b := &h.report.Beacons[i]
		at, inside := p.locate(stage.Vector(b.Position), inset)
		reach := float32(stage.Float(b.Radius) / p.unitM)
		if _, whole := p.locate(stage.Vector(b.Position), min(reach, p.area.Height()/2-1)); inside && whole && reach > inset && reach < p.area.Height()/2 {
			h.Circle(at, reach, 1, canvas.Faded(h.beaconColour(b), 0.6))
		}
		h.beacon(at, beaconRadius, b)
		h.claim(canvas.Around(at, inset, inset))
	}
	for i := range h.report.Beacons {
		b := &h.report.Beacons[i]
		at, _ := p.locate(stage.Vector(b.Position), inset)
		h.labelOnMap(p, at, beaconRadius+11, b.Label, h.beaconColour(b))
	}
}

// labelOnMap puts a text so far above a point or below it, within the map.
func (h *HUD) labelOnMap(p *plan, at point, lift float32, text string, colour scene.Colour) {
	if width := tag.Width(text); text != "" && width < p.area.Width()/2 {
		room := p.area.Inset(padding)
		room.Left, room.Right = room.Left+width/2, room.Right-width/2
		h.Add(text)
		h.labelOnEither(room.Nearest(at.Sub(point{0, lift})), room.Nearest(at.Add(point{0, lift})), tag.In(colour))
	}
}
