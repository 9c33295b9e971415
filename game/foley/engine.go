package foley

import (
	"math"

	"voxelstrike/audio"
	"voxelstrike/audio/engine"
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// NewEngine makes the sound of a vehicle's running, or nil for infantry and emplacements. It allocates. Units of one kind
// need different seeds, or they sound in step.
func NewEngine(v *catalogue.Vehicle, seed uint64) audio.Drone {
	if EngineLoudness(v) == 0 {
		return nil
	}
	recipe, written := engineRecipes[v.Key]
	if !written || recipe.class != v.Class {
		return engine.New(seed, fittingEngine(v)...)
	}
	return engine.New(seed, recipe.parts(v)...)
}

// NewMotor makes the sound of a missile or a rocket in flight, or nil for any other weapon. It allocates.
func NewMotor(w *catalogue.Weapon, seed uint64) audio.Drone {
	if w.Look != catalogue.Missile && w.Look != catalogue.Rocket {
		return nil
	}
	if w.Drone() {
		return engine.New(seed, engine.Propeller{TurnsHz: 95, Blades: 2, Gain: 0.8})
	}
	const usualMM, usualHz = 150, 1700
	return engine.New(seed, engine.Rocket{RoarHz: usualHz * scaledBy(float32(w.Calibre)/usualMM, -0.5)})
}

// EngineLoudness is the distance in metres at which a vehicle's engine is as loud as it is made, or 0 if it has none. At
// twice that it has half the amplitude.
func EngineLoudness(v *catalogue.Vehicle) float32 {
	tenTonnesM := [...]float32{
		catalogue.Helicopters: 35, catalogue.Planes: 55, catalogue.GroundVehicles: 12, catalogue.Ships: 16, catalogue.Robots: 12,
		catalogue.Infantry: 0, catalogue.Emplacements: 0,
	}
	return tenTonnesM[v.Class] * scaledBy(narrowed(v.MassTonnes)/10, 0.22)
}

// MotorLoudness is the same for a missile's motor.
const MotorLoudness = 14

func narrowed(n fixed.Num) float32 { return float32(n) / float32(fixed.One) }

// scaledBy is a power law.
func scaledBy(ratio float32, power float64) float32 { return float32(math.Pow(float64(ratio), power)) }
