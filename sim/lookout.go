package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// probeCount is how many stretches of its course an aircraft watches.
const probeCount = 8

// drifting is the speed below which an aircraft climbs for nothing in its way, so
// that it can land in a wood, on rubble or beside a wall.
const drifting fixed.MetresPerSecond = 2 * fixed.One

// Probe watches one stretch of an aircraft's course: the land at its far end, and
// the structures all along it. It keeps a crest until the next nearer probe has
// reached it, so none slips between.
type Probe struct {
	Ground fixed.Metres
	Until  Tick
}

// lookout says what an aircraft's probes take for ground. The land and the
// structures beneath the aircraft always are.
type lookout struct {
	// course is the velocity along which they look.
	course fixed.Vec3
	// height is what the aircraft means to keep above the ground.
	height fixed.Metres
	// watchful is how many probes, nearest first, count the structures in its way.
	watchful int
	// treetops is the least height to keep above the floor of a wood.
	treetops fixed.Metres
}

// probeStart returns how far ahead a probe's stretch begins, which is where the
// one before it ends. The stretches lengthen with distance.
func probeStart(frame *catalogue.Airframe, index int) fixed.Seconds {
	n := fixed.Num(index)
	return frame.LookAhead * n * (n + 3) / (probeCount * (probeCount + 3))
}

func (g *Game) probe(u *Unit, frame *catalogue.Airframe, look *lookout, index int) {
	const wooded = fixed.One / 3 // of the ground under trees
	probe, start, end := &u.Flight.Ahead[index], probeStart(frame, index), probeStart(frame, index+1)
	far := u.Position.Add(look.course.Scale(end))
	ground := g.groundUnder(far)
	// The first stretch lies under the aircraft, and the rest before it.
	b := bumperAt(u.Position, g.Vehicle(u))
	way := corridorOf(b, look.course, start, end, index > 0)
	way.watchful = index > 0 && index < look.watchful
	way.ceiling = max(way.ceiling, ground+look.height+g.Vehicle(u).Bumper.Height)
	if look.watchful == probeCount {
		// A climb for what lies beyond a bridge must not end in its deck.
		way.ceiling += max(u.Velocity.Y, 0).Mul(2 * end)
	}
	if way.moving && look.treetops > look.height && g.Land.Canopy(far.X, far.Z) > wooded {
		ground += look.treetops - look.height
	}
	if ground = g.sweep(&way, ground).height; ground > probe.Ground {
		*probe = Probe{ground, g.State.Tick + Tick(((end - start) * TicksPerSecond).Round())}
	} else if g.State.Tick >= probe.Until {
		probe.Ground = ground
	}
}

// climbToClear returns the lowest vertical speed that keeps u's underside at a
// height above the ground below it and at every probe.
func climbToClear(u *Unit, vehicle *catalogue.Vehicle, frame *catalogue.Airframe, height fixed.Metres) fixed.MetresPerSecond {
	climb := (height - u.Flight.Height).Div(frame.Flare)
	for index, probe := range u.Flight.Ahead {
		shortfall := probe.Ground + height + vehicle.Stance - u.Position.Y
		// A rise may be spread over the time left to reach it; a descent may not.
		within := frame.Flare
		if shortfall > 0 {
			within = max(probeStart(frame, index), frame.Reflex)
		}
		if shortfall > climb.Mul(within) {
			climb = shortfall.Div(within)
		}
	}
	return climb
}
