package netplay

import (
	"sync"
	"time"
)

// NewPipe returns the two ends of a connection within the process, which loses nothing. Each may have a goroutine of
// its own.
func NewPipe() (a, b Link) {
	shared := new(pipe)
	return pipeEnd{shared, &shared.ways[0], &shared.ways[1]}, pipeEnd{shared, &shared.ways[1], &shared.ways[0]}
}

type pipe struct {
	mutex  sync.Mutex
	ways   [2]way
	closed error
}

// way is packets in one direction. The first taken of them have been received, and their storage is used again.
type way struct {
	packets []Packet
	taken   int
	lent    []byte
}

type pipeEnd struct {
	*pipe
	out, in *way
}

func (p pipeEnd) Send(packet Packet) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed != nil {
		return
	}
	var storage []byte
	if spare := p.out.packets[len(p.out.packets):cap(p.out.packets)]; len(spare) > 0 {
		storage = spare[0].Bytes[:0]
	}
	p.out.packets = append(p.out.packets, Packet{packet.Datagram, append(storage, packet.Bytes...)})
}

func (p pipeEnd) Receive() (Packet, bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	in := p.in
	if in.taken == len(in.packets) {
		in.packets, in.taken = in.packets[:0], 0
		return Packet{}, false
	}
	next := &in.packets[in.taken]
	in.taken++
	in.lent, next.Bytes = next.Bytes, in.lent
	return Packet{next.Datagram, in.lent}, true
}

func (pipeEnd) RoundTrip() time.Duration { return 0 }

func (p pipeEnd) Close(reason string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed == nil {
		p.closed = Closed{reason}
	}
}

func (p pipeEnd) Err() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.in.taken < len(p.in.packets) {
		return nil
	}
	return p.closed
}
