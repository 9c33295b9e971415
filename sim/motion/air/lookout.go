package air

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// ProbeCount is how many stretches of its course an aircraft watches.
const ProbeCount = 8

// drifting is the speed below which an aircraft climbs for nothing in its way, so
// that it can land in a wood, on rubble or beside a wall.
const drifting fixed.MetresPerSecond = 2 * fixed.One

// deckView is a height above the water from which every ship's deck is below.
const deckView fixed.Metres = 50 * fixed.One

// Probe watches one stretch of an aircraft's course: the land at its far end, and
// the structures all along it. It keeps a crest until the next nearer probe has
// reached it, so none slips between.
type Probe struct {
	Ground fixed.Metres
	Until  catalogue.Ticks
}

// Lookout says what an aircraft's probes take for ground. The land and the
// structures beneath the aircraft always are.
type Lookout struct {
	// Course is the velocity along which they look.
	Course fixed.Vec3
	// Height is what the aircraft means to keep above the ground.
	Height fixed.Metres
	// Overhead is the room that it wants above that to pass under a structure rather than over.
	Overhead fixed.Metres
	// Watchful is how many probes, nearest first, count the structures in its way.
	Watchful int
	// Treetops is the least height to keep above the floor of a wood.
	Treetops fixed.Metres
}

// probeStart returns how far ahead a probe's stretch begins, which is where the
// one before it ends. The stretches lengthen with distance.
func probeStart(frame *catalogue.Airframe, index int) fixed.Seconds {
	n := fixed.Num(index)
	return frame.LookAhead * n * (n + 3) / (ProbeCount * (ProbeCount + 3))
}

func (f *Flight) probe(m motion.Machine, frame *catalogue.Airframe, look *Lookout, index int) {
	probe, start, end := &f.Ahead[index], probeStart(frame, index), probeStart(frame, index+1)
	far := m.Position.Add(look.Course.Scale(end))
	ground := groundAt(m, far, look)
	if len(m.Decks) > 0 {
		ground = overDeck(m, fixed.Vec3{X: far.X, Y: ground + deckView, Z: far.Z}, ground)
	}
	// The first stretch lies under the aircraft, and the rest before it.
	b := motion.BumperAt(m.Position, m.Vehicle)
	way := corridorOf(b, look.Course, start, end, index > 0)
	way.watchful = index > 0 && index < look.Watchful
	way.ceiling = max(way.ceiling, ground+look.Height+look.Overhead+m.Vehicle.Bumper.Height)
	if look.Watchful == ProbeCount {
		// A climb for what lies beyond a bridge must not end in its deck.
		way.ceiling += max(m.Velocity.Y, 0).Mul(2 * end)
		for _, beyond := range f.Ahead[index+1:] {
			way.ceiling = max(way.ceiling, beyond.Ground+look.Height+m.Vehicle.Bumper.Height)
		}
	}
	if way.moving && look.Treetops > look.Height && wooded(m, far) {
		ground += look.Treetops - look.Height
	}
	if ground = sweep(m, &way, ground).height; ground > probe.Ground {
		*probe = Probe{ground, m.Tick + catalogue.Ticks(((end - start) * catalogue.TicksPerSecond).Round())}
	} else if m.Tick >= probe.Until {
		probe.Ground = ground
	}
}

// groundAt returns the land's height at a probe. For one that travels well above it, a bound that is cheaper will do.
func groundAt(m motion.Machine, far fixed.Vec3, look *Lookout) fixed.Metres {
	const wellAbove fixed.Metres = 8 * fixed.One
	if look.Height >= wellAbove && max(look.Course.X.Abs(), look.Course.Z.Abs()) > drifting {
		return m.Land.Above(far.X, far.Z)
	}
	return m.GroundUnder(far)
}

// wooded looks for trees at the nearest point of a coarse grid, which many probes then share.
func wooded(m motion.Machine, at fixed.Vec3) bool {
	const grid, hidden = 16 * fixed.One, fixed.One / 3
	return m.Land.Canopy((at.X+grid/2)&^(grid-1), (at.Z+grid/2)&^(grid-1)) > hidden
}

// ClimbToClear returns the lowest vertical speed that keeps an aircraft's underside at a
// height above the ground below it and at every probe.
func (f *Flight) ClimbToClear(m motion.Machine, frame *catalogue.Airframe, height fixed.Metres) fixed.MetresPerSecond {
	climb := (height - m.Height).Div(frame.Flare)
	for index, probe := range f.Ahead {
		shortfall := probe.Ground + height + m.Vehicle.Stance - m.Position.Y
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
