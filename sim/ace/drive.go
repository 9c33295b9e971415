package ace

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/route"
)

// drive works whatever stays on the ground or the water.
func (f *flight) drive() pilot.Input {
	heading, throttle := f.course()
	lobs := f.primary().Lobbed && f.quarry.chosen && f.towards(&f.quarry).Length() < f.reach()
	if f.errand.Kind == sim.Destroy && (lobs || f.vehicle.Class == catalogue.GroundVehicles && f.seen && throttle < fixed.One) {
		throttle = 0 // a gun on springs shoots best at rest
	}
	if f.thinking {
		f.heading = f.navigate(heading, throttle)
		f.noticeStuck(throttle)
	}
	var in pilot.Input
	if lobs && !f.seen {
		in = f.lob()
	} else {
		in = f.lookOut()
	}
	if f.State.Tick < f.breaking {
		in.Forward, in.Right, in.Up = -pilot.FullAxis, pilot.FullAxis, pilot.FullAxis
		if f.vehicle.Robot != nil {
			in.Buttons |= pilot.FirePrimary // what it cannot get round, it knocks down
		}
		return in
	}
	return f.mover.Steer(f.machine, in, f.heading, throttle)
}

// navigate returns a heading that is safe, and that goes round by the map if the errand lies straight ahead and cannot be
// reached so.
func (f *flight) navigate(wanted fixed.Angle, throttle fixed.Num) fixed.Angle {
	const cells, lead = 8000, 20 * fixed.One
	if f.finder == nil {
		f.finder = route.NewFinder(f.Land)
	}
	traveller, here, goal := f.finder.For(f.vehicle), f.self.Position, f.errand.Position
	if !f.errand.chosen || throttle == 0 || wanted != f.towards(&f.errand).Yaw() || traveller.Direct(here, goal) {
		f.path = route.Path{}
		return f.mover.Route(f.machine, wanted)
	}
	if !f.path.Serves(here, goal) {
		f.path, _ = traveller.Find(here, goal, route.Effort{Cells: cells})
	}
	next := traveller.Follow(&f.path, here, lead+2*f.vehicle.Radius)
	if next.Last || !f.path.Serves(here, goal) {
		return f.mover.Route(f.machine, wanted)
	} else if wanted = next.At.Sub(here).Yaw(); next.Bridge {
		return wanted
	}
	return f.mover.Route(f.machine, wanted)
}

// noticeStuck backs off when it has meant to move for a while, and has not.
func (f *flight) noticeStuck(throttle fixed.Num) {
	const patience, backing, progress = 5 * sim.TicksPerSecond, 2 * sim.TicksPerSecond, 8 * fixed.One
	if f.stuck += rethink; throttle < fixed.Half || f.self.Position.Sub(f.stuckAt).Length() > progress {
		f.stuckAt, f.stuck = f.self.Position, 0
	} else if f.stuck > patience {
		f.breaking, f.stuck, f.path = f.State.Tick+backing, 0, route.Path{}
	}
}

// lobbedAt returns where a shell must fall. The guns lead only what is under the reticle, so it leads what is hidden.
func (f *flight) lobbedAt() fixed.Vec3 {
	if f.seen {
		return f.quarry.Position
	}
	seconds := f.towards(&f.quarry).Length().Div(f.primary().MuzzleSpeed) * 5 / 4
	return f.quarry.Position.Add(f.quarry.velocity.Scale(seconds))
}

// lob raises or lowers the reticle until artillery's aim lies as far off as a hidden quarry.
func (f *flight) lob() pilot.Input {
	const metresPerRadian = 20_000 // less than a tick's swing makes up the whole error, so that it settles
	way := f.lobbedAt().Sub(f.self.Position).Flat()
	short := way.Length() - fixed.Apart(f.self.Aim.Point, f.self.Position)
	return f.look(way.Yaw(), (f.pitch+short/metresPerRadian).Clamp(-fixed.One, fixed.One))
}
