package flat

import (
	"github.com/zeebo/xxh3"

	"voxelstrike/fixed"
)

// batchBytes is how much is hashed at once. It stays in the processor's first cache.
const batchBytes = 16 << 10

// Hash adds a list's length and values to a digest. It allocates nothing, unless a value is larger than 16 KB.
func (l *Layout[T]) Hash(digest uint64, list []T) uint64 {
	var room [batchBytes]byte
	rest, each := memory(list)
	digest = fixed.Mix(digest + uint64(len(list)) + 1)
	for most := max(batchBytes/each, 1) * each; len(rest) > 0; {
		batch := append(room[:0], rest[:min(most, len(rest))]...)
		for value := batch; len(value) > 0; value = value[each:] {
			l.clearPadding(value)
		}
		digest, rest = fixed.Mix(digest+xxh3.Hash(batch)), rest[len(batch):]
	}
	return digest
}

func (l *Layout[T]) clearPadding(value []byte) {
	for _, w := range l.padded {
		bytes := value[w.offset : w.offset+wordBytes]
		order.PutUint64(bytes, order.Uint64(bytes)&w.mask)
	}
}
