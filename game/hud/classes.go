package hud

import (
	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// drawClass shows what is particular to the player's class of machine: levers on the left, and one line of advice
// under the reticle.
func (h *HUD) drawClass(u *sim.Unit) {
	vehicle := &h.catalogue.Vehicles[u.Vehicle]
	h.levers = 0
	switch vehicle.Class {
	case catalogue.Helicopters:
		h.drawHelicopter(u)
	case catalogue.Planes:
		h.drawPlane(u, vehicle.Plane)
	case catalogue.GroundVehicles:
		h.drawLever("DASH", u.Chassis.DashLeft(vehicle.Ground), u.Chassis.Winded)
		if u.Input.Holds(pilot.Manual) && u.Chassis.Trouble > sim.TicksPerSecond/2 {
			h.advise("STUCK: R RECOVERS", amber)
		}
	case catalogue.Robots:
		h.drawRobot(u, vehicle.Robot)
	case catalogue.Ships:
		h.drawLever("ENGINES", u.Hull.Throttle.Abs(), u.Hull.Throttle < 0)
		if u.Hull.Aground {
			h.advise("AGROUND: GO ASTERN", amber)
		}
	}
	if u.Input.Holds(pilot.Manual) {
		h.text("FULL CONTROLS").print(0, h.bottom-margin, 13, centred, amber)
	}
}

func (h *HUD) drawHelicopter(u *sim.Unit) {
	rotor := &u.Helicopter
	if u.Input.Holds(pilot.Manual) || u.Has(motion.EngineOut) {
		h.drawLever("COLLECTIVE", rotor.Collective(), false)
		h.drawLever("ROTOR", rotor.RotorSpeed(), rotor.RotorSlow())
	}
	switch {
	case rotor.InRing():
		h.advise("VORTEX RING: FLY FORWARD", hostile)
	case rotor.RotorSlow() && u.Input.Holds(pilot.Manual) && u.Height > 10*fixed.One:
		h.advise("ROTOR SLOW: LOWER THE COLLECTIVE", hostile)
	case u.Has(motion.EngineOut):
		h.advise("ENGINE OUT", hostile)
	}
}

func (h *HUD) drawPlane(u *sim.Unit, spec *catalogue.Plane) {
	p := &u.Plane
	h.drawNose(u)
	h.drawLever("THROTTLE", p.Throttle(), p.Afterburner() > 0)
	if p.Gear > 0 {
		h.drawLever("GEAR", p.Gear, p.Gear < fixed.One)
	}
	if p.StallWarning(spec) {
		h.advise("STALL", hostile)
	} else {
		h.advise(p.Phase.Caption(), amber)
	}
}

func (h *HUD) drawRobot(u *sim.Unit, spec *catalogue.Robot) {
	names := [...]string{catalogue.LeftArm: "LEFT ARM", catalogue.RightArm: "RIGHT ARM", catalogue.LeftLeg: "LEFT LEG", catalogue.RightLeg: "RIGHT LEG"}
	for limb := catalogue.RightLeg; limb > catalogue.Trunk; limb-- {
		sound := u.Robot.Soundness(spec, limb)
		h.drawLever(names[limb], sound, sound < fixed.Half)
	}
	h.drawLever("JUMP JETS", u.Robot.Fuel(), !u.Robot.CanLeap())
}

// drawLever adds a named bar above the hull's.
func (h *HUD) drawLever(name string, share fixed.Num, warning bool) {
	x, y, colour := margin-h.right, h.bottom-margin-48-18*h.levers, dim
	if h.levers++; warning {
		colour = amber
	}
	h.text(name).print(x, y, 11, left, colour)
	h.bar(x+90, y-2, 100, 4, float32(stage.Float(share)), colour)
}

func (h *HUD) advise(advice string, colour scene.Colour) {
	h.text(advice).print(0, 96, 18, centred, colour)
}

// drawThreat warns of a lock, and points at a missile that is homing.
func (h *HUD) drawThreat(u *sim.Unit) {
	const blinkTicks, arrowRadius = 10, 90
	state := &h.stage.Snapshot.Now
	switch state.Threat(u) {
	case sim.LockedOn:
		h.text("ENEMY LOCK").print(0, -110, 18, centred, amber)
	case sim.Incoming:
		h.text("INCOMING").print(0, -110, 24, centred, faded(hostile, 1-0.5*float32(state.Tick/blinkTicks%2)))
		if missile := state.Hunter(u); missile != nil {
			way := h.needle(stage.Vector(missile.Position))
			h.chevron(way.Mul(arrowRadius), way, 1)
			h.chevron(way.Mul(arrowRadius+8), way, 1)
		}
	}
}
