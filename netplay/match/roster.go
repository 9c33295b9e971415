package match

import (
	"math"
	"path/filepath"
	"slices"
	"time"

	"voxelstrike/netplay/ration"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const pingPeriod = 2 * second

// rosterRate bounds what one restless member can make the host send to the others.
var rosterRate = ration.Rate{Burst: 8, Count: 4, Period: second}

func (h *Host) roster() roster {
	r := roster{Name: h.options.Name, Sortie: h.sortie().Words(), Seats: h.options.Seats, Locked: h.door.proof != nil, Underway: h.round != nil}
	delete(r.Sortie, "recipe")
	for name, word := range r.Sortie {
		if filepath.IsAbs(word) {
			r.Sortie[name] = filepath.Base(word) // the host's folders are their own business
		}
	}
	if h.startsAt != 0 {
		r.Countdown = int((h.startsAt - h.now + second - 1) / second)
	}
	for _, m := range h.members {
		if shown := m.Member; !m.gone {
			shown.Team, shown.Vehicle = h.teamOf(m), h.vehicleOf(m)
			r.Members = append(r.Members, shown)
		}
	}
	return r
}

func (h *Host) teamOf(m *member) sim.Team {
	if h.sortie().Sided() {
		return m.Team
	}
	return sim.Blue
}

// vehicleOf is a member's choice if the sortie allows it, and otherwise empty.
func (h *Host) vehicleOf(m *member) string {
	if slices.ContainsFunc(h.sortie().Vehicles(), func(id catalogue.VehicleID) bool { return catalogue.Current().Vehicles[id].Key == m.Vehicle }) {
		return m.Vehicle
	}
	return ""
}

func (h *Host) tellAll() {
	if h.stale && h.told.Spend(rosterRate, h.now) {
		h.stale = false
		broadcast(h, kindRoster, h.roster())
	}
	if h.now%pingPeriod == 0 {
		h.tellPings()
	}
}

func (h *Host) tellPings() {
	all := pings{}
	for _, m := range h.members {
		if m.link != nil {
			m.Ping = m.link.RoundTrip().Round(time.Millisecond)
			all[m.ID] = uint16(min(m.Ping.Milliseconds(), math.MaxUint16))
		}
	}
	if len(all) > 0 {
		broadcast(h, kindPings, all)
	}
}

func broadcast[M message](h *Host, kind byte, news M) {
	p := encode([]byte{kind}, news)
	for _, m := range h.members {
		m.Send(p)
	}
}

func (h *Host) announce(notice string) {
	notice = Plain(notice, maxNotice)
	h.log.Info("notice", "text", notice)
	broadcast(h, kindLine, Line{Text: notice})
}

// report tells everybody, and the log, what has become of a member.
func (h *Host) report(m *member, news string) {
	h.log.Info("a member "+news, "name", m.Name, "address", m.address)
	broadcast(h, kindLine, Line{Text: m.Name + " " + news + "."})
	h.stale = true
}
