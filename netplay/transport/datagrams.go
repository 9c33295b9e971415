package transport

import (
	"time"

	"github.com/quic-go/quic-go"

	"voxelstrike/netplay"
)

// heldBack estimates the bytes of datagrams that QUIC has taken and not sent. Left to itself it queues 32, a second of
// play, and after a stall sends them all before any news.
type heldBack struct {
	bytes       int
	framesSoFar int
}

// leastPacketOverheadBytes are a short header with a connection ID of 4 bytes, and the authentication tag.
const leastPacketOverheadBytes = 1 + 4 + 1 + 16

// full reports whether more than a packet's worth waits. Datagrams leave first, so all that has been sent counts as
// theirs; acknowledgements make that err towards sending.
func (h *heldBack) full(stats quic.ConnectionStats) bool {
	frames := int(stats.BytesSent - leastPacketOverheadBytes*stats.PacketsSent)
	h.bytes, h.framesSoFar = max(0, h.bytes-max(0, frames-h.framesSoFar)), frames
	return h.bytes > netplay.MaxDatagram
}

// writeDatagrams hands datagrams to QUIC no faster than they leave, so that they wait in the outbox, where the newest win.
func (l *Link) writeDatagrams() {
	const lookAgain = 2 * time.Millisecond
	var held heldBack
	datagram := make([]byte, 0, netplay.MaxDatagram)
	for l.await(l.datagramDue) {
		for held.full(l.conn.ConnectionStats()) && l.conn.Context().Err() == nil {
			time.Sleep(lookAgain)
		}
		if datagram = l.nextDatagram(datagram); len(datagram) > 0 {
			if l.conn.SendDatagram(datagram) == nil { // one that cannot go is lost, as any may be
				held.bytes += len(datagram)
			}
			wake(l.datagramDue)
		}
	}
}

func (l *Link) nextDatagram(buffer []byte) []byte {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return append(buffer[:0], l.out.takeDatagram()...)
}
