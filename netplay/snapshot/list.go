package snapshot

import (
	"encoding/binary"
	"fmt"

	"voxelstrike/sim"
	"voxelstrike/sim/flat"
	"voxelstrike/world"
)

// The most that a snapshot may hold.
const (
	MostUnits    = 4096
	MostBullets  = 1 << 17
	MostOrdnance = 1 << 14
	MostEdits    = 1 << 20
	// MostPatterns counts the edits that differ in more than their point of the grid of craters.
	MostPatterns = 1 << 19
)

// list is one of the lists of a snapshot.
type list[T any] struct {
	name   string
	layout *flat.Layout[T]
	most   int
}

var (
	globals  = list[sim.Globals]{"Globals", sim.GlobalsLayout, 1}
	players  = list[sim.Player]{"Players", sim.PlayerLayout, sim.MaxPlayers}
	units    = list[sim.Unit]{"Units", sim.UnitLayout, MostUnits}
	bullets  = list[sim.Bullet]{"Bullets", sim.BulletLayout, MostBullets}
	ordnance = list[sim.Ordnance]{"Ordnance", sim.OrdnanceLayout, MostOrdnance}
	patterns = list[world.Logged]{"Patterns", flat.Of[world.Logged](), MostPatterns}
	edits    = list[placing]{"Edits", flat.Of[placing](), MostEdits}
)

const countBytes = 4

func (l *list[T]) mostBytes() int { return countBytes + l.most*l.layout.PackedBytes() }

func (l *list[T]) pack(dst []byte, values []T) []byte {
	return l.layout.Pack(binary.LittleEndian.AppendUint32(dst, uint32(len(values))), values)
}

// reader gives nothing more after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(bytes int, name string) (taken []byte, ok bool) {
	if r.err == nil && bytes > len(r.rest) {
		r.err = fmt.Errorf("it is cut short in its %s", name)
	}
	if r.err != nil {
		return nil, false
	}
	taken, r.rest = r.rest[:bytes], r.rest[bytes:]
	return taken, true
}

func (l *list[T]) unpack(r *reader) []T {
	head, ok := r.take(countBytes, l.name)
	if !ok {
		return nil
	}
	count := int(binary.LittleEndian.Uint32(head))
	if count > l.most {
		r.err = fmt.Errorf("it has %d %s, and the limit is %d", count, l.name, l.most)
	}
	packed, ok := r.take(count*l.layout.PackedBytes(), l.name)
	if !ok {
		return nil
	}
	values, err := l.layout.Unpack(packed)
	if err != nil {
		r.err = fmt.Errorf("%s%w", l.name, err)
	}
	return values
}
