package foley

import (
	"voxelstrike/audio"
	"voxelstrike/sim/catalogue"
)

// EngineRunSec is the length of an [EngineRun].
const EngineRunSec = 14

// EngineRun shows off a vehicle's engine: it idles, opens up to full power, boosts, and comes back to idle. Infantry has none.
func EngineRun(v *catalogue.Vehicle) audio.Clip {
	return playDrone(NewEngine(v, 1), EngineRunSec, func(sec float32) audio.Drive { return engineRunDrive(v, sec) })
}

// MotorRun shows off a missile's motor, which burns for up to three seconds. Any other weapon has none.
func MotorRun(w *catalogue.Weapon) audio.Clip {
	return playDrone(NewMotor(w, 1), 3, func(sec float32) audio.Drive { return MotorDrive(w, catalogue.Ticks(sec*catalogue.TicksPerSecond)) })
}

func engineRunDrive(v *catalogue.Vehicle, sec float32) audio.Drive {
	const openSec, boostSec, shutSec, stepsHz = 2, 8, 10.5, 1.6
	since := func(fromSec, takesSec float32) float32 { return min(max((sec-fromSec)/takesSec, 0), 1) }
	speed := (0.8*since(openSec, 5) + 0.2*since(boostSec, 1.5)) * (1 - since(shutSec, 2.5))
	d := throttled(v, since(openSec, 1.5)-since(shutSec, 1), speed)
	d.Boost = boostIf(sec >= boostSec && sec < shutSec)
	switch v.Class {
	case catalogue.GroundVehicles:
		d.Surface = audio.Road
	case catalogue.Ships:
		d.Surface = audio.Water
	case catalogue.Robots:
		d.Speed = legSwing(speed, sec*stepsHz)
	}
	return d
}

// playDrone records a drone, with a new drive at each tick, and fades it out.
func playDrone(drone audio.Drone, seconds float64, drive func(sec float32) audio.Drive) audio.Clip {
	const tick, fade = audio.Rate / catalogue.TicksPerSecond, audio.Rate / 10
	if drone == nil {
		return nil
	}
	clip := make(audio.Clip, audio.Samples(seconds))
	for at := 0; at < len(clip); at += tick {
		drone.Render(clip[at:min(at+tick, len(clip))], drive(float32(at)/audio.Rate), 1)
	}
	for i := range min(fade, len(clip)) {
		clip[len(clip)-1-i] *= float32(i) / fade
	}
	return clip
}
