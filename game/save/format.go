package save

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"voxelstrike/fixed"
	"voxelstrike/game/store"
	"voxelstrike/sim/conquest"
	"voxelstrike/world"
)

// Under the line that gives its version, a file of version 1 holds:
//
//	one line of JSON   the choices and the war
//	37 bytes an edit   x, z, radius and depth in 1/2^32 m (int64), harm (int32), and 1 if that was fatal
//	4 bytes            the CRC-32 of all the above
//
// Numbers are little-endian.
var format = store.Format{Name: "conquest.save", Version: 1, MostBytes: mostLineBytes + conquest.MostEdits*editBytes + 1<<10}

const (
	mostLineBytes = 256 << 10
	editBytes     = 37
)

var order = binary.LittleEndian

func (c *Conquest) encode() ([]byte, error) {
	if err := c.War.Check(); err != nil {
		return nil, err
	}
	line, err := json.Marshal(c)
	if err != nil {
		return nil, err
	}
	if len(line) > mostLineBytes {
		return nil, errors.New("its choices are too long")
	}
	body := append(append(make([]byte, 0, len(line)+1+len(c.War.Edits)*editBytes+crc32.Size), line...), '\n')
	for _, e := range c.War.Edits {
		for _, metres := range [...]fixed.Num{e.X, e.Z, e.Radius, e.Depth} {
			body = order.AppendUint64(body, uint64(metres))
		}
		if body = append(order.AppendUint32(body, uint32(e.Damage)), 0); e.Fatal {
			body[len(body)-1] = 1
		}
	}
	return order.AppendUint32(body, crc32.ChecksumIEEE(body)), nil
}

func decode(body []byte) (*Conquest, error) {
	end := len(body) - crc32.Size
	if end < 0 || order.Uint32(body[end:]) != crc32.ChecksumIEEE(body[:end]) {
		return nil, errors.New("it has been cut short or changed")
	}
	line, edits, _ := bytes.Cut(body[:end], []byte("\n"))
	if len(line) > mostLineBytes || len(edits)%editBytes != 0 {
		return nil, errors.New("its parts are the wrong size")
	}
	var c Conquest
	if err := json.Unmarshal(line, &c); err != nil {
		return nil, fmt.Errorf("%.200s", err.Error())
	}
	if c.War == nil {
		return nil, errors.New("it holds no war")
	}
	for c.War.Edits = make([]world.Edit, 0, len(edits)/editBytes); len(edits) > 0; edits = edits[editBytes:] {
		metres := func(i int) fixed.Num { return fixed.Num(order.Uint64(edits[8*i:])) }
		c.War.Edits = append(c.War.Edits, world.Edit{
			Crater: world.Crater{X: metres(0), Z: metres(1), Radius: metres(2), Depth: metres(3)},
			Damage: int32(order.Uint32(edits[32:])), Fatal: edits[36] != 0,
		})
	}
	return &c, c.War.Check()
}
