package match

import (
	"slices"
	"sync"

	"voxelstrike/netplay"
	"voxelstrike/netplay/ration"
	"voxelstrike/sim"
)

// maxKey is the most characters in a vehicle's key.
const maxKey = 32

// Say speaks to everybody, or to the team. A spectator's team is the other spectators.
func (g *Guest) Say(text string, toTeam bool) {
	const mostWaiting = 8
	g.outbox.mutex.Lock()
	defer g.outbox.mutex.Unlock()
	if text = Plain(text, MaxChat); text != "" && len(g.outbox.lines) < mostWaiting {
		g.outbox.lines = append(g.outbox.lines, say{text, toTeam})
	}
}

// SetTeam asks for a side. For someone who is playing it leads through Loading to a new [Round], and a fresh score.
func (g *Guest) SetTeam(team sim.Team) { g.outbox.want(func(w *wish) { w.Team = &team }) }

// SetVehicle chooses what to enter a round in, by its key.
func (g *Guest) SetVehicle(key string) {
	g.outbox.want(func(w *wish) { w.Vehicle = new(Plain(key, maxKey)) })
}

// SetReady holds until the next round ends.
func (g *Guest) SetReady(ready bool) { g.outbox.want(func(w *wish) { w.Ready = &ready }) }

// SetSpectating asks to watch or to play. During a round it leads through Loading to a new [Round].
func (g *Guest) SetSpectating(on bool) { g.outbox.want(func(w *wish) { w.Spectating = &on }) }

// outbox holds a player's requests and lets them go slowly, so that no hand is fast enough to be refused for it.
type outbox struct {
	mutex        sync.Mutex
	wish         wish
	lines        []say
	wished, said ration.Spent
}

func (o *outbox) want(change func(*wish)) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	change(&o.wish)
}

func (o *outbox) send(to netplay.Sender, now moment) {
	pace := ration.Rate{Burst: 4, Count: requestRate.Count / 3, Period: requestRate.Period}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if o.wish != (wish{}) && o.wished.Spend(pace, now) {
		send(to, kindWish, o.wish)
		o.wish = wish{}
	}
	if len(o.lines) > 0 && o.said.Spend(pace, now) {
		send(to, kindSay, o.lines[0])
		o.lines = slices.Delete(o.lines, 0, 1)
	}
}
