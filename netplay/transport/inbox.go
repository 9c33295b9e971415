package transport

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/quic-go/quic-go"

	"voxelstrike/netplay"
)

// inbox holds what has arrived and not been received.
type inbox struct {
	messages, datagrams [][]byte
	messageBytes        int
}

func (in *inbox) empty() bool { return len(in.messages)+len(in.datagrams) == 0 }

// add keeps a packet's bytes, and reports whether there was room.
func (in *inbox) add(packet netplay.Packet, mostBytes int) bool {
	switch {
	case packet.Datagram:
		if len(in.datagrams) == maxWaitingDatagrams {
			shift(&in.datagrams)
		}
		in.datagrams = append(in.datagrams, packet.Bytes)
	case len(in.messages) == maxWaitingMessages || in.messageBytes+len(packet.Bytes) > mostBytes:
		return false
	default:
		in.messages = append(in.messages, packet.Bytes)
		in.messageBytes += len(packet.Bytes)
	}
	return true
}

func (in *inbox) take() (netplay.Packet, bool) {
	switch {
	case len(in.messages) > 0:
		in.messageBytes -= len(in.messages[0])
		return netplay.Packet{Bytes: shift(&in.messages)}, true
	case len(in.datagrams) > 0:
		return netplay.Packet{Datagram: true, Bytes: shift(&in.datagrams)}, true
	}
	return netplay.Packet{}, false
}

// shift takes the first of a short queue, whose storage is kept.
func shift(queue *[][]byte) []byte {
	first := (*queue)[0]
	*queue = slices.Delete(*queue, 0, 1)
	return first
}

// arrived queues a packet for Receive, unless the link has ended. A peer that floods is cut off even then.
func (l *Link) arrived(packet netplay.Packet) {
	if !l.arrival.Allow() {
		l.hangUp(reasonFlood)
		return
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.ended == nil && !l.in.add(packet, l.limits.receivedMessageBytes+backlogBytes) {
		l.sayFarewell(reasonFlood)
	}
}

func (l *Link) readDatagrams() {
	for {
		datagram, err := l.conn.ReceiveDatagram(context.Background())
		switch {
		case err != nil:
			return
		case len(datagram) == 0:
			l.hangUp(reasonMalformed)
		case len(datagram) > netplay.MaxDatagram:
			l.hangUp(reasonOversized)
		default:
			l.arrived(netplay.Packet{Datagram: true, Bytes: datagram})
		}
	}
}

func (l *Link) readMessages() {
	stream, err := l.conn.AcceptUniStream(context.Background())
	if err != nil {
		return
	}
	frames := frameReader{stream: stream, mostBytes: l.limits.receivedMessageBytes}
	for {
		body, farewell, err := frames.next()
		switch {
		case err != nil:
			l.streamFailed(err)
			return
		case farewell:
			l.hangUp(plain(string(body), maxReasonBytes))
			return
		}
		l.arrived(netplay.Packet{Bytes: body})
	}
}

// streamFailed hangs up on a peer that has broken either stream. Any other error is the end of the connection itself.
func (l *Link) streamFailed(err error) {
	_, cancelled := errors.AsType[*quic.StreamError](err)
	switch {
	case errors.Is(err, errOversized):
		l.hangUp(reasonOversized)
	case cancelled, errors.Is(err, errMalformed), errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		l.hangUp(reasonMalformed)
	}
}
