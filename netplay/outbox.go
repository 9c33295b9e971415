package netplay

import "voxelstrike/sim"

const (
	// ownTicks is how many of a player's own controls are remembered.
	ownTicks = 256
	// Each control is sent until it is heard, but at most resends times unless it has a command.
	resends = 8
	// mostSent is the most controls in a datagram, which then fits whatever they are.
	mostSent = 56
)

// outbox stamps a player's controls with their ticks, and sends them until the server has them.
type outbox struct {
	to    Sender
	round uint8
	delay sim.Tick

	given [ownTicks]struct {
		stamped
		at float64 // on the client's clock
	}
	// submitted is the latest tick that has a control, and heard the latest that the server is known to have.
	submitted, heard sim.Tick
	// changed is the latest tick in which the player did anything new.
	changed sim.Tick
	// waiting was given while the game stood still.
	waiting sim.Command
	// unsent counts the calls of post since the last datagram, which said whether it was idle.
	unsent int
	idle   bool
	packet []byte
}

func newOutbox(to Sender, round uint8, delay sim.Tick) outbox {
	return outbox{to: to, round: round, delay: delay, packet: make([]byte, 0, MaxDatagram)}
}

func (o *outbox) own(tick sim.Tick) (control sim.Control, given bool) {
	entry := &o.given[tick%ownTicks]
	return entry.control, entry.tick == tick
}

func (o *outbox) sentAt(tick sim.Tick) float64 { return o.given[tick%ownTicks].at }

// acknowledge notes how far the server has heard, and reports whether that is news of a tick that is remembered.
func (o *outbox) acknowledge(heard sim.Tick) bool {
	if _, given := o.own(heard); heard <= o.heard || !given {
		return false
	}
	o.heard = heard
	return true
}

// post gives an input to each tick up to one that has none, and a command to the last. It sends a datagram, unless the
// server knows all that it would say.
func (o *outbox) post(tick sim.Tick, control sim.Control, confirmed sim.Tick, now float64) {
	if control.Command.Kind != sim.NoCommand {
		o.waiting = control.Command
	}
	if tick > o.submitted {
		if last, _ := o.own(o.submitted); last.Input != control.Input || o.waiting.Kind != sim.NoCommand {
			o.changed = tick
		}
		for t := max(o.submitted, tick-mostSent) + 1; t <= tick; t++ {
			entry := &o.given[t%ownTicks]
			entry.stamped, entry.at = stamped{t, sim.Control{Input: control.Input}}, now
		}
		o.given[tick%ownTicks].control.Command, o.waiting, o.submitted = o.waiting, sim.Command{}, tick
	}
	const restTicks = sim.TicksPerSecond / 4
	idle := o.heard >= o.changed && o.submitted-o.changed > restTicks
	if o.unsent++; !idle || !o.idle || o.unsent >= checkTicks {
		o.idle, o.unsent = idle, 0
		o.send(confirmed)
	}
}

func (o *outbox) send(confirmed sim.Tick) {
	first := max(o.heard, o.submitted-mostSent) + 1
	if o.idle {
		first = o.submitted
	}
	for ; first <= o.submitted-resends; first++ {
		if control, given := o.own(first); given && control.Command.Kind != sim.NoCommand {
			break
		}
	}
	flags := byte(o.submitted-first+1) << 1
	if o.idle {
		flags |= 1
	}
	o.packet = append(appendTick(appendTick(append(o.packet[:0], kindControls, o.round), o.submitted), confirmed), flags)
	var was sim.Control
	for tick := first; tick <= o.submitted; tick++ {
		control, _ := o.own(tick)
		o.packet, was = appendControl(o.packet, was.Input, control), control
	}
	o.to.Send(Packet{Datagram: true, Bytes: o.packet})
}

func (o *outbox) ask(kind byte, tick sim.Tick) {
	o.packet = appendTick(append(o.packet[:0], kind, o.round), tick)
	o.to.Send(Packet{Bytes: o.packet})
}
