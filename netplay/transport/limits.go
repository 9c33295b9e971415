package transport

import (
	"time"

	"voxelstrike/netplay"
)

// limits are the bounds that differ between the two ends of a link.
type limits struct {
	sentMessageBytes, receivedMessageBytes int
	// windowBytes may be on their way to this end in the stream.
	windowBytes uint64
}

var (
	hostLimits  = limits{netplay.MaxMessage, netplay.MaxRequest, 64 << 10}
	guestLimits = limits{netplay.MaxRequest, netplay.MaxMessage, 4 << 20}
)

const (
	// backlogBytes of messages may wait, in or out, besides one of the greatest size.
	backlogBytes = 1 << 20
	// maxWaitingMessages may have arrived without being received.
	maxWaitingMessages = 4096
	// maxWaitingDatagrams may have arrived without being received. One more pushes out the oldest.
	maxWaitingDatagrams = 128
	// maxUnsentDatagrams may wait to leave. One more pushes out the oldest.
	maxUnsentDatagrams = 2

	// A peer that sends more packets than this, messages and datagrams together, is flooding.
	maxPacketsPerSecond, maxPacketBurst = 1000, 2000

	// A peer that takes less than stallBytes of waiting messages in stallTime is reading nothing.
	stallBytes = 8 << 10
	stallTime  = 10 * time.Second
)

// What a listener holds at once. One address has room for a whole match behind one router, and cannot fill the listener.
var (
	listenerRoom = load{connections: 128, handshakes: 64}
	addressRoom  = load{connections: 32, handshakes: 20}
)

// calmHandshakes may be under way before a newcomer has to prove its address, which costs it a round trip. So that is
// also the most room that forged addresses can take.
const calmHandshakes = 4
