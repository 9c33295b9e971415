package ace

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

// course returns the heading and the share of full speed that the errand calls for. What it is to destroy it closes
// with until it is in sight, and then circles.
func (f *flight) course() (heading fixed.Angle, throttle fixed.Num) {
	const escorting, scoutingS = 60 * fixed.One, 20 // it keeps so many seconds ahead of what it protects
	way := f.towards(&f.errand)
	if f.errand.Kind == sim.Protect {
		way = way.Add(f.errand.velocity.Flat().Scale(scoutingS * fixed.One))
	}
	distance, stop := way.Length(), f.errand.Radius/2
	switch {
	case !f.errand.chosen:
		return f.heading, fixed.Half
	case f.errand.Kind == sim.Destroy && f.seen && distance < f.standOff():
		return way.Yaw() + fixed.HalfPi + (fixed.One-distance.Div(f.standOff()*2/3)).Clamp(-fixed.Half, fixed.Half), fixed.One * 2 / 3
	case f.errand.Kind == sim.Protect:
		stop = escorting
	}
	return way.Yaw(), (distance - stop).Div(f.vehicle.TopSpeed).Clamp(0, fixed.One)
}

// hover flies a helicopter.
func (f *flight) hover() pilot.Input {
	heading, throttle := f.course()
	way := f.towards(&f.errand)
	landing := f.errand.chosen && f.errand.Kind == sim.LandAt
	if landing {
		pad := way
		if ship := f.State.Unit(f.errand.Unit); ship != nil && f.Vehicle(ship).Deck != nil {
			slab := &f.Vehicle(ship).Deck.Slab
			pad = ship.ToWorld(slab.Min.Lerp(slab.Max, fixed.Half)).Sub(f.self.Position).Flat()
		}
		way, heading, throttle = pad, pad.Yaw(), min(pad.Length().Div(2*f.vehicle.TopSpeed), fixed.One)
	}
	if !landing || way.Length() > f.errand.Radius {
		f.heading = heading
	}
	in := f.mover.Steer(f.machine, f.lookOut(), heading, throttle)
	if landing && way.Length() < f.errand.Radius/3 {
		in.Up = -pilot.FullAxis
	} else {
		in.Up = pilot.AxisOf((f.wantedHeight() - f.self.Helicopter.Held) / 8)
	}
	return in
}

// wantedHeight keeps a helicopter under any ceiling, and otherwise takes it up to see what is hidden from it.
func (f *flight) wantedHeight() fixed.Metres {
	const peering = 3
	switch usual := f.vehicle.SpawnHeight; {
	case f.errand.Ceiling > 0:
		return min(usual, f.errand.Ceiling/3)
	case f.quarry.chosen && !f.seen && f.towards(&f.quarry).Length() < f.reach():
		return peering * usual
	case f.seen:
		return max(usual, f.self.Helicopter.Held)
	default:
		return usual
	}
}
