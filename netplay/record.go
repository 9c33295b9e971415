package netplay

import (
	"encoding/binary"
	"math"
	"math/bits"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// A control is sent as its change from the input before. A byte of flags says what follows it: in its low three bits,
// how many bytes the two turns of the aim share, and then a bit for each of the rest.
const (
	aimBytesMask = 1<<3 - 1
	firstField   = 1 << 3
	hasCommand   = 1 << 7
	// maxControl is the bytes of one in which all is new.
	maxControl = 16
)

// fields is all of an input but its aim.
func fields(in pilot.Input) [4]byte {
	return [4]byte{byte(in.Forward), byte(in.Right), byte(in.Up), byte(in.Buttons)}
}

// zigzag puts small numbers of either sign first.
func zigzag(n int16) uint32   { return uint32(uint16(n<<1 ^ n>>15)) }
func unzigzag(n uint32) int16 { return int16(n>>1) ^ -int16(n&1) }

func appendControl(dst []byte, was pilot.Input, now sim.Control) []byte {
	yaw, pitch := zigzag(now.Input.Yaw-was.Yaw), zigzag(now.Input.Pitch-was.Pitch)
	size, flags := (bits.Len32(yaw|pitch)+3)/4, len(dst)
	dst = binary.LittleEndian.AppendUint32(append(dst, byte(size)), yaw|pitch<<(4*size))[:flags+1+size]
	for i, field := range fields(now.Input) {
		if field != fields(was)[i] {
			dst[flags] |= firstField << i
			dst = append(dst, field)
		}
	}
	if c := now.Command; c.Kind != sim.NoCommand {
		dst[flags] |= hasCommand
		dst = binary.AppendUvarint(append(dst, byte(c.Kind), byte(c.Vehicle)), uint64(c.Target))
	}
	return dst
}

// ControlBytes is what a control takes to send once, after an input.
func ControlBytes(was pilot.Input, now sim.Control) int {
	var room [maxControl]byte
	return len(appendControl(room[:0], was, now))
}

func (r *reader) control(was pilot.Input) (now sim.Control) {
	flags := r.byte()
	size := int(flags & aimBytesMask)
	if size > 4 {
		r.spoil()
		return now
	}
	aim, f := r.littleEndian(size), fields(was)
	for i := range f {
		if flags&(firstField<<i) != 0 {
			f[i] = r.byte()
		}
	}
	now.Input = pilot.Input{
		Yaw: was.Yaw + unzigzag(aim&(1<<(4*size)-1)), Pitch: was.Pitch + unzigzag(aim>>(4*size)),
		Forward: pilot.Axis(f[0]), Right: pilot.Axis(f[1]), Up: pilot.Axis(f[2]), Buttons: pilot.Buttons(f[3]),
	}
	if flags&hasCommand != 0 {
		now.Command = sim.Command{Kind: sim.CommandKind(r.byte()), Vehicle: catalogue.VehicleID(r.byte()), Target: uint32(r.upTo(math.MaxUint32))}
	}
	return now
}

// controls is every player's, by PlayerID.
type controls [sim.MaxPlayers]sim.Control

// held is what the next tick has if nobody does anything new.
func (c controls) held() controls {
	for i := range c {
		c[i].Command = sim.Command{}
	}
	return c
}

// record is the final word on a tick.
type record struct {
	controls
	// hash, if hashed is set, is part of that of the state which they lead to.
	hash   uint32
	hashed bool
}

// append adds nothing at all for a tick with no hash in which nobody did anything new.
func (rec *record) append(dst []byte, before *controls) []byte {
	var flags uint64
	for i := range rec.controls {
		if rec.controls[i] != (sim.Control{Input: before[i].Input}) {
			flags |= 2 << i
		}
	}
	if rec.hashed {
		dst = binary.LittleEndian.AppendUint32(binary.AppendUvarint(dst, flags|1), rec.hash)
	} else if flags != 0 {
		dst = binary.AppendUvarint(dst, flags)
	}
	for i := range rec.controls {
		if flags&(2<<i) != 0 {
			dst = appendControl(dst, before[i].Input, rec.controls[i])
		}
	}
	return dst
}

func readRecord(encoded []byte, before *controls) (rec record, sound bool) {
	if rec.controls = before.held(); len(encoded) == 0 {
		return rec, true
	}
	r := reader{rest: encoded}
	flags := r.upTo(2<<sim.MaxPlayers - 1)
	if rec.hashed = flags&1 != 0; rec.hashed {
		rec.hash = r.littleEndian(4)
	}
	for i := range rec.controls {
		if flags&(2<<i) != 0 {
			rec.controls[i] = r.control(before[i].Input)
		}
	}
	return rec, r.whole()
}
