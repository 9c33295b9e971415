package netplay

import (
	"errors"
	"slices"

	"voxelstrike/netplay/ration"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
)

// The reasons for which a peer is refused.
var (
	errMalformed = errors.New("your game sent a malformed packet")
	errOversized = errors.New("your game sent an oversized packet")
	errFlood     = errors.New("your game sent too many packets")
	errCommand   = errors.New("your game sent a command that only the host may give")
	errFuture    = errors.New("your game sent controls for a time that is far ahead")
	errDesyncs   = errors.New("your game keeps falling out of step with the host's; check that both are the same version")
)

// Peer is a server's view of one client.
type Peer struct {
	server *Server
	to     Sender
	player sim.PlayerID
	hands  hands

	// heard is the latest tick of its controls. They came at heardAt, which was slack ticks sooner than they had to.
	heard, heardAt, slack sim.Tick
	// idle says that it sends only now and then, until its controls change.
	idle bool
	// It has every locked tick up to has, and every one up to streamed is sure to reach it.
	has, streamed      sim.Tick
	packets, snapshots ration.Spent
}

var (
	packetRate   = ration.Rate{Burst: 1200, Count: 6, Period: 1}
	snapshotRate = ration.Rate{Burst: 4, Count: 1, Period: 20 * sim.TicksPerSecond}
)

// Detach stops all sending, and takes the player's hands off the controls.
func (p *Peer) Detach() {
	p.server.peers = slices.DeleteFunc(p.server.peers, func(other *Peer) bool { return other == p })
}

// Hear takes a packet from the client. An error is the reason to refuse it, in words for its player.
func (p *Peer) Hear(packet Packet) error {
	now := ration.Moment(p.server.now)
	if !p.packets.Spend(packetRate, now) {
		return errFlood
	} else if len(packet.Bytes) > MaxDatagram {
		return errOversized
	}
	r := reader{rest: packet.Bytes}
	kind, round, tick := r.byte(), r.byte(), r.tick()
	switch {
	case r.spoilt:
		return errMalformed
	case round != p.server.round:
		return nil
	case kind == kindControls:
		return p.hearControls(&r, tick)
	case !r.whole() || tick > p.server.locked || packet.Datagram:
		return errMalformed
	case kind == kindAskTicks && p.server.locked-tick < historyTicks:
		p.stream(max(tick, p.streamed))
		return nil
	case kind == kindAskTicks || kind == kindAskSnapshot:
		if !p.snapshots.Spend(snapshotRate, now) {
			return errDesyncs
		}
		p.sendSnapshot(tick)
		return nil
	}
	return errMalformed
}

func (p *Peer) hearControls(r *reader, newest sim.Tick) error {
	s, has, flags := p.server, r.tick(), r.byte()
	if newest > s.locked+2*mostPredicted {
		return errFuture
	}
	var control sim.Control
	for tick := newest - sim.Tick(flags>>1) + 1; tick <= newest; tick++ {
		if control = r.control(control.Input); r.spoilt {
			break
		} else if !control.Command.Kind.ForPlayers() {
			return errCommand
		} else if tick > p.heard && p.player != Spectator {
			p.hands.add(tick, control, s.locked)
		}
	}
	if !r.whole() || has > s.locked {
		return errMalformed
	}
	if p.has = max(p.has, has); newest > p.heard {
		p.heard, p.heardAt, p.slack, p.idle = newest, s.now, newest-s.now-1, flags&1 != 0
	}
	return nil
}

// awaited reports whether its control for the next tick to be locked is missing, but likely to come in time.
func (p *Peer) awaited() bool {
	locked := p.server.locked
	return p.player != Spectator && !p.idle && p.heard <= locked && p.heard > locked-patience && p.slack >= -patience
}

// control is what counts for a tick. A player who has fallen silent lets go of all but their aim and their view.
func (p *Peer) control(tick sim.Tick, mayCommand bool) sim.Control {
	const silence = 3 * sim.TicksPerSecond / 4
	control := p.hands.take(tick, mayCommand)
	if in := control.Input; p.server.now-p.heardAt > silence {
		control.Input = pilot.Input{Yaw: in.Yaw, Pitch: in.Pitch, Buttons: in.Buttons & pilot.Inside}
	}
	return control
}

// sendLocked sends the ticks that the client is not known to have: all after one, and as many before as are cheap.
func (p *Peer) sendLocked(after sim.Tick) {
	const cheap, heading = 120, 32 // bytes
	s, first, size := p.server, p.server.locked, 0
	for ; first > max(p.has, p.streamed, s.locked-mostPredicted); first-- {
		if size += s.history.cost(first); size > MaxDatagram-heading || first <= after && size > cheap {
			break
		}
	}
	s.packet = append(appendTick(append(s.packet[:0], kindLocked, s.round), p.heard), byte(int8(min(max(p.slack, -128), 127))))
	s.packet = s.history.appendSpan(s.packet, first, s.locked)
	p.to.Send(Packet{Datagram: true, Bytes: s.packet})
}

// stream sends every locked tick after one, so that it cannot be lost.
func (p *Peer) stream(after sim.Tick) {
	s := p.server
	s.packet, p.streamed = s.history.appendSpan(append(s.packet[:0], kindTicks, s.round), after, s.locked), s.locked
	p.to.Send(Packet{Bytes: s.packet})
}

// sendSnapshot is the one way into a game: for the start, for joining late or again, for watching, and after a desync.
func (p *Peer) sendSnapshot(tick sim.Tick) {
	message, of := p.server.snapshot(tick)
	p.to.Send(Packet{Bytes: message})
	p.stream(of)
}
