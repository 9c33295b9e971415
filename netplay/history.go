package netplay

import (
	"encoding/binary"

	"voxelstrike/sim"
)

const (
	// historyTicks is how far back locked ticks are kept: over half a minute.
	historyTicks = 2048
	// maxRecord is the most bytes of a tick in which every player changes everything and gives a command.
	maxRecord = 7 + sim.MaxPlayers*maxControl
)

// history is the latest locked ticks, encoded. Each is a change from the one before, so they can be kept in any order,
// but must be decoded in turn.
type history struct {
	ticks   [historyTicks]sim.Tick
	sizes   [historyTicks]uint16
	records [historyTicks][maxRecord]byte
}

func (h *history) at(tick sim.Tick) (encoded []byte, kept bool) {
	i := tick % historyTicks
	return h.records[i][:h.sizes[i]], h.ticks[i] == tick
}

// keep does nothing if a newer tick has the place.
func (h *history) keep(tick sim.Tick, encoded []byte) {
	if i := tick % historyTicks; h.ticks[i] < tick {
		h.ticks[i], h.sizes[i] = tick, uint16(copy(h.records[i][:], encoded))
	}
}

// cost is the most that a tick adds to a span.
func (h *history) cost(tick sim.Tick) int {
	const framing = 4
	if encoded, _ := h.at(tick); len(encoded) > 0 {
		return len(encoded) + framing
	}
	return 0
}

// appendSpan adds the ticks after one, up to and including another. Those that are empty take no room.
func (h *history) appendSpan(dst []byte, after, last sim.Tick) []byte {
	dst = appendTick(appendTick(dst, after), last-after)
	for tick := after + 1; tick <= last; tick++ {
		if encoded, _ := h.at(tick); len(encoded) > 0 {
			dst, after = append(binary.AppendUvarint(appendTick(dst, tick-after-1), uint64(len(encoded))), encoded...), tick
		}
	}
	return dst
}

// readSpan keeps the ticks of a span that runs to the reader's end, and gives the last.
func (h *history) readSpan(r *reader) (last sim.Tick) {
	tick := r.tick()
	last = tick + sim.Tick(r.upTo(historyTicks))
	for tick < last && !r.spoilt {
		next, encoded := last, []byte(nil)
		if len(r.rest) > 0 {
			next = tick + 1 + sim.Tick(r.upTo(uint64(last-tick-1)))
			encoded = r.bytes(int(r.upTo(maxRecord)))
		}
		for tick++; tick < next; tick++ {
			h.keep(tick, nil)
		}
		h.keep(tick, encoded)
	}
	return last
}
