package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
)

// sprayLengths is how many of its own lengths away a ship's spray and smoke are worth making.
const sprayLengths = 30

// underWay is a ship as it is drawn, for what it does to the water and the air.
type underWay struct {
	*Stage
	unit           *sim.Unit
	spec           *catalogue.Ship
	pose           *model.Pose
	velocity       mgl32.Vec3
	lengthM, beamM float32
	pace           float32 // its speed ahead as a share of its top speed
}

// poseShip turns a ship's rudders, and its screws or paddles while the engines drive them.
func (s *Stage) poseShip(joints *model.Joints, u *sim.Unit) {
	const shaftTurnSec, leastThrottle = 1.6, 0.05
	joints[model.Rudder] = float32(Float(u.Hull.Rudder))
	if throttle := Float(u.Hull.Throttle); u.Alive() && math.Abs(throttle) > leastThrottle {
		joints[model.Rotor] = float32(math.Copysign(2*math.Pi, throttle) * math.Mod(s.ticks*tickSec/shaftTurnSec, 1))
	}
}

// addShip sets a ship's joints, and adds its wake, spray and funnel smoke, or the water that boils round its wreck.
func (s *Stage) addShip(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose) {
	s.poseShip(&pose.Joints, u)
	w := underWay{
		Stage: s, unit: u, spec: vehicle.Ship, pose: pose, velocity: narrow(u.Velocity.Flat()),
		lengthM: float32(Float(vehicle.Ship.Length)), beamM: float32(Float(vehicle.Ship.Beam)),
	}
	w.pace = float32(Float(u.Velocity.Dot(u.Attitude.Ahead())) / Float(vehicle.TopSpeed))
	if !u.Alive() {
		w.addBoil()
		return
	}
	w.addWakes()
	if pose.Position.Len() < sprayLengths*w.lengthM {
		w.addSpray()
		w.addFunnelSmoke()
	}
}

func (w *underWay) at(aboard mgl32.Vec3) mgl32.Vec3 {
	return w.pose.Position.Add(w.pose.Rotation.Rotate(aboard))
}

// surface is the point of the waves over or under a point of the ship.
func (w *underWay) surface(aboard mgl32.Vec3) mgl32.Vec3 {
	now, hull := &w.Snapshot.Now, &w.unit.Hull
	where := w.frame.Camera.Position.Add(scene.Widen(w.at(aboard)))
	swell := w.Snapshot.Land.Waves(now.Sea).Height(Fixed(where.X()), Fixed(where.Z()), int64(now.Tick))
	where[1] = Float(hull.Level + swell.Mul(world.WaveShare(hull.Level, hull.Depth)))
	return w.frame.Camera.Relative(where)
}

// liftM is about how far it has risen on the plane. Its bow is then clear of the water, which parts further aft.
func (w *underWay) liftM() float32 {
	const mostM = 0.5
	return min(float32(Float(w.spec.Lift)), mostM) * mgl32.Clamp(w.pace, 0, 1)
}

// addWakes spreads one from the leading end, and another from the other.
func (w *underWay) addWakes() {
	if w.unit.Hull.Wet == 0 {
		return
	}
	mark := func(zM, radiusM float32) {
		where := w.frame.Camera.Position.Add(scene.Widen(w.at(mgl32.Vec3{0, 0, zM * float32(math.Copysign(1, float64(w.pace)))})))
		where[1] = Float(w.unit.Hull.Level)
		w.addWake(where, scene.Widen(w.velocity), radiusM, 1)
	}
	mark(0.9*w.beamM-w.lengthM*(0.5-0.4*w.liftM()), w.beamM/2)
	mark(w.lengthM/2, 0.4*w.beamM)
}

// addSpray throws water from each side of the bow, the more the faster it goes and the deeper it digs in, and
// from the screws.
func (w *underWay) addSpray() {
	const leastPace = 0.2
	if w.pace < leastPace || w.unit.Hull.Wet == 0 {
		return
	}
	size := float32(math.Sqrt(float64(w.beamM)))
	shoulder := -w.lengthM * (0.46 - 0.6*w.liftM())
	for _, side := range [...]float32{-1, 1} {
		aboard := mgl32.Vec3{side * w.beamM * (0.55 + shoulder/w.lengthM), 0, shoulder}
		from := w.surface(aboard)
		dig := mgl32.Clamp(1+(from.Y()-w.at(aboard).Y()+2*w.liftM())/(0.4*size), 0, 2.5) * w.pace
		out := w.pose.Rotation.Rotate(mgl32.Vec3{side * (2 + dig), 1 + 1.3*dig, 0}).Mul(float32(math.Sqrt(float64(size))))
		w.throw(from, out.Add(w.velocity.Mul(0.6)), 0.1*size*dig)
	}
	if w.spec.Lift > 0 {
		w.throw(w.surface(mgl32.Vec3{0, 0, 0.55 * w.lengthM}), up(4*w.pace).Add(w.velocity.Mul(0.3)), 0.13*size*w.pace)
	}
}

// throw is a sheet of spray with drops in it, strung along the way that the ship has come.
func (w *underWay) throw(from, velocity mgl32.Vec3, radiusM float32) {
	if radiusM <= 0 {
		return
	}
	ticks := w.beats(1)
	sheet := scene.Emitter{Kind: scene.Spume, Count: 2 * ticks, Velocity: velocity, Along: w.velocity.Mul(-tickSec * float32(ticks)), ScatterMPS: 1.2, RadiusM: radiusM}
	w.emit(from, sheet)
	sheet.Kind, sheet.Count, sheet.ScatterMPS, sheet.RadiusM = scene.Drop, 5*ticks, 2.5, 0.01+0.02*radiusM
	w.emit(from, sheet)
}

// addFunnelSmoke thickens with the throttle, at the model's part of that name.
func (w *underWay) addFunnelSmoke() {
	funnel, found := w.models.vehicles[w.unit.Vehicle].Part("funnel")
	if !found {
		return
	}
	effort := float32(math.Abs(Float(w.unit.Hull.Throttle)))
	top, _ := funnel.Locate(w.pose)
	w.emit(top, w.strewn(scene.Emitter{Kind: scene.Haze, Velocity: up(3 + 4*effort), ScatterMPS: 1, RadiusM: (0.6 + 0.025*w.beamM) * (0.7 + 0.5*effort)}, 6, w.velocity))
}

// addBoil is the air that leaves a hull as it goes under: patches of foam along it, one after another.
func (w *underWay) addBoil() {
	const periodTicks, goldenRatio = 20, 0.618034
	if w.beats(periodTicks) == 0 || w.unit.Hull.Flooding > w.spec.Sinking {
		return
	}
	along := float32(math.Mod(math.Floor(w.ticks/periodTicks)*goldenRatio, 1) - 0.5)
	at := w.surface(mgl32.Vec3{0, 0, along * w.lengthM})
	where := w.frame.Camera.Position.Add(scene.Widen(at))
	where[1] = Float(w.unit.Hull.Level)
	w.addStir(where, w.ticks, scene.Disturbance{Kind: scene.Splash, RadiusM: 0.6 * w.beamM, LifeSec: 5, Strength: 0.7})
	w.emit(at, scene.Emitter{Kind: scene.Mist, Count: 4, Velocity: up(4), ScatterMPS: 3, RadiusM: 0.1 * w.beamM})
}
