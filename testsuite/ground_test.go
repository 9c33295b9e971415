package testsuite

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/world"
	"voxelstrike/world/q16"
)

// painted is shaped land with a paint for each x and z.
type painted struct {
	shaped
	paint func(x, z, cellM float64) world.Paint
}

func (p painted) NewSurveyor() world.Surveyor { return world.Pointwise(p) }

func (p painted) Sample(x, z, cell fixed.Num) world.Sample {
	s := p.shaped.Sample(x, z, cell)
	s.Paint = p.paint(stage.Float(x), stage.Float(z), stage.Float(cell))
	return s
}

var (
	turfPaint    = world.Paint{Colour: world.Temperate().Meadow, Grain: world.Turf}
	rockPaint    = world.Paint{Colour: world.Temperate().Rock, Grain: world.Stony}
	snowPaint    = world.Paint{Colour: world.Temperate().Snow, Grain: world.Snowy}
	asphaltPaint = world.Paint{Colour: world.Colour{R: 68, G: 68, B: 72}, Grain: world.Paved}
)

// past is the share that lays a paint beyond a border, some cells from it.
func past(cells float64) int64 { return q16.Unit(int64((0.5 + cells/2) * q16.One)) }

func (r rig) groundFrom(from eye, edits ...edit) *image.RGBA {
	r.t.Helper()
	r.Camera = from.camera()
	r.catchUp()
	return r.again(edits...)
}

func greenAt(picture *image.RGBA, x, y int) float64 { return float64(picture.RGBAAt(x, y).G) }

// greenBetween interpolates by a Catmull-Rom spline.
func greenBetween(picture *image.RGBA, x, y float64) (green float64) {
	weights := func(t float64) [4]float64 {
		return [4]float64{t * (-0.5 + t*(1-0.5*t)), 1 + t*t*(1.5*t-2.5), t * (0.5 + t*(2-1.5*t)), t * t * (0.5*t - 0.5)}
	}
	for j, down := range weights(y - math.Floor(y)) {
		for i, across := range weights(x - math.Floor(x)) {
			green += down * across * greenAt(picture, int(x)+i-1, int(y)+j-1)
		}
	}
	return green
}

// creep moves the camera, and turns it by half a pixel, which is the worst for aliasing. It gives how much each
// point of the land changed, in order, and the mean step between neighbouring pixels. Silhouettes are left out.
func (r rig) creep(from eye, by mgl64.Vec3) (changes []float64, contrast float64) {
	before, distances := r.groundFrom(from), slices.Clone(r.distances())
	to, halfPixel := from, mgl64.RadToDeg(0.5/r.Camera.FocalPx(height))
	to.at, to.yaw, to.pitch = from.at.Add(by), from.yaw+halfPixel, from.pitch+halfPixel
	after := r.groundFrom(to)
	inner := image.Rect(0, 0, width, height).Inset(4)
	for p := range where(inner, func(p image.Point) bool {
		over, under := distances[(p.Y-2)*width+p.X], distances[(p.Y+2)*width+p.X]
		return over > 0 && over < 1.3*under
	}) {
		point := from.at.Add(from.ray(p.X, p.Y, width, height).Mul(float64(distances[p.Y*width+p.X])))
		if now, _ := r.Camera.Project(point, width, height); image.Pt(int(now.X()), int(now.Y())).In(inner) {
			changes = append(changes, math.Abs(greenBetween(after, float64(now.X())-0.5, float64(now.Y())-0.5)-greenAt(before, p.X, p.Y)))
			contrast += math.Abs(greenAt(before, p.X, p.Y+1) - greenAt(before, p.X, p.Y))
		}
	}
	slices.Sort(changes)
	return changes, contrast / float64(len(changes))
}

func meanOf(values []float64) (mean float64) {
	for _, v := range values {
		mean += v / float64(len(values))
	}
	return mean
}

func TestTheGroundIsDetailedAndHoldsStillAsTheCameraCreepsAThousandKilometresOut(t *testing.T) {
	const out = 1 << 20
	alps := shaped(func(x, z float64) float64 {
		return min(max(out-z-300, 0)/500, 1) * (480 + 260*math.Sin(x/230+z/410) + 200*math.Sin(z/190))
	})
	r := cloudless(t, painted{alps, func(x, z, cellM float64) world.Paint {
		return turfPaint.Lay(rockPaint, past((alps(x, z)-20)/cellM)).Lay(snowPaint, past((alps(x, z)-450)/cellM))
	}}, eye{at: mgl64.Vec3{out, 9, out}, fov: 50})
	for _, view := range []struct {
		name                   string
		aboveM, pitch, strideM float64
	}{{"under a tank", 2.5, -28, 0.03}, {"plains", 40, -33, 0.5}, {"mountains", 350, 0, 2}} {
		// The step crosses a whole metre and the edge of every tile of noise.
		from := eye{at: mgl64.Vec3{out - view.strideM/2, view.aboveM, out + view.strideM/2}, pitch: view.pitch, fov: 50}
		changes, contrast := r.creep(from, mgl64.Vec3{view.strideM, 0, -view.strideM})
		worst := changes[len(changes)*99/100]
		t.Logf("%s: change %.2f of 255, and %.1f at the 99th percentile; neighbours differ by %.2f", view.name, meanOf(changes), worst, contrast)
		assert.Greater(t, contrast, 2.0, view.name)
		assert.Less(t, meanOf(changes), 0.5*contrast, view.name)
		assert.Less(t, worst, 14.0, view.name)
	}
}

func TestNoRingShowsInTheGrassWhereLevelsMeet(t *testing.T) {
	from := eye{at: mgl64.Vec3{0, 300, 0}, pitch: -90, fov: 130}
	r := cloudless(t, shaped(flat), from)
	picture, bare := r.again(), r.again(func(f *scene.Frame) { f.Bare = true })
	const ringM = 40
	rings := map[int][]float64{}
	for i, distanceM := range r.distances() {
		ring := int(distanceM / ringM)
		rings[ring] = append(rings[ring], greenAt(picture, i%width, i/width)/greenAt(bare, i%width, i/width))
	}
	var step float64
	for ring := 320 / ringM; ring < 1000/ringM; ring++ {
		step = max(step, math.Abs(meanOf(rings[ring+1])-meanOf(rings[ring])))
	}
	t.Logf("neighbouring rings differ by at most %.1f%%", 100*step)
	assert.Less(t, step, 0.04, "the grass's own patches make up to 3%")
}

// roadside has a town's paving west of a slanting border, then grass, and a highway along x = 14.
func roadside(x, z, cellM float64) world.Paint {
	if math.Abs(x-14) < 6 {
		return world.Paint{Colour: asphaltPaint.Colour, Grain: world.Highway(int64((x - 14) * q16.One))}
	}
	return turfPaint.Lay(asphaltPaint, past((0.28*z-0.96*x)/cellM))
}

func TestPavingIsCrispLinedWetInRainAndLitInTownsAlone(t *testing.T) {
	from := eye{at: mgl64.Vec3{0, 30, 0}, pitch: -90, fov: 60}
	r := cloudless(t, painted{flat, roadside}, from)
	dry := r.again()
	for z := -12.0; z < 12; z += 1.3 {
		edge := r.pixelOf(mgl64.Vec3{0.28 / 0.96 * z, 0, z})
		paving, grass := dry.RGBAAt(edge.X-2, edge.Y), dry.RGBAAt(edge.X+2, edge.Y)
		assert.True(t, int(paving.G)-int(paving.B) < 5 && int(grass.G)-int(grass.B) > 25, "a quarter of a cell from the edge: %v and %v", paving, grass)
	}
	line, lane := mgl64.Vec3{14, 0, 0}, mgl64.Vec3{16, 0, 0}
	assert.Greater(t, r.brightnessAt(dry, line), 1.3*r.brightnessAt(dry, lane), "the centre line")

	town := where(image.Rect(0, 0, width/3, height), func(image.Point) bool { return true })
	wet := r.again(func(f *scene.Frame) { f.Weather.Rain = 1 })
	assert.Less(t, brightness(wet, town), 0.92*brightness(dry, town))

	unlit, lit := r.again(night(0)), r.again(night(1))
	assert.Greater(t, brightness(lit, town), 2*brightness(unlit, town))
	assert.Less(t, r.brightnessAt(lit, lane), 0.5*brightness(lit, town), "the highway stays dark")
}
