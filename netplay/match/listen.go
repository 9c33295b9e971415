package match

import (
	"voxelstrike/netplay"
	"voxelstrike/netplay/ration"
	"voxelstrike/sim"
)

// What one member may send. An honest game sends a packet a tick; the burst is what piles up while a host stalls.
var (
	packetRate  = ration.Rate{Burst: 2400, Count: 240, Period: second}
	requestRate = ration.Rate{Burst: 120, Count: 15, Period: second}
	chatRate    = ration.Rate{Burst: 6, Count: 1, Period: second}
)

func (h *Host) listenTo(m *member) {
	for m.link != nil {
		p, ok := m.link.Receive()
		if !ok {
			if err := m.link.Err(); err != nil {
				h.lose(m, err)
			}
			return
		}
		if err := h.hear(m, p); err != nil {
			h.log.Warn("refused", "name", m.Name, "address", m.address, "reason", err.Error())
			h.expel(m, err, "was disconnected")
		}
	}
}

// hear takes a member's packet. An error is a refusal.
func (h *Host) hear(m *member, p netplay.Packet) error {
	switch {
	case len(p.Bytes) > netplay.MaxRequest || p.Datagram && len(p.Bytes) > netplay.MaxDatagram:
		return ErrOversized
	case len(p.Bytes) == 0:
		return ErrMalformed
	case !m.packets.Spend(packetRate, h.now):
		return ErrTooFrequent
	case forNetplay(p) && m.peer == nil:
		return nil // a straggler from an earlier round
	case forNetplay(p):
		return m.peer.Hear(p)
	case !m.requests.Spend(requestRate, h.now):
		return ErrTooFrequent
	}
	switch body := p.Bytes[1:]; p.Bytes[0] {
	case kindWish:
		return handle(body, func(w wish) error { return h.grant(m, w) })
	case kindSay:
		return handle(body, func(s say) error { h.relay(m, s); return nil })
	case kindLoaded:
		return handle(body, func(l loaded) error { h.hearLoaded(m, l); return nil })
	}
	return ErrMalformed
}

func (h *Host) grant(m *member, w wish) error {
	if w.Team != nil && *w.Team > sim.Red {
		return ErrMalformed
	}
	if w.Spectating != nil && *w.Spectating != m.Spectating {
		h.changeRole(m)
	}
	if w.Team != nil {
		if m.Player != netplay.Spectator && *w.Team != m.Team && h.sortie().Sided() {
			h.unseat(m)
			h.summon(m)
		}
		m.Team, m.choseTeam = *w.Team, true
	}
	if w.Vehicle != nil {
		m.Vehicle = knownVehicle(*w.Vehicle)
	}
	if w.Ready != nil {
		m.Ready = *w.Ready
	}
	h.stale = true
	return nil
}

// changeRole makes a player a spectator, or a spectator a player.
func (h *Host) changeRole(m *member) {
	if h.room(!m.Spectating) != nil {
		m.tell("There is no room for that until somebody leaves.")
		return
	}
	if m.Spectating && !m.choseTeam {
		m.Team = h.smallerTeam()
	}
	if m.Spectating = !m.Spectating; m.entered {
		h.unseat(m)
		h.summon(m)
	}
}

func (h *Host) relay(from *member, s say) {
	line := Line{Kind: Chat, From: from.Name, Team: h.teamOf(from), Text: Plain(s.Text, MaxChat)}
	if s.ToTeam {
		line.Kind = TeamChat
	}
	if line.Text == "" {
		return
	}
	if !from.chat.Spend(chatRate, h.now) {
		from.tell("You are chatting too fast; that line was not passed on.")
		return
	}
	h.log.Info("chat", "name", line.From, "team", s.ToTeam, "text", line.Text)
	for _, m := range h.members {
		if !s.ToTeam || m.Spectating == from.Spectating && (m.Spectating || h.teamOf(m) == line.Team) {
			send(m, kindLine, line)
		}
	}
}
