package snapshot

import (
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// mostPackedBytes is the size of the largest snapshot before it is compressed.
var mostPackedBytes = 1 + globals.mostBytes() + players.mostBytes() + units.mostBytes() + bullets.mostBytes() +
	ordnance.mostBytes() + patterns.mostBytes() + edits.mostBytes()

// windowBytes is small, so that each column or two get codes of their own.
const windowBytes = 32 << 10

// Neither starts a goroutine, and both may be shared.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		return must(zstd.NewWriter(nil,
			zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithAllLitEntropyCompression(true),
			zstd.WithWindowSize(windowBytes), zstd.WithSingleSegment(true),
		))
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		return must(zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true)))
	})
)

func must[T any](made T, err error) T {
	if err != nil {
		panic(err) // an option is wrong
	}
	return made
}

func compress(dst, packed []byte) []byte { return encoder().EncodeAll(packed, dst) }

// decompress makes no more bytes than the first frame declares.
func decompress(from []byte) ([]byte, error) {
	var frame zstd.Header
	if err := frame.Decode(from); err != nil {
		return nil, err
	}
	if frame.FrameContentSize > uint64(mostPackedBytes) {
		return nil, fmt.Errorf("it claims %d bytes, and the limit is %d", frame.FrameContentSize, mostPackedBytes)
	}
	return decoder().DecodeAll(from, make([]byte, 0, frame.FrameContentSize))
}
