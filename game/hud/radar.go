package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/canvas"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim/catalogue"
)

const radarRadius = 74

// radarRangeM is how far each class's radar reaches.
var radarRangeM = [...]float64{
	catalogue.Helicopters: 1500, catalogue.Planes: 3000, catalogue.GroundVehicles: 1000,
	catalogue.Ships: 3000, catalogue.Robots: 1500, catalogue.Infantry: 500,
}

// plan is a view from above with the player in the middle: the radar or the map.
type plan struct {
	area     canvas.Rect
	round    bool
	from     mgl64.Vec3
	northRad float32
	unitM    float64
	turn     mgl32.Mat2
}

func (h *HUD) newPlan(area canvas.Rect, round bool, northRad float32, unitM float64) plan {
	return plan{area, round, h.contacts.from, northRad, unitM, mgl32.Rotate2D(northRad)}
}

// offset is a place's from the middle, with north up.
func (p *plan) offset(place mgl64.Vec3) point {
	return point{float32((place[0] - p.from[0]) / p.unitM), float32((place[2] - p.from[2]) / p.unitM)}
}

// locate keeps a place some way inside the rim, and reports whether it was there already.
func (p *plan) locate(place mgl64.Vec3, inset float32) (at point, inside bool) {
	offset := p.turn.Mul2x1(p.offset(place))
	out := max(abs(offset[0])/(p.area.Width()/2-inset), abs(offset[1])/(p.area.Height()/2-inset))
	if p.round {
		out = float32(math.Sqrt(float64(offset.Dot(offset)))) / (p.area.Width()/2 - inset)
	}
	return p.area.Centre().Add(offset.Mul(1 / max(out, 1))), out <= 1
}

func (h *HUD) drawLand(p *plan, corner float32, tint scene.Colour) {
	middle := h.relative(p.from)
	h.Land(p.area, corner, p.northRad, mgl32.Vec2{float32(middle.X()), float32(middle.Z())}, float32(p.unitM), tint)
	h.Border(p.area, corner, hairline, canvas.Faded(canvas.Ink, 0.55))
}

// drawRadar shows the land round the player in the top right corner, with up as ahead.
func (h *HUD) drawRadar() {
	rangeM := radarRangeM[catalogue.Helicopters]
	if h.own != nil {
		rangeM = radarRangeM[h.vehicle(h.own).Class]
	}
	area := canvas.Box(h.Safe.Right-2*radarRadius, h.Safe.Top, 2*radarRadius, 2*radarRadius)
	p, middle := h.newPlan(area, true, float32(-h.frame.Camera.YawRad), rangeM/radarRadius), area.Centre()
	h.claim(area)
	h.drawLand(&p, radarRadius, scene.Colour{R: 190, G: 200, B: 215, A: 225})
	h.Border(area.Inset(radarRadius/2), radarRadius, 1, canvas.Faded(canvas.Faint, 0.7))
	h.drawField(middle, 0, radarRadius-2)
	north := middle.Add(canvas.Along(p.northRad).Mul(radarRadius))
	h.Text(north[0], north[1], "N", tag)
	h.drawBlips(&p, 3.6, 80)
	h.drawPips(&p)
	h.drawOwn(&p, 1)
}

// drawPips marks the beacons in the radar's range, and on its rim the first two of those beyond.
func (h *HUD) drawPips(p *plan) {
	const mostOnRim = 2
	wanted := 0
	for b := range h.nearestBeacons {
		if h.wanted(b) {
			wanted++
		}
		if at, inside := p.locate(stage.Vector(b.Position), 8); inside || h.wanted(b) && wanted <= mostOnRim {
			h.beacon(at, 5, b)
		}
	}
}

// drawField shows the sides of the picture, as they lie about a bearing.
func (h *HUD) drawField(middle point, bearingRad, reach float32) {
	half := float32(math.Atan(math.Tan(h.frame.Camera.FovRad/2) * float64(h.Whole.Width()/h.Whole.Height())))
	h.spokes(middle, 8, reach, 1, canvas.Faint, canvas.Along(bearingRad-half), canvas.Along(bearingRad+half))
}

func (h *HUD) drawOwn(p *plan, size float32) {
	if h.own != nil {
		h.Triangle(p.area.Centre(), 8*size, 13*size, float32(stage.Float(h.own.Attitude.Yaw()))+p.northRad, canvas.Filled, canvas.Ink)
	}
}

// drawBlips marks up to so many of each side's nearest contacts, one in each small square of the land, and then
// the players, the target and any missile that hunts the player.
func (h *HUD) drawBlips(p *plan, radius float32, most int) {
	const side = 256 // squares, after which they repeat
	var tallies [2]struct {
		taken [side * side / 64]uint64
		blips int
	}
	perM, farthestM := 1/(1.5*float64(radius)*p.unitM), 1.5*float64(p.area.Width())*p.unitM
	for c := range h.contacts.nearestFirst {
		if c.rangeM > farthestM {
			break
		}
		square, tally := int(math.Floor(c.place[0]*perM))&(side-1)*side+int(math.Floor(c.place[2]*perM))&(side-1), &tallies[0]
		if c.hostile {
			tally = &tallies[1]
		}
		if c.name != "" || tally.blips == most || tally.taken[square/64]>>(square%64)&1 != 0 {
			continue
		}
		tally.taken[square/64] |= 1 << (square % 64)
		if at, inside := p.locate(c.place, radius+1); inside {
			h.symbol(at, radius, c.hostile, c.flies)
			tally.blips++
		}
	}
	h.drawPlayerBlips(p, radius)
	if target := h.enemy(h.targeting.shown); target != nil {
		at, _ := p.locate(stage.Vector(target.Position), radius+4)
		h.Square(at, radius+2, hairline, canvas.Amber)
	}
	if h.own == nil {
		return
	}
	if missile := h.state.Hunter(h.own); missile != nil {
		at, _ := p.locate(stage.Vector(missile.Position), radius+4)
		h.Triangle(at, 6, 11, canvas.Bearing(p.area.Centre().Sub(at)), canvas.Filled, canvas.Amber)
	}
}
