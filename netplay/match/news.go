package match

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/sortie"
)

// ErrBadHost is at the root of the error with which a guest leaves a host that breaks the protocol.
var ErrBadHost = errors.New("the host sent something that makes no sense; install the same version as the host")

func senseless(cause error) error {
	if errors.Is(cause, ErrMalformed) {
		return ErrBadHost
	}
	return fmt.Errorf("%w (%s)", ErrBadHost, Plain(cause.Error(), maxNotice))
}

// hear takes a packet from the host, and believes none of it unchecked.
func (g *Guest) hear(p netplay.Packet) error {
	if forNetplay(p) {
		return g.errand.round.deliver(p)
	}
	if len(p.Bytes) == 0 {
		return ErrMalformed
	}
	switch kind, body := p.Bytes[0], p.Bytes[1:]; {
	case g.welcomed == (kind == kindWelcome), len(body) > maxLoad, len(body) > maxNews && kind != kindLoad:
	case kind == kindWelcome:
		return handle(body, g.hearWelcome)
	case kind == kindRoster:
		return handle(body, g.hearRoster)
	case kind == kindPings:
		return handle(body, g.hearPings)
	case kind == kindLine:
		return handle(body, g.hearLine)
	case kind == kindLoad:
		return handle(body, g.hearLoad)
	case kind == kindSeat:
		return handle(body, g.hearSeat)
	}
	return ErrMalformed
}

func (g *Guest) hearWelcome(w welcome) error {
	const longestToken = 64
	if w.Me == 0 || w.Token == "" || len(w.Token) > longestToken {
		return ErrMalformed
	}
	if w.Token != g.token {
		g.errand.replace(load{}) // it is a new member, to whom the old tickets mean nothing
	}
	g.welcomed, g.token = true, w.Token
	g.view.Me, g.view.Reconnecting, g.stale = w.Me, false, true
	return nil
}

func (g *Guest) hearRoster(r roster) error {
	const longestWord, longestCountdown = 80, 3600
	for name, word := range r.Sortie {
		r.Sortie[name] = Plain(word, longestWord)
	}
	shown, err := sortie.FromWords(r.Sortie, nil)
	if err != nil || len(r.Members) == 0 || len(r.Members) > MaxMembers {
		return ErrMalformed
	}
	for i := range r.Members {
		m, before := &r.Members[i], r.Members[:i]
		if m.Team > sim.Red || !playerOrSpectator(m.Player) {
			return ErrMalformed
		}
		m.Vehicle = knownVehicle(m.Vehicle)
		m.Name = distinct(PlainName(m.Name), func(name string) bool {
			return slices.ContainsFunc(before, func(other Member) bool { return sameName(other.Name, name) })
		})
		if was := slices.IndexFunc(g.view.Members, func(old Member) bool { return old.ID == m.ID }); was >= 0 {
			m.Ping = g.view.Members[was].Ping
		}
	}
	v := &g.view
	v.Name, v.Sortie, v.Locked, v.Members = Plain(r.Name, MaxMatchName), shown, r.Locked, r.Members
	v.Seats, v.Countdown = min(max(r.Seats, 1), sim.MaxPlayers), min(max(r.Countdown, 0), longestCountdown)
	g.underway, g.stale = r.Underway, true
	return nil
}

func playerOrSpectator(p sim.PlayerID) bool { return p < sim.MaxPlayers || p == netplay.Spectator }

// knownVehicle is a key if the catalogue has it, and otherwise empty.
func knownVehicle(key string) string {
	if slices.ContainsFunc(catalogue.Current().Vehicles, func(v catalogue.Vehicle) bool { return v.Key == key }) {
		return key
	}
	return ""
}

func (g *Guest) hearPings(all pings) error {
	members := slices.Clone(g.view.Members)
	for i := range members {
		members[i].Ping = time.Duration(all[members[i].ID]) * time.Millisecond
	}
	if !slices.Equal(members, g.view.Members) {
		g.view.Members, g.stale = members, true
	}
	return nil
}

func (g *Guest) hearLine(line Line) error {
	switch {
	case line.Kind > TeamChat || line.Team > sim.Red:
		return ErrMalformed
	case line.Kind == Notice:
		g.notice(line.Text)
	default:
		line.From, line.Text = PlainName(line.From), Plain(line.Text, MaxChat)
		g.add(line)
	}
	return nil
}

func (g *Guest) notice(text string) { g.add(Line{Text: Plain(text, maxNotice)}) }
