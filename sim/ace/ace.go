// Package ace plays a game in a person's place, in a machine of any class. It knows what the HUD would show, which is
// the report's beacons and the units that are spotted, and it acts only through a [sim.Control].
package ace

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/route"
)

const (
	// rethink is the time between its decisions, and mourning how long it stays dead.
	rethink  = sim.TicksPerSecond / 4
	mourning = 2 * sim.TicksPerSecond
	// reaction is how long it takes to open fire on a new quarry.
	reaction = sim.TicksPerSecond
	// swing is the fastest that it moves the aim, as a hand would.
	swing fixed.Angle = 3 * fixed.One / sim.TicksPerSecond
)

// Pilot plays for one Player. Its zero value plays for the first, and it belongs to one game.
type Pilot struct {
	Player sim.PlayerID

	report sim.Report
	// self is a copy of the player's unit, so that asking its class the way changes nothing in the game.
	self   sim.Unit
	dead   sim.Tick
	finder *route.Finder
	plan
}

// plan is what a pilot remembers for as long as it has one unit.
type plan struct {
	unit sim.UnitID
	// errand is where it is going, and quarry what it is shooting at. Either may be nothing.
	errand, quarry mark
	// seen says that nothing stands between it and the quarry.
	seen bool
	// It took the quarry at the tick taken, and last saw it lose health, to what it has now, at harmed.
	taken, harmed       sim.Tick
	health              int32
	path                route.Path
	yaw, pitch, heading fixed.Angle
	// Until breaking it turns away: a plane to make room for its next run, and anything else to get unstuck.
	// Until swerving, a plane avoids another.
	breaking, swerving sim.Tick
	// It has been near stuckAt for as long as stuck.
	stuckAt fixed.Vec3
	stuck   sim.Tick
}

// flight is a pilot at the controls, for the length of a call.
type flight struct {
	*Pilot
	*sim.Game
	vehicle *catalogue.Vehicle
	machine motion.Machine
	mover   motion.Mover
	// thinking says that this is one of the ticks in which it decides.
	thinking bool
}

// Control returns what the player does in the next tick. It changes nothing in the game's state, and allocates nothing
// once its report has room.
func (p *Pilot) Control(g *sim.Game) sim.Control {
	u := g.State.PlayerUnit(p.Player)
	thinking := u == nil || u.ID != p.unit || g.State.Tick%rethink == 0
	if thinking {
		if p.report.Clear(); g.Director != nil {
			g.Director.Report(&g.State, p.Player, &p.report)
		}
	}
	if u == nil {
		return p.respawn()
	}
	if u.ID != p.unit {
		p.plan = plan{unit: u.ID, yaw: u.Attitude.Yaw(), heading: u.Attitude.Yaw()}
	}
	p.self, p.dead = *u, 0
	f := flight{Pilot: p, Game: g, vehicle: g.Vehicle(u), thinking: thinking}
	f.machine, f.mover = g.Machine(&p.self)
	if thinking {
		f.choose()
	}
	f.follow(&p.errand)
	f.follow(&p.quarry)
	switch f.vehicle.Class {
	case catalogue.Helicopters:
		return sim.Control{Input: f.fire(f.hover())}
	case catalogue.Planes:
		return sim.Control{Input: f.fly()}
	}
	return sim.Control{Input: f.fire(f.drive())}
}

// respawn asks for the same machine again, at the best place.
func (p *Pilot) respawn() (control sim.Control) {
	if p.dead++; p.dead >= mourning {
		control.Command = sim.Command{Kind: sim.Respawn, Vehicle: p.self.Vehicle}
		if len(p.report.Berths) > 0 {
			control.Command.Target = p.report.Berths[0].Site
		}
	}
	return control
}

// look swings the aim towards a bearing and an elevation.
func (f *flight) look(yaw, pitch fixed.Angle) pilot.Input {
	f.yaw = fixed.WrapAngle(f.yaw + fixed.WrapAngle(yaw-f.yaw).Clamp(-swing, swing))
	f.pitch += (pitch - f.pitch).Clamp(-swing, swing)
	return pilot.Input{}.Aimed(f.yaw, f.pitch)
}

// lineTo returns the sight line to a mark, as it will be once both have moved.
func (f *flight) lineTo(m *mark) fixed.Vec3 {
	return m.Position.Sub(f.SightPoint(&f.self)).Add(m.velocity.Sub(f.self.Velocity).Scale(fixed.One / sim.TicksPerSecond))
}

// lookOut puts the aim on the quarry or, with none in sight, along the way.
func (f *flight) lookOut() pilot.Input {
	if !f.seen {
		return f.look(f.heading, -fixed.Pi/30)
	}
	line := f.lineTo(&f.quarry)
	return f.look(line.Yaw(), line.Pitch())
}

// towards returns the level way to a mark.
func (f *flight) towards(m *mark) fixed.Vec3 { return m.Position.Sub(f.self.Position).Flat() }
