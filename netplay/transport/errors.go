package transport

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"syscall"
	"unicode"

	"github.com/quic-go/quic-go"

	"voxelstrike/netplay"
)

// The causes that a caller may want to tell apart, with [errors.Is]. Each can be shown to a player as it is.
var (
	ErrNoAnswer  = errors.New("nobody answers")
	ErrWrongHost = errors.New("it is not the host that the code names; ask the host for a new code")
	ErrNotGame   = errors.New("what answers is not this game, or not this version of it; check the address and the port")
	ErrBusy      = errors.New("the host has too many connections; try again in a moment")
	ErrPortInUse = errors.New("the port is in use; stop the other host on this computer, or choose another port")
	ErrLost      = errors.New("the connection was lost")
)

// The reasons for which a link closes itself. Both ends are told the same words.
const (
	reasonFlood     = "too much was sent too quickly"
	reasonDeaf      = "the connection could not keep up with the match"
	reasonOversized = "a message was too big"
	reasonMalformed = "a message was malformed"
)

// maxReasonBytes is where a reason for closing is cut short.
const maxReasonBytes = 512

// plain makes text from the network fit to show: one line of at most mostBytes, with nothing that steers a terminal or
// turns writing round.
func plain(text string, mostBytes int) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, strings.ToValidUTF8(text[:min(len(text), mostBytes)], "")))
}

// whyEnded puts the end of a connection in players' words.
func whyEnded(err error) error {
	if closed, ok := errors.AsType[*quic.ApplicationError](err); ok {
		return netplay.Closed{Reason: plain(closed.ErrorMessage, maxReasonBytes)}
	}
	if _, ok := errors.AsType[*quic.IdleTimeoutError](err); ok {
		return fmt.Errorf("%w: nothing has been heard for %.0f seconds", ErrLost, lostAfter.Seconds())
	}
	if _, ok := errors.AsType[*quic.StatelessResetError](err); ok {
		return fmt.Errorf("%w: the host no longer knows of it", ErrLost)
	}
	return fmt.Errorf("%w: %s", ErrLost, plain(err.Error(), maxReasonBytes))
}

// whyNotReached puts a failed handshake in players' words.
func whyNotReached(err error, port uint16) error {
	_, silent := errors.AsType[*quic.IdleTimeoutError](err)
	_, slow := errors.AsType[*quic.HandshakeTimeoutError](err)
	_, foreign := errors.AsType[*quic.VersionNegotiationError](err)
	refusal, refused := errors.AsType[*quic.TransportError](err)
	switch {
	case errors.Is(err, ErrWrongHost):
		return ErrWrongHost
	case silent || slow || errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%w; is the match still on, and is UDP port %d forwarded to the host and open in its firewall?",
			ErrNoAnswer, port)
	case refused && refusal.ErrorCode == quic.ConnectionRefused:
		return ErrBusy
	case foreign || refused && refusal.ErrorCode.IsCryptoError():
		return ErrNotGame
	}
	return fmt.Errorf("%s; check the address and this computer's network", plain(err.Error(), maxReasonBytes))
}

// Winsock's numbers, which package syscall does not match to their Unix names.
const (
	windowsAddressInUse        = syscall.Errno(10048)
	windowsAddressNotAvailable = syscall.Errno(10049)
)

// whyNotBound puts a failure to open a port in players' words.
func whyNotBound(err error) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return ErrPortInUse
	case errors.Is(err, syscall.EADDRNOTAVAIL), errors.Is(err, windowsAddressNotAvailable):
		return errors.New("this computer has no such address; give only a port to listen on all that it has")
	}
	return fmt.Errorf("%w; choose another port, from 1024 to 65535", err)
}
