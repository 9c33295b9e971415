package transport

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
)

// A frame on the stream is a big-endian length of 4 bytes, then so many bytes: a message or, if the length has
// farewellFlag set, the reason for closing, after which nothing follows.
const (
	frameHeaderBytes = 4
	farewellFlag     = 1 << 31
)

var (
	errOversized = errors.New(reasonOversized)
	errMalformed = errors.New(reasonMalformed)
)

func appendFrame(to []byte, flag uint32, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32(to, flag|uint32(len(body))), body...)
}

// frameReader refuses a message over mostBytes as soon as it is announced.
type frameReader struct {
	stream    io.Reader
	mostBytes int
	header    [frameHeaderBytes]byte
}

func (r *frameReader) next() (body []byte, farewell bool, err error) {
	if _, err := io.ReadFull(r.stream, r.header[:]); err != nil {
		return nil, false, err
	}
	header := binary.BigEndian.Uint32(r.header[:])
	size, farewell := int(header&^farewellFlag), header&farewellFlag != 0
	switch {
	case farewell && size > maxReasonBytes, !farewell && size > r.mostBytes:
		return nil, false, errOversized
	case !farewell && size == 0:
		return nil, false, errMalformed
	}
	body, err = r.body(size)
	return body, farewell, err
}

// body takes memory as bytes arrive, never for what is only announced.
func (r *frameReader) body(size int) ([]byte, error) {
	const firstBytes = 64 << 10
	var body []byte
	for have := 0; have < size; have = len(body) {
		more := min(size-have, max(have, firstBytes))
		body = slices.Grow(body, more)[:have+more]
		if _, err := io.ReadFull(r.stream, body[have:]); err != nil {
			return nil, err
		}
	}
	return body, nil
}
