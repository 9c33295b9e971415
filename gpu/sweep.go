package gpu

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// sweepBlock mirrors the end of Terrain in terrain.glsl. horizon.glsl explains the grid.
type sweepBlock struct {
	ringScaleM, ringGrowth                           float32
	ringCount, firstWedge, wedgeCount, wedgesPerTurn int32
	lowestRise, binsPerRise                          float32
}

// extent is what the sweep must know of the land.
type extent struct{ cellM, viewM, floorM float64 }

const (
	maxWedges = 2048 // in view
	// wedgePx is the width of a wedge in the picture. Narrower ones cost the sweep more reads and
	// save the march some.
	wedgePx = 4
	turn    = 8 // bearings in a circle
)

// planSweep fits the sweep's grid to what a camera can see, so that no wedge, ring or bin is wasted.
func planSweep(camera scene.Camera, width, height int, land extent) sweepBlock {
	seen := newFrustum(camera, width, height)
	first, last := seen.bearings()
	wanted := min(camera.FocalPx(height)/wedgePx, (maxWedges-4)/(last-first))
	perBearing := math.Floor(min(max(wanted, 16), 4096))
	perTurn, firstWedge := int32(perBearing*turn), int32(math.Floor(first*perBearing))-1
	b := sweepBlock{
		wedgesPerTurn: perTurn,
		firstWedge:    (firstWedge + perTurn) % perTurn,
		wedgeCount:    min(int32(math.Ceil(last*perBearing))+1-firstWedge, perTurn),
	}

	lowest, highest := seen.slopes()
	const slack = 1e-4 // for the shader's rounding
	b.lowestRise, b.binsPerRise = float32(rise(lowest)-slack), float32(shaders.SlopeBins/(rise(highest)-rise(lowest)+2*slack))

	farM := land.viewM
	if highest < 0 { // every ray is under the lowest land by then
		farM = min(farM, max(camera.Position.Y()-land.floorM, 0)/-highest)
	}
	// A ring is a cell wide, plus half as much as a wedge, or more if there are too few to reach.
	growth := math.Pi / float64(perTurn)
	for math.Log1p(farM*growth/land.cellM)/growth >= shaders.Rings {
		growth *= 1.03
	}
	b.ringScaleM, b.ringGrowth = float32(land.cellM/growth), float32(growth*math.Log2E)
	b.ringCount = int32(math.Log1p(farM*growth/land.cellM)/growth) + 1
	return b
}

func rise(slope float64) float64 { return slope / (1 + math.Abs(slope)) }

// bearing is the twin of bearingOf in horizon.glsl.
func bearing(d mgl64.Vec3) float64 {
	switch x, z := d.X(), d.Z(); {
	case x > math.Abs(z):
		return 1 + z/x
	case -x > math.Abs(z):
		return 5 + z/x
	case z > 0:
		return 3 - x/z
	default:
		return 7 - x/z
	}
}

// frustum is the directions in a picture.
type frustum struct {
	forward mgl64.Vec3
	corners [4]mgl64.Vec3 // in order round the picture
	pole    bool          // it holds straight up or straight down
}

func newFrustum(camera scene.Camera, width, height int) frustum {
	right, up, forward := camera.Axes()
	halfWidth, halfHeight := float64(width)/2/camera.FocalPx(height), float64(height)/2/camera.FocalPx(height)
	across, above := right.Mul(halfWidth), up.Mul(halfHeight)
	const margin = 1.01
	return frustum{
		forward: forward,
		corners: [4]mgl64.Vec3{
			forward.Add(across).Add(above), forward.Sub(across).Add(above),
			forward.Sub(across).Sub(above), forward.Add(across).Sub(above),
		},
		pole: math.Abs(right.Y()) <= margin*halfWidth*math.Abs(forward.Y()) &&
			math.Abs(up.Y()) <= margin*halfHeight*math.Abs(forward.Y()),
	}
}

// bearings gives the span in view. Either end may lie outside 0 to 8.
func (f frustum) bearings() (first, last float64) {
	if f.pole {
		return 0, turn
	}
	middle := bearing(f.forward)
	first, last = middle, middle
	for _, corner := range f.corners {
		b := middle + math.Remainder(bearing(corner)-middle, turn)
		first, last = min(first, b), max(last, b)
	}
	return first, last
}

// slopes gives the span in view. The extremes are at a pole, a corner, or the point of an edge where
// its great circle turns.
func (f frustum) slopes() (lowest, highest float64) {
	const vertical = 1e9
	lowest, highest = vertical, -vertical
	if f.pole {
		lowest = math.Copysign(vertical, f.forward.Y())
		highest = lowest
	}
	for i, from := range f.corners {
		edge := f.corners[(i+1)%4].Sub(from)
		turning := (from.Y()*from.Dot(edge) - edge.Y()*from.LenSqr()) / (edge.Y()*from.Dot(edge) - from.Y()*edge.LenSqr())
		for _, t := range [...]float64{0, turning} {
			if d := from.Add(edge.Mul(t)); t >= 0 && t <= 1 {
				slope := d.Y() / max(math.Hypot(d.X(), d.Z()), 1/vertical)
				lowest, highest = min(lowest, slope), max(highest, slope)
			}
		}
	}
	return lowest, highest
}
