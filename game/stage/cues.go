package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/sim"
)

// scattered is the nth of some points that fill the unit square evenly, by Roberts's R2 sequence.
func scattered(nth int) (x, y float64) {
	_, x = math.Modf(0.7548776662 * float64(nth))
	_, y = math.Modf(0.5698402910 * float64(nth))
	return x, y
}

// ahead is the nth of some points spread evenly over the land that the camera faces, between two
// distances.
func (s *Stage) ahead(nth int, nearM, farM float64) mgl64.Vec3 {
	const spreadRad = 1.1
	across, out := scattered(nth)
	sin, cos := math.Sincos(s.frame.Camera.YawRad + spreadRad*(across-0.5))
	point := s.frame.Camera.Position.Add(mgl64.Vec3{sin, 0, -cos}.Mul(nearM + out*(farM-nearM)))
	point[1] = Float(s.Snapshot.Land.Height(Fixed(point.X()), Fixed(point.Z())))
	return point
}

// Flares is a Cue that keeps flares hanging over the land ahead.
func Flares(s *Stage) {
	const periodTicks, heightM = 4 * sim.TicksPerSecond, 130
	if first := s.ticksShown < 1 && s.ticks >= 1; first || s.beats(periodTicks) > 0 {
		s.Illuminate(s.ahead(int(s.ticks)/periodTicks, 450, 900).Add(mgl64.Vec3{0, heightM, 0}))
	}
}

// Barrage is a Cue that shells the land ahead in a cloudburst. After five seconds it keeps over a million
// particles alive.
func Barrage(s *Stage) {
	const shellTicks, curtainsPerTick, dropsPerCurtain = 8, 8, 470
	for i := range int(s.beats(shellTicks)) {
		nth := int(s.ticks)/shellTicks - i
		where, sizeM := s.ahead(nth, 350, 1100), float32(4+nth%5)
		at := s.frame.Camera.Relative(where)
		s.Explode(where, sizeM)
		s.addEarth(at, sizeM)
		s.emit(at, scene.Emitter{Kind: scene.Ember, Count: 2500, Velocity: up(60), ScatterMPS: 70, RadiusM: 0.012})
		s.emit(at, scene.Emitter{Kind: scene.Clod, Count: 5000, Velocity: up(30), ScatterMPS: 26, RadiusM: 0.08})
	}
	for i := range curtainsPerTick * int(s.beats(1)) {
		nth := curtainsPerTick*int(s.ticks) - i
		at := s.frame.Camera.Relative(s.ahead(nth, 400, 800))
		at[1] = max(at[1], -30) + 60
		s.emit(at, scene.Emitter{Kind: scene.Downpour, Count: dropsPerCurtain, Along: mgl32.Vec3{0, 90, 0}, ScatterMPS: 30, RadiusM: 0.03})
	}
}
