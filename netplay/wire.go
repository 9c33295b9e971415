package netplay

import (
	"encoding/binary"
	"math"

	"voxelstrike/sim"
)

// Every packet begins with its kind and its round. docs/engine/netcode.md gives what follows.
const (
	// From a client: a datagram of controls, and messages that ask for lost ticks and for a snapshot.
	kindControls byte = iota
	kindAskTicks
	kindAskSnapshot
	// From the server: locked ticks in a datagram or in a message, and a snapshot.
	kindLocked
	kindTicks
	kindSnapshot
)

func appendTick(dst []byte, tick sim.Tick) []byte { return binary.AppendUvarint(dst, uint64(tick)) }

// reader takes values from the front of some bytes. Once one is missing or out of range it is spoilt, and gives zeros.
type reader struct {
	rest   []byte
	spoilt bool
}

func (r *reader) spoil() { r.rest, r.spoilt = nil, true }

// whole reports whether all was read, and read well.
func (r *reader) whole() bool { return !r.spoilt && len(r.rest) == 0 }

// bytes gives nil if there are not so many.
func (r *reader) bytes(n int) (taken []byte) {
	if n > len(r.rest) {
		r.spoil()
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

// littleEndian reads a number of up to four bytes.
func (r *reader) littleEndian(size int) uint32 {
	var word [4]byte
	copy(word[:], r.bytes(size))
	return binary.LittleEndian.Uint32(word[:])
}

func (r *reader) byte() byte { return byte(r.littleEndian(1)) }

// upTo reads a varint that is no greater than a limit.
func (r *reader) upTo(most uint64) uint64 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value > most {
		r.spoil()
		return 0
	}
	r.rest = r.rest[size:]
	return value
}

// tick leaves room to add to what it gives.
func (r *reader) tick() sim.Tick { return sim.Tick(r.upTo(math.MaxInt32 / 2)) }
