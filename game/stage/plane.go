package stage

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/sim/pilot"
)

const (
	contrailM  = 2200 // engines leave trails above this altitude
	vapourMPS2 = 55   // and wing tips do when a turn is this hard
)

// posePlane sets a plane's gear, surfaces, propeller and flame.
func (s *Stage) posePlane(joints *model.Joints, was, u *sim.Unit) {
	const dryFlame, flutter = 0.3, 0.12 // shares of the afterburner's
	from, to := &was.Plane, &u.Plane
	mix := func(a, b fixed.Num) float32 { return float32(Float(fixed.Lerp(a, b, Fixed(s.share)))) }
	axis := func(a, b pilot.Axis) float32 { return mix(a.Share(), b.Share()) }
	joints[model.Elevator], joints[model.Aileron] = axis(from.Elevator, to.Elevator), axis(from.Aileron, to.Aileron)
	joints[model.Rudder], joints[model.Gear] = axis(from.Rudder, to.Rudder), mix(from.Gear, to.Gear)
	joints[model.Flaps], joints[model.Airbrake] = joints[model.Gear], mix(from.Braking(), to.Braking())
	for i, spring := range [...]model.Channel{model.SpringFrontLeft, model.SpringRearLeft, model.SpringRearRight} {
		joints[spring] = mix(from.Pressed[i], to.Pressed[i])
	}
	switch to.Phase {
	case plane.Flying, plane.Final:
		joints[model.Hook] = joints[model.Gear] * ease(0, 1, Float(u.Height))
	case plane.Arrested:
		joints[model.Hook] = hookOnDeck
	}
	if !u.Has(motion.Wrecked | motion.EngineOut) {
		burner := mix(from.Afterburner(), to.Afterburner())
		joints[model.Throttle] = dryFlame*mix(from.Throttle(), to.Throttle()) + (1-dryFlame)*burner*(1+flutter*(s.flicker(uint32(u.ID))-1))
		joints[model.Rotor], joints[model.RotorBlur] = rotorAngle(s.ticks*tickSec+float64(u.ID%16)/16), 1
	}
}

// hookOnDeck is the share of its travel at which a hook meets the deck.
const hookOnDeck = 0.9

// addPlaneAir is what a plane leaves behind it, and the light of its afterburner.
func (s *Stage) addPlaneAir(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose) {
	tail := pose.Position.Add(pose.Rotation.Rotate(narrow(fixed.Vec3{Z: vehicle.HitBoxes[0].Max.Z})))
	switch u.Plane.Phase {
	case plane.Rolling:
		s.addTyreSmoke(u, vehicle, pose)
	case plane.Arrested:
		s.addTyreSmoke(u, vehicle, pose)
		s.addArrest(u, vehicle, pose)
	case plane.Ready, plane.Launching:
		s.addSteam(u, vehicle, pose)
	default:
		s.addContrails(u, vehicle, pose)
	}
	if u.Has(motion.EngineOut) {
		s.emit(tail, s.strewn(scene.Emitter{Kind: scene.Smoke, ScatterMPS: 1, RadiusM: 0.5}, 5, narrow(u.Velocity)))
	} else if burner := float32(Float(u.Plane.Afterburner())); burner > 0.1 && !vehicle.Plane.Propeller {
		s.shine(tail.Add(pose.Rotation.Rotate(mgl32.Vec3{0, 0, 2})), 22, firelight.Mul(0.3*burner*s.flicker(uint32(u.ID))))
	}
}

// addContrails lays a strand for each tick flown: from the tail up high, and from the wing tips in a hard turn or
// a stall. The wings are the second hit box.
func (s *Stage) addContrails(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose) {
	velocity, ticks := narrow(u.Velocity), s.beats(1)
	flown := velocity.Mul(-tickSec * float32(ticks))
	atTick := pose.Position.Sub(velocity.Mul(tickSec * float32(s.ticks-float64(int(s.ticks)))))
	pullMPS2 := velocity.Sub(narrow(s.before(u).Velocity)).Len() / tickSec
	high, hard := min((float32(Float(u.Position.Y))-contrailM)/300, 1), max(min(pullMPS2/vapourMPS2-1, 1), float32(Float(u.Plane.Stall)))
	hull, wings := narrow(vehicle.HitBoxes[0].Max), vehicle.HitBoxes[min(1, len(vehicle.HitBoxes)-1)]
	for _, side := range [...]float32{-1, 1} {
		if engine := (mgl32.Vec3{side * hull.X() / 2, 0, hull.Z() + 2}); high > 0 {
			s.emit(atTick.Add(pose.Rotation.Rotate(engine)), scene.Emitter{Kind: scene.Contrail, Count: ticks, Along: flown, RadiusM: 0.55 * high})
		}
		if tip := narrow(wings.Max); hard > 0 {
			tip = mgl32.Vec3{side * tip.X(), 0, tip.Z() - 0.6}
			s.emit(atTick.Add(pose.Rotation.Rotate(tip)), scene.Emitter{Kind: scene.Vapour, Count: 2 * ticks, Along: flown, RadiusM: 0.05 + 0.15*hard})
		}
	}
}

// underWheel is where one of a plane's wheels meets the ground.
func underWheel(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose, wheel int) mgl32.Vec3 {
	return pose.Position.Add(pose.Rotation.Rotate(narrow(vehicle.Plane.Gear.Wheels[wheel].At.Add(motion.Up(u.Plane.Pressed[wheel])))))
}

// addTyreSmoke puffs as each wheel spins up, and throws sparks from a belly that slides.
func (s *Stage) addTyreSmoke(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose) {
	const chirpMPS, puffs = 20, 3
	velocity := narrow(u.Velocity)
	if velocity.Len() < chirpMPS {
		return
	}
	for wheel, pressed := range u.Plane.Pressed {
		if pressed > s.before(u).Plane.Pressed[wheel]+fixed.One/128 {
			s.emit(underWheel(u, vehicle, pose, wheel), scene.Emitter{
				Kind: scene.Mist, Count: puffs * s.beats(1), Along: velocity.Mul(-tickSec), Velocity: velocity.Mul(0.25).Add(up(1)), ScatterMPS: 2, RadiusM: 0.3,
			})
		}
	}
	if u.Height == 0 {
		s.addScrape(pose.Position.Sub(narrow(motion.Up(vehicle.Stance))), velocity)
	}
}

func (s *Stage) addScrape(at, velocity mgl32.Vec3) {
	s.emit(at, scene.Emitter{Kind: scene.Spark, Count: 2 * s.beats(1), Along: velocity.Mul(-tickSec), Velocity: velocity.Mul(0.2).Add(up(3)), ScatterMPS: 6, RadiusM: 0.02})
}

// addArrest draws the wire that a plane has caught, from both sides of the landing line to its hook.
func (s *Stage) addArrest(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose) {
	const halfSpanM = 14 * fixed.One
	ship := s.Snapshot.Now.Unit(sim.UnitID(u.Plane.Carrier.Ship))
	if ship == nil {
		return
	}
	hook := pose.Position.Add(pose.Rotation.Rotate(narrow(fixed.Vec3{Y: -vehicle.Stance - u.Height*3/4, Z: vehicle.HitBoxes[0].Max.Z - fixed.One})))
	s.addScrape(hook, narrow(u.Velocity))
	wires := s.catalogue.Vehicles[ship.Vehicle].Deck.Wires
	middle, across := wires.Start.Add(wires.Along.Scale(u.Plane.Carrier.Wire-vehicle.HitBoxes[0].Max.Z)), wires.Along.Cross(motion.Up(halfSpanM))
	for _, end := range [...]fixed.Vec3{middle.Add(across), middle.Sub(across)} {
		sheave := s.frame.Camera.Relative(s.Position(ship)).Add(s.Attitude(ship).Rotate(narrow(end))).Add(up(0.15))
		s.frame.Wires = append(s.frame.Wires, scene.Wire{From: sheave, To: hook, RadiusM: 0.05})
	}
}

// addSteam leaks from the catapult round the nose wheel, and billows along its stroke.
func (s *Stage) addSteam(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose) {
	stroke := pose.Rotation.Rotate(narrow(fixed.Vec3{Z: -u.Plane.Carrier.Speed}))
	steam := scene.Emitter{Kind: scene.Mist, Count: 2 * s.beats(1), Along: stroke.Mul(-tickSec), ScatterMPS: 2.5, RadiusM: 0.6}
	if u.Plane.Phase == plane.Ready {
		steam.Count, steam.Along, steam.RadiusM = s.beats(3), pose.Rotation.Rotate(mgl32.Vec3{0, 0, -30}), 0.35
	}
	steam.Velocity = narrow(u.Velocity).Sub(stroke).Add(up(2))
	s.emit(underWheel(u, vehicle, pose, 0), steam)
}
