package match

import (
	"crypto/rand"
	"errors"
	"net/netip"
	"slices"

	"voxelstrike/netplay"
	"voxelstrike/netplay/ration"
	"voxelstrike/sim"
)

// seatKept is how long someone who dropped out may come back to their seat.
const seatKept = 90 * second

// member is a Member as the host has them. Their Team and Vehicle are what they would like, whatever the sortie.
type member struct {
	Member
	token   string
	address netip.Addr
	// link is nil since dropped, unless they are Connected.
	link    netplay.Link
	dropped moment
	// gone says that they are to be struck off.
	gone      bool
	choseTeam bool
	place

	packets, requests, chat, snapshots ration.Spent
}

func (m *member) plays() bool     { return !m.Spectating && !m.gone }
func (m *member) watches() bool   { return m.Spectating && !m.gone }
func (m *member) connected() bool { return m.Connected }

// Send reaches a member who is connected.
func (m *member) Send(p netplay.Packet) {
	if m.link != nil {
		m.link.Send(p)
	}
}

func (m *member) tell(notice string) { send(m, kindLine, Line{Text: notice}) }

func (m *member) hangUp(why error) {
	m.detach()
	if m.link != nil {
		m.link.Close(why.Error())
	}
	m.link, m.Connected, m.Ping = nil, false, 0
}

// room refuses one more spectator or player, if it must.
func (h *Host) room(spectating bool) error {
	switch {
	case spectating && h.count((*member).watches) >= MaxSpectators:
		return ErrGalleryFull
	case !spectating && h.count((*member).plays) >= h.options.Seats:
		return ErrFull
	}
	return nil
}

func (h *Host) enrol(c caller, greeting hello) {
	name := distinct(PlainName(greeting.Name), func(name string) bool {
		return h.find(func(m *member) bool { return sameName(m.Name, name) }) != nil
	})
	h.arrivals++
	m := &member{token: rand.Text(), Member: Member{
		ID: h.arrivals, Name: name, Team: h.smallerTeam(), Vehicle: knownVehicle(greeting.Vehicle),
		Spectating: greeting.Spectating, Leader: c.leader, Player: netplay.Spectator,
	}}
	h.members = append(h.members, m)
	h.connect(m, c, "has joined")
	h.summon(m)
}

func (h *Host) welcomeBack(m *member, c caller) {
	m.hangUp(ErrReplaced)
	h.connect(m, c, "is back")
	h.remind(m)
}

func (h *Host) connect(m *member, c caller, news string) {
	m.link, m.address, m.Connected, m.Ping = c.link, c.address, true, c.link.RoundTrip()
	send(m, kindWelcome, welcome{m.ID, m.token})
	send(m, kindRoster, h.roster())
	h.report(m, news)
}

// lose deals with a link that has ended: by the guest's own will, or else by accident.
func (h *Host) lose(m *member, cause error) {
	if _, meant := errors.AsType[netplay.Closed](cause); meant {
		h.expel(m, cause, "has left")
		return
	}
	m.hangUp(ErrReplaced)
	h.standDown(m)
	m.dropped = h.now
	h.report(m, "has lost the connection")
}

func (h *Host) expel(m *member, why error, news string) {
	if !m.gone {
		h.unseat(m)
		m.hangUp(why)
		m.gone = true
		h.report(m, news)
	}
}

// dismiss strikes off those who are gone. A round does not outlast its last member.
func (h *Host) dismiss() {
	for _, m := range h.members {
		if !m.Connected && h.now-m.dropped > seatKept {
			h.expel(m, ErrClosed, "did not come back")
		}
	}
	before := len(h.members)
	h.members = slices.DeleteFunc(h.members, func(m *member) bool { return m.gone })
	if before > 0 && len(h.members) == 0 {
		h.endRound()
	}
}

func (h *Host) teamSize(team sim.Team) int {
	return h.count(func(m *member) bool { return m.plays() && m.Team == team })
}

func (h *Host) smallerTeam() sim.Team {
	if h.teamSize(sim.Red) < h.teamSize(sim.Blue) {
		return sim.Red
	}
	return sim.Blue
}

// balance evens the teams by moving the latest to come, of those who have not chosen a side.
func (h *Host) balance() {
	for _, m := range slices.Backward(h.members) {
		if smaller := h.smallerTeam(); m.plays() && !m.choseTeam && h.teamSize(m.Team) > h.teamSize(smaller)+1 {
			m.Team = smaller
		}
	}
}
