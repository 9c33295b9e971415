// Package transport carries matches over real networks. [Listen] and [Dial] make netplay Links out of QUIC connections,
// a [Code] tells a friend where a host is and how to know it, and [Listener.Advertise] and [Browse] list matches on the
// home network by mDNS. Nothing listens or sends until one of those is called.
//
// It knows who the host is, never who may join: secrets are only carried here, and a match checks them.
package transport

import (
	"os"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
)

// DefaultPort is the UDP port of a host that names no other. It is below the ranges that systems hand out by themselves.
const DefaultPort = 28417

const (
	// protocol is agreed in the TLS handshake. Its number changes with the framing of the stream.
	protocol = "voxelstrike/1"

	handshakeSilence = 5 * time.Second
	keepAlive        = time.Second
	// lostAfter counts from the first packet that goes unanswered, which is at most keepAlive after the last one heard.
	lostAfter = 6 * time.Second

	// firstPacketBytes is the least that QUIC allows, which passes through a VPN. Packets grow where the path lets them.
	firstPacketBytes = 1200
)

// quicConfig lets the other end open one stream, and have windowBytes on their way in it.
func quicConfig(windowBytes uint64) *quic.Config {
	return &quic.Config{
		HandshakeIdleTimeout:           handshakeSilence,
		MaxIdleTimeout:                 lostAfter,
		KeepAlivePeriod:                keepAlive,
		InitialPacketSize:              firstPacketBytes,
		EnableDatagrams:                true,
		MaxIncomingStreams:             -1,
		MaxIncomingUniStreams:          1,
		InitialStreamReceiveWindow:     windowBytes,
		MaxStreamReceiveWindow:         windowBytes,
		InitialConnectionReceiveWindow: windowBytes,
		MaxConnectionReceiveWindow:     windowBytes,
	}
}

// quieten stops quic-go from asking players for megabytes of socket buffer, which a match has no use for. The
// environment is its only switch.
var quieten = sync.OnceFunc(func() { _ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true") })
