package snapshot

import (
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
		return must(zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithAllLitEntropyCompression(true), zstd.WithWindowSize(windowBytes)))
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		return must(zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(uint64(mostPackedBytes))))
	})
)

func must[T any](made T, err error) T {
	if err != nil {
		panic(err) // an option is wrong
	}
	return made
}

func compress(dst, packed []byte) []byte { return encoder().EncodeAll(packed, dst) }

func decompress(from []byte) ([]byte, error) { return decoder().DecodeAll(from, nil) }
