package stage

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
)

const wakeMarkTicks = scene.WakeMarkSec * sim.TicksPerSecond

// stir is a disturbance that lingers.
type stir struct {
	sequel
	scene.Disturbance
	where mgl64.Vec3
	born  float64 // in ticks
}

func (s *Stage) addWater() {
	s.setWaves()
	for i := range s.Snapshot.Events {
		s.tell(&s.Snapshot.Events[i])
		s.stirByEvent(&s.Snapshot.Events[i])
	}
	s.blame(0)
	for i := range s.Snapshot.Now.Units {
		s.stirByUnit(&s.Snapshot.Now.Units[i])
	}
	ageSec := func(d *stir) float32 { return float32(max(s.ticks-d.born, 0) * tickSec) }
	s.stirs = slices.DeleteFunc(s.stirs, func(d stir) bool { return ageSec(&d) >= d.LifeSec || d.left(s.ticks) == 0 })
	// The newest come first, for a renderer drops the end of a list that is too long.
	for _, d := range slices.Backward(s.stirs) {
		d.Position, d.AgeSec, d.Strength = s.frame.Camera.Relative(d.where), ageSec(&d), d.Strength*d.left(s.ticks)
		s.frame.Water.Disturbances = append(s.frame.Water.Disturbances, d.Disturbance)
	}
}

// setWaves takes each phase from the simulation's integers, so the picture agrees with it anywhere.
func (s *Stage) setWaves() {
	water, eye := &s.frame.Water, FixedVector(s.frame.Camera.Position)
	tick, past := math.Modf(s.ticks)
	for i, w := range s.Snapshot.Now.Sea.Waves() {
		set, n := &water.Meanders, i%world.Trains
		if i < world.Trains {
			set, water.AmplitudesM[n] = &water.Trains, float32(Float(w.Amplitude))
		}
		number, turns := narrow(w.Number()), Float(w.Turns(eye.X, eye.Z, int64(tick)))-past*Float(fixed.Num(w.PerTick))
		set.EastRadPerM[n], set.SouthRadPerM[n], set.PhaseRad[n] = number.X(), number.Z(), float32(2*math.Pi*turns)
	}
}

// addStir leaves out what is too far off to see, and makes room by dropping the oldest.
func (s *Stage) addStir(where mgl64.Vec3, born float64, d scene.Disturbance) {
	const seenRadii = 1000
	if s.frame.Camera.Relative(where).Len() > seenRadii*d.RadiusM {
		return
	}
	if len(s.stirs) == scene.MaxDisturbances {
		s.stirs = slices.Delete(s.stirs, 0, 1)
	}
	s.stirs = append(s.stirs, stir{sequel{cause: s.telling.cause}, d, where, born})
}

// waterUnder is the point of the water's mean level under or over another.
func (s *Stage) waterUnder(point mgl64.Vec3) mgl64.Vec3 {
	point[1] = Float(s.Snapshot.Land.Height(Fixed(point.X()), Fixed(point.Z())))
	return point
}

func (s *Stage) stirByEvent(e *sim.Event) {
	const withinM, wreckM = 3, 5
	var radiusM float32
	switch {
	case e.Kind == sim.Splashed:
		radiusM = dropSplashM
	case e.Kind == sim.HitWater || s.underwater(e):
		radiusM = 0.7 * impactM(e.Weapon)
	case s.blowsUp(e) && s.onWater(e.Position, withinM):
		radiusM = wreckM
	default:
		return
	}
	s.addStir(s.waterUnder(Vector(e.Position)), s.began(), scene.Disturbance{Kind: scene.Splash, RadiusM: radiusM, LifeSec: 3 + 2*radiusM, Strength: 1})
}

// stirByUnit ruffles the water under a low rotor, and leaves a wake behind a low jet and whatever moves in it.
func (s *Stage) stirByUnit(u *sim.Unit) {
	const rotorReachRadii, jetReachM, hullReachM, sunkM = 3, 25, 0.5, -3
	vehicle := &s.catalogue.Vehicles[u.Vehicle]
	stanceM := Float(vehicle.Stance)
	idle := vehicle.Helicopter == nil && s.beats(wakeMarkTicks) == 0
	if idle || vehicle.Ship != nil || Float(u.Height) > jetReachM || !s.unitOnWater(u, jetReachM+stanceM) {
		return
	}
	where := s.waterUnder(s.Position(u))
	heightM, beamM := float32(s.Position(u).Y()-where.Y()-stanceM-Float(u.Helicopter.Heave+u.Plane.Heave)), float32(Float(vehicle.HitBoxes[0].Max.X))
	switch {
	case heightM < 0 && vehicle.Robot != nil, heightM > sunkM && (heightM < hullReachM || vehicle.Ground != nil):
		s.addWake(where, Vector(u.Velocity), beamM, 1)
	case u.Alive() && vehicle.Plane != nil:
		s.addWake(where, Vector(u.Velocity), 2+heightM/6, 1-heightM/jetReachM)
	}
	if vehicle.Helicopter == nil {
		return
	}
	rotor := &vehicle.Helicopter.Rotor
	if strength := blown(u, rotor, rotorReachRadii); strength > 0 {
		s.frame.Water.Disturbances = append(s.frame.Water.Disturbances, scene.Disturbance{
			Kind: scene.Downwash, Position: s.frame.Camera.Relative(where), RadiusM: float32(Float(rotor.Radius)) + heightM/4, LifeSec: 1, Strength: strength,
		})
	}
}

// addWake must be called in every frame for something that moves over the water. It leaves a mark on each beat.
func (s *Stage) addWake(where, velocity mgl64.Vec3, radiusM, strength float32) {
	const slowestMPS, fullMPS, shortestSec = 0.5, 5, 10
	velocity[1] = 0
	if s.beats(wakeMarkTicks) == 0 || velocity.Len() < slowestMPS {
		return
	}
	late := math.Mod(s.ticks, wakeMarkTicks)
	s.addStir(where.Sub(velocity.Mul(late*tickSec)), s.ticks-late, scene.Disturbance{
		Kind: scene.Wake, RadiusM: radiusM, Velocity: mgl32.Vec2{float32(velocity.X()), float32(velocity.Z())},
		LifeSec: shortestSec + radiusM, Strength: strength * float32(min(velocity.Len()/fullMPS, 1)),
	})
}
