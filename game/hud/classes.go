package hud

import (
	"voxelstrike/fixed"
	"voxelstrike/game/canvas"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// lever is a named bar.
type lever struct {
	name    string
	share   fixed.Num
	warning bool
}

const mostLevers = 5

// levers adds those that are particular to the player's class of machine.
func (h *HUD) levers(to []lever) []lever {
	u, vehicle := h.own, h.vehicle(h.own)
	switch vehicle.Class {
	case catalogue.Helicopters:
		if rotor := &u.Helicopter; u.Input.Holds(pilot.Manual) || u.Has(motion.EngineOut) {
			to = append(to, lever{"COLLECTIVE", rotor.Collective(), false}, lever{"ROTOR", rotor.RotorSpeed(), rotor.RotorSlow()})
		}
	case catalogue.Planes:
		if to = append(to, lever{"THROTTLE", u.Plane.Throttle(), u.Plane.Afterburner() > 0}); u.Plane.Gear > 0 {
			to = append(to, lever{"GEAR", u.Plane.Gear, u.Plane.Gear < fixed.One})
		}
	case catalogue.GroundVehicles:
		to = append(to, lever{"DASH", u.Chassis.DashLeft(vehicle.Ground), u.Chassis.Winded})
	case catalogue.Ships:
		to = append(to, lever{"ENGINES", u.Hull.Throttle.Abs(), u.Hull.Throttle < 0})
	case catalogue.Robots:
		names := [...]string{catalogue.LeftArm: "LEFT ARM", catalogue.RightArm: "RIGHT ARM", catalogue.LeftLeg: "LEFT LEG", catalogue.RightLeg: "RIGHT LEG"}
		for limb := catalogue.Trunk + 1; limb <= catalogue.RightLeg; limb++ {
			if sound := u.Robot.Soundness(vehicle.Robot, limb); sound < fixed.One {
				to = append(to, lever{names[limb], sound, sound < fixed.Half})
			}
		}
		to = append(to, lever{"JUMP JETS", u.Robot.Fuel(), !u.Robot.CanLeap()})
	}
	return to
}

// drawHull shows the machine's name, health, shield and levers in the bottom left corner, and gives the panel's top.
func (h *HUD) drawHull() float32 {
	const leverHeight, nameWidth = 17, 92
	var room [mostLevers]lever
	u, vehicle, levers := h.own, h.vehicle(h.own), h.levers(room[:0])
	height := 50 + leverHeight*float32(len(levers))
	panel := canvas.Box(h.Safe.Left, h.Safe.Bottom-height, panelWidth, height)
	h.plate(panel)
	r, health, colour := panel.Inset(padding), share(u.Health, int32(vehicle.Health)), canvas.Ink
	if h.warnings.Failing || h.state.Tick < h.feedback.hurtUntil {
		colour = canvas.Hostile
	} else if health <= 0.6 {
		colour = canvas.Amber
	}
	h.Fit(r.Left, r.Top+6, r.Width()-40, vehicle.Name, body.Sized(13))
	h.Number(max(100*float64(health), 1)).Print(r.Right, r.Top+6, figure.Sized(17).In(colour).Aligned(canvas.Right))
	h.Bar(canvas.Box(r.Left, r.Top+22, r.Width(), 7), health, colour)
	if shield := vehicle.Shield; shield != nil {
		h.Bar(canvas.Box(r.Left, r.Top+17, r.Width(), 3), share(u.Shield.Charge(shield, h.state.Tick), int32(shield.Strength)), canvas.Friendly)
	}
	for i, l := range levers {
		y, style := r.Top+43+leverHeight*float32(i), caption.Sized(11)
		if l.warning {
			style.Colour = canvas.Amber
		}
		h.Text(r.Left, y, l.name, style)
		h.Bar(canvas.Box(r.Left+nameWidth, y-2, r.Width()-nameWidth, 4), float32(stage.Float(l.share)), style.Colour)
	}
	return h.drawWay(panel.Top)
}

// drawWay adds the speed and the heading of a machine that does not fly above the hull's panel, and gives the new top.
func (h *HUD) drawWay(top float32) float32 {
	const height = 42
	if !turreted(h.vehicle(h.own)) {
		return top
	}
	r := canvas.Box(h.Safe.Left, top-height, 150, height)
	h.claim(r)
	h.drawHeading(point{r.Left + 20, r.Centre()[1]})
	width := h.Number(h.speedKPH()).Print(r.Left+46, r.Centre()[1], figure)
	h.Text(r.Left+52+width, r.Centre()[1]+5, "km/h", caption)
	return r.Top
}

var advices = [...]struct {
	text   string
	colour scene.Colour
}{
	stage.VortexRing: {"VORTEX RING: FLY FORWARD {forward}", canvas.Hostile},
	stage.RotorSlow:  {"ROTOR SLOW: LOWER THE COLLECTIVE {descend}", canvas.Hostile},
	stage.EngineOut:  {"ENGINE OUT", canvas.Hostile},
	stage.Stall:      {"STALL", canvas.Hostile},
	stage.TooHigh:    {"TOO HIGH", canvas.Hostile},
	stage.Stuck:      {"STUCK: {act} RECOVERS", canvas.Amber},
	stage.Aground:    {"AGROUND: GO ASTERN {back}", canvas.Amber},
}

// advice is the one thing that the player most needs to be told about their machine, if any.
func (h *HUD) advice() (string, scene.Colour) {
	if h.warnings.Trouble == stage.NoTrouble && h.vehicle(h.own).Class == catalogue.Planes {
		return h.own.Plane.Phase.Caption(), canvas.Amber
	}
	advice := advices[h.warnings.Trouble]
	return advice.text, advice.colour
}
