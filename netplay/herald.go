package netplay

import (
	"slices"

	"voxelstrike/sim"
)

// herald tells each event once, however often its tick is played, and takes back those that never happened.
type herald struct {
	// doubted has the events that were told and then rolled back, each with the tick by which it must happen again.
	doubted map[sim.EventKey]sim.Tick
	events  []sim.Event
	revoked []sim.EventKey
}

const (
	// graceTicks is how much later a replay may put an event, and still have it count as the one that was told.
	graceTicks = 10
	// staleTicks is the age at which an event is no longer news.
	staleTicks = sim.TicksPerSecond
)

func newHerald() herald {
	const room = 256 // for a small fight
	return herald{doubted: make(map[sim.EventKey]sim.Tick, room), events: make([]sim.Event, 0, room), revoked: make([]sim.EventKey, 0, room)}
}

func (h *herald) begin() { h.events, h.revoked = h.events[:0], h.revoked[:0] }

func (h *herald) doubt(keys []sim.EventKey, now sim.Tick) {
	for _, key := range keys {
		h.doubted[key] = now + graceTicks
	}
}

func (h *herald) tell(e *sim.Event) {
	if _, told := h.doubted[e.EventKey]; told {
		delete(h.doubted, e.EventKey)
	} else {
		h.events = append(h.events, *e)
	}
}

func (h *herald) news(now sim.Tick) News {
	for key, due := range h.doubted {
		if due <= now {
			delete(h.doubted, key)
			h.revoked = append(h.revoked, key)
		}
	}
	fresh := slices.IndexFunc(h.events, func(e sim.Event) bool { return e.Tick > now-staleTicks })
	if fresh < 0 {
		fresh = len(h.events)
	}
	return News{Events: h.events[fresh:], Revoked: h.revoked}
}
