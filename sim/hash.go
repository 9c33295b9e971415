package sim

import (
	"encoding/binary"
	"errors"
	"hash/crc64"
	"io"
)

// Hash returns a digest of the whole state, and through its mark of the land's edits. It takes values, not memory,
// so padding and byte order do not matter.
func (s *State) Hash() uint64 {
	digest := crc64.New(crc64.MakeTable(crc64.ECMA))
	if err := errors.Join(write(digest, []Globals{s.Globals}), write(digest, s.Players), write(digest, s.Units), write(digest, s.Bullets), write(digest, s.Ordnance)); err != nil {
		panic(err) // the state is not flat
	}
	return digest.Sum64()
}

func write[T Globals | entity](to io.Writer, list []T) error {
	return errors.Join(binary.Write(to, binary.LittleEndian, uint32(len(list))), binary.Write(to, binary.LittleEndian, list))
}
