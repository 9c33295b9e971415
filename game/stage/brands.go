package stage

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim/ballistics"
)

const (
	maxBrands    = 96
	flareSec     = 30
	flareSinkMPS = 3.5
)

// brand is something that burns as it flies, and so must be followed on the CPU: a piece of a wreck, or
// a flare under its parachute.
type brand struct {
	from, velocity mgl64.Vec3
	fallMPS2       float64
	born, lifeSec  float64
	flare          bool
	cause          scene.Cause
}

func (b *brand) at(ticks float64) mgl64.Vec3 {
	t := max(ticks-b.born, 0) * tickSec
	return b.from.Add(b.velocity.Mul(t)).Sub(mgl64.Vec3{0, b.fallMPS2 * t * t / 2, 0})
}

func (s *Stage) addBrand(b brand) {
	if b.born, b.cause = s.began(), s.telling.cause; len(s.brands) < maxBrands {
		s.brands = append(s.brands, b)
		s.catchUp(b.born, func() { s.burn(&b) })
	}
}

// Illuminate hangs a flare in the air. It drifts down the wind for half a minute, or until it lands, and
// lights the ground from up to 200 m.
func (s *Stage) Illuminate(where mgl64.Vec3) {
	s.addBrand(brand{from: where, velocity: scene.Widen(s.frame.Weather.Wind.Mul(0.6).Sub(up(flareSinkMPS))), lifeSec: flareSec, flare: true})
}

// throw sends the nth burning piece of a wreck up and away.
func (s *Stage) throw(at mgl32.Vec3, nth int, sizeM float32) {
	const goldenAngleRad = 2.39996
	sin, cos := math.Sincos(goldenAngleRad*float64(nth) + s.began())
	spread := 0.5 + 0.25*float64(nth)
	s.addBrand(brand{
		from: s.frame.Camera.Position.Add(scene.Widen(at.Add(up(1)))), velocity: mgl64.Vec3{sin * spread, 2.1 - 0.6*spread, cos * spread}.Mul(2.2 * float64(sizeM)),
		fallMPS2: 1.4 * Float(ballistics.Gravity), lifeSec: 2.4 + 0.2*float64(nth),
	})
}

func (s *Stage) addBrands() {
	s.brands = slices.DeleteFunc(s.brands, func(b brand) bool {
		at := FixedVector(b.at(s.ticks))
		return (s.ticks-b.born)*tickSec > b.lifeSec || at.Y < s.Snapshot.Land.Height(at.X, at.Z)
	})
	for i := range s.brands {
		s.blame(s.brands[i].cause)
		s.burn(&s.brands[i])
	}
	s.blame(0)
}

func (s *Stage) burn(b *brand) {
	at, ageSec := s.frame.Camera.Relative(b.at(s.ticks)), max(s.ticks-b.born, 0)*tickSec
	if b.flare {
		s.addFlare(at, float32(min(2*ageSec, (b.lifeSec-ageSec)/3, 1))*(0.7+0.3*s.flicker(uint32(b.born))))
		return
	}
	left, flown := float32(1-ageSec/b.lifeSec), scene.Narrow(b.at(s.ticksShown).Sub(b.at(s.ticks)))
	s.emit(at, scene.Emitter{Kind: scene.Cinder, Count: s.beats(1), Along: flown, ScatterMPS: 0.6, RadiusM: 0.12 + 0.3*left})
}

func (s *Stage) addFlare(at mgl32.Vec3, strength float32) {
	const reachM = 420
	s.shine(at, reachM, mgl32.Vec3{4.2, 3.4, 2.3}.Mul(strength))
	s.addGlare(at, strength*(3+0.008*at.Len()))
	s.emit(at.Add(up(1)), scene.Emitter{Kind: scene.Fume, Count: s.beats(5), ScatterMPS: 1, RadiusM: 0.7})
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: s.beats(6), ScatterMPS: 4, RadiusM: 0.05})
}
