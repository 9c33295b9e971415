package foley

import (
	"math"

	"voxelstrike/audio"
	"voxelstrike/audio/engine"
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/world"
)

// idleRevs is each class's with the throttle shut. A helicopter's rotor is governed.
var idleRevs = [...]float32{
	catalogue.Helicopters: 1, catalogue.Planes: 0.55, catalogue.GroundVehicles: 0.36, catalogue.Ships: 0.42, catalogue.Robots: 0.7,
	catalogue.Infantry: 0, catalogue.Emplacements: 0,
}

var engineSurfaces = [...]audio.Surface{
	world.Grass: audio.Grass, world.Sand: audio.Sand, world.Rock: audio.Rock, world.Road: audio.Road, world.Snow: audio.Snow, world.Water: audio.Water,
}

// EngineDrive is how a unit, whose vehicle is v, works its engine now. A wreck's has stopped, and dies away.
func EngineDrive(u *sim.Unit, v *catalogue.Vehicle) audio.Drive {
	if !u.Alive() || v.Class == catalogue.Emplacements {
		return audio.Drive{}
	}
	var d audio.Drive
	speed := min(narrowed(u.Velocity.Length())/narrowed(fastestSpeed(v)), 1)
	switch v.Class {
	case catalogue.Helicopters:
		d = throttled(v, min(max(narrowed(u.Helicopter.Load)/2, narrowed(u.Helicopter.Collective())), 1), speed)
		d.Revs = narrowed(u.Helicopter.RotorSpeed())
		d.Boost = boostIf(u.Input.Holds(pilot.Boost)) * speed
	case catalogue.Planes:
		d = throttled(v, scaledBy(narrowed(u.Plane.Throttle()), 0.5), speed) // thrust goes as the square of the revs
		d.Boost = narrowed(u.Plane.Afterburner())
	case catalogue.GroundVehicles:
		d = groundDrive(u, v, speed)
	case catalogue.Ships:
		d = throttled(v, min(narrowed(u.Hull.Throttle.Abs()), 1), speed)
		d.Boost = boostIf(u.Input.Holds(pilot.Boost) && u.Hull.Throttle > 0)
		if u.Hull.Wet > 0 {
			d.Surface = audio.Water
		}
	case catalogue.Robots:
		d = robotDrive(u, v, speed)
	}
	if u.Has(motion.EngineOut) {
		d.Load, d.Boost = 0, 0
		if v.Class != catalogue.Helicopters { // whose rotor turns on
			d.Revs = 0
		}
	}
	// It runs sweetly until half of its health is gone.
	d.Harm = max(1-2*float32(u.Health)/float32(v.Health), 0)
	return d
}

// MotorDrive is that of a missile or a rocket, some ticks after its launch.
func MotorDrive(w *catalogue.Weapon, age sim.Tick) audio.Drive {
	if w.Seeker != nil && age > w.Seeker.Burn {
		return audio.Drive{Speed: 0.7}
	}
	return audio.Drive{Revs: 1, Load: 1, Speed: 1}
}

// throttled is a drive with the throttle open by a share.
func throttled(v *catalogue.Vehicle, throttle, speed float32) audio.Drive {
	idle := idleRevs[v.Class]
	return audio.Drive{Revs: idle + (1-idle)*throttle, Load: engine.IdleLoad + (1-engine.IdleLoad)*throttle, Speed: speed}
}

// groundDrive holds the revs up while the wheels turn the engine. Tracks take power to turn on the spot, and run as they do.
func groundDrive(u *sim.Unit, v *catalogue.Vehicle, speed float32) audio.Drive {
	chassis, throttle := &u.Chassis, narrowed(u.Input.Forward.Share().Abs())
	if v.Ground.Tracked {
		throttle = max(throttle, 0.7*narrowed(chassis.Steering.Share().Abs()))
		speed = min(max(speed, narrowed(u.Spin.Y.Abs())*narrowed(v.Ground.Arm.X)/narrowed(fastestSpeed(v))), 1)
	}
	throttle = min(throttle, 1)
	d := throttled(v, throttle, speed)
	d.Revs = throttled(v, 0.35*throttle+0.65*min(3*speed, 1), speed).Revs
	d.Boost = boostIf(chassis.Dashing(u.Input))
	if chassis.Afloat {
		d.Surface = audio.Water
	} else if chassis.Grounded {
		d.Surface = engineSurfaces[chassis.Surface]
	}
	return d
}

// robotDrive runs the servos with each swing of a leg, as the legs turn, and all through a fold.
func robotDrive(u *sim.Unit, v *catalogue.Vehicle, speed float32) audio.Drive {
	robot, flame := &u.Robot, narrowed(u.Robot.Flame())
	joints := 0.4 * narrowed(u.Spin.Y.Abs()) / narrowed(v.Robot.TurnRate.Radians())
	if !robot.Aloft {
		joints = max(joints, legSwing(speed, narrowed(robot.Beat)))
	}
	if fold := narrowed(robot.FoldShare(v.Robot)); fold > 0 {
		joints = 0.5 + 0.5*fold
	}
	d := throttled(v, max(speed, flame), min(joints, 1))
	d.Boost = flame
	return d
}

// legSwing is the speed of a robot's joints, a share of the way from one step to the next.
func legSwing(speed, beat float32) float32 {
	return scaledBy(speed, 0.5) * (0.25 + 0.75*float32(math.Abs(math.Sin(math.Pi*float64(beat)))))
}

// fastestSpeed is that which a drive's Speed is a share of.
func fastestSpeed(v *catalogue.Vehicle) fixed.MetresPerSecond {
	switch v.Class {
	case catalogue.Helicopters:
		return v.Helicopter.BoostSpeed
	case catalogue.Planes:
		return v.Plane.BoostSpeed
	case catalogue.GroundVehicles:
		return v.TopSpeed.Mul(v.Ground.DashShare)
	case catalogue.Ships:
		return v.Ship.FlankSpeed
	}
	return v.TopSpeed
}

func boostIf(on bool) float32 {
	if on {
		return 1
	}
	return 0
}
