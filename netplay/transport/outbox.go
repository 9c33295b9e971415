package transport

import (
	"errors"
	"os"
	"slices"
	"time"

	"github.com/quic-go/quic-go"

	"voxelstrike/netplay"
)

// outbox holds what has been sent and not handed to QUIC. Messages and datagrams have a writer each, so that neither
// waits for the other.
type outbox struct {
	frames      []byte
	unsentBytes int // of frames, and of those that the writer is busy with

	datagrams    [maxUnsentDatagrams][]byte // a ring, whose slots keep their storage
	first, count int
}

func (out *outbox) addFrame(flag uint32, body []byte) {
	out.frames = appendFrame(out.frames, flag, body)
	out.unsentBytes += frameHeaderBytes + len(body)
}

func (out *outbox) addDatagram(datagram []byte) {
	if len(datagram) > netplay.MaxDatagram {
		return
	}
	if out.count == maxUnsentDatagrams {
		out.takeDatagram()
	}
	slot := &out.datagrams[(out.first+out.count)%maxUnsentDatagrams]
	*slot = append((*slot)[:0], datagram...)
	out.count++
}

// takeDatagram returns the oldest, which is good until the next is added, or nil.
func (out *outbox) takeDatagram() []byte {
	if out.count == 0 {
		return nil
	}
	oldest := out.datagrams[out.first]
	out.first, out.count = (out.first+1)%maxUnsentDatagrams, out.count-1
	return oldest
}

func (l *Link) writeMessages() {
	stream, err := l.conn.OpenUniStream()
	if _, forbidden := errors.AsType[*quic.StreamLimitReachedError](err); forbidden {
		l.hangUp(reasonDeaf)
	}
	var frames []byte
	for err == nil && l.await(l.messageDue) {
		frames = l.swapFrames(frames)
		err = l.write(stream, frames)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) && l.conn.Context().Err() == nil {
		l.hangUp(reasonDeaf)
	}
	l.streamFailed(err)
}

// swapFrames takes the waiting frames, and leaves the storage of the written ones unless a snapshot has swollen it.
func (l *Link) swapFrames(written []byte) []byte {
	const keptBytes = 64 << 10
	if cap(written) > keptBytes {
		written = nil
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	waiting := l.out.frames
	l.out.frames = written[:0]
	return waiting
}

func (l *Link) write(stream *quic.SendStream, frames []byte) error {
	for piece := range slices.Chunk(frames, stallBytes) {
		_ = stream.SetWriteDeadline(time.Now().Add(stallTime))
		if _, err := stream.Write(piece); err != nil {
			return err
		}
		l.mutex.Lock()
		l.out.unsentBytes -= len(piece)
		l.mutex.Unlock()
	}
	return nil
}
