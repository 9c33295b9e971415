package bench

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/world"
)

// view is one of the four cameras that a march is judged from.
type view struct {
	name                      string
	aboveM, pitchDeg, rollDeg float64
	towers                    bool
}

var views = []view{
	{"tank", 3, -1, 0, false},
	{"helicopter", 25, -5, 9, false},
	{"jet", 400, -20, 40, false},
	{"towers", 40, -6, 0, true}, // last, since its land is built anew
}

// place gives the view's land and camera, near the land's start. The seed picks the spot and the
// heading.
func (v view) place(land world.Source, seed uint64) (world.Source, scene.Camera) {
	const acrossDeg, strayM = 75, 40
	dice := func(n uint64) float64 { return float64(fixed.Mix(fixed.Mix(seed)+n)>>11) / (1 << 53) }
	x, z := land.Start()
	x, z = x+stage.Fixed(strayM*(2*dice(0)-1)), z+stage.Fixed(strayM*(2*dice(1)-1))
	camera := scene.Camera{
		Position: mgl64.Vec3{stage.Float(x), stage.Float(world.NewLand(land).Height(x, z)) + v.aboveM, stage.Float(z)},
		YawRad:   2 * math.Pi * dice(2), PitchRad: mgl64.DegToRad(v.pitchDeg), RollRad: mgl64.DegToRad(v.rollDeg),
		FovRad: 2 * math.Atan(math.Tan(mgl64.DegToRad(acrossDeg/2.0))*9/16),
	}
	if v.towers {
		land = towers{land, seed, x.Floor(), z.Floor()}
	}
	return land, camera
}

// towers stands a city on some land, in a ring round a point.
type towers struct {
	world.Source
	seed uint64
	x, z int
}

const (
	towerSideM, towerPitchM = 14, 24
	lowestM, tallestM       = 12, 76
	cityFromM, cityToM      = 150, 2000
)

func (t towers) NewSurveyor() world.Surveyor { return towerSurveyor{t.Source.NewSurveyor(), t} }

type towerSurveyor struct {
	world.Surveyor
	towers towers
}

func (t towerSurveyor) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	t.Surveyor.Survey(dst, r, cell)
	for x, z := range r.Points {
		dst[r.Index(x, z)].Ground += t.towers.height((fixed.Num(x) * cell).Floor(), (fixed.Num(z) * cell).Floor())
	}
}

func (t towerSurveyor) Peak(x, z fixed.Num) world.Height {
	return t.Surveyor.Peak(x, z) + tallestM*world.Metre
}

func (t towers) height(x, z int) world.Height {
	within := func(at int) int { return (at%towerPitchM + towerPitchM) % towerPitchM }
	east, south := within(x), within(z)
	plotX, plotZ := x-east, z-south
	away := math.Hypot(float64(plotX+towerSideM/2-t.x), float64(plotZ+towerSideM/2-t.z))
	if east > towerSideM || south > towerSideM || away < cityFromM || away > cityToM {
		return 0
	}
	storeys := fixed.Mix(fixed.Mix(t.seed+uint64(plotX))+uint64(plotZ)) % (tallestM - lowestM + 1)
	return world.Height(lowestM+storeys) * world.Metre
}
