package heightmap

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

const (
	metre = world.Metre
	void  = -32768
)

func save(t testing.TB, name string, content []byte) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, content, 0o644))
	return path
}

func encode(t testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	require.NoError(t, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture))
	return file.Bytes()
}

// words gives a file of 16-bit samples with no header.
func words(order binary.AppendByteOrder, columns, rows int, value func(column, row int) int) []byte {
	file := make([]byte, 0, 2*columns*rows)
	for column, row := range (world.Rect{X1: columns, Z1: rows}).Points {
		file = order.AppendUint16(file, uint16(value(column, row)))
	}
	return file
}

func tileFile(metres func(column, row int) int) []byte {
	return words(binary.BigEndian, 1201, 1201, metres)
}

func open(t testing.TB, f Files) *Map {
	m, err := Open(f)
	require.NoError(t, err)
	return m
}

func openTile(t testing.TB, name string, metres func(column, row int) int) *Map {
	return open(t, Files{Heights: save(t, name, tileFile(metres))})
}

func openRealTile(t testing.TB) *Map {
	const path = "../../../shared/terrain/N44W072.hgt"
	if _, err := os.Stat(path); err != nil {
		t.Skip("the real tile is not in shared/terrain beside the repository")
	}
	return open(t, Files{Heights: path})
}

// shaped is a map with no file, whose values are heights in metres.
func shaped(columns, rows int, cell fixed.Num, colours *plane[quad], metres func(column, row int) int) *Map {
	p := newPlane[uint16](columns, rows, cell, cell)
	for i := range p.values {
		p.values[i] = uint16(metres(i%columns, i/columns))
	}
	return newMap(samples{plane: p, scale: newScale(0, fixed.Int(largestValue))}, colours)
}

func survey(source world.Source, r world.Rect, cell fixed.Num) []world.Sample {
	all := make([]world.Sample, r.Area())
	source.NewSurveyor().Survey(all, r, cell)
	return all
}

// at is a point of the 1 m grid.
func at(m *Map, x, z int) *world.Sample { return &survey(m, world.Square(x, z, 1), fixed.One)[0] }

// near is the point of the 1 m grid that is nearest to a sample.
func near(m *Map, column, row int) *world.Sample {
	return at(m, (fixed.Num(column) * m.cellX).Round(), (fixed.Num(row) * m.cellZ).Round())
}

// heightsOf gives a rectangle of samples as a bare picture draws them.
func heightsOf(m *Map, r world.Rect) (heights []world.Height) {
	for _, s := range survey(m.Grid(), r, m.cellX) {
		heights = append(heights, s.Top())
	}
	return heights
}

func metresOf(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

// shareOf is the share of a survey's samples that pass a test.
func shareOf(all []world.Sample, test func(s *world.Sample) bool) float64 {
	count := 0
	for i := range all {
		if test(&all[i]) {
			count++
		}
	}
	return float64(count) / float64(len(all))
}

func hasTree(s *world.Sample) bool { return s.Tree.Standing() }

func isOf(surface world.Surface) func(s *world.Sample) bool {
	return func(s *world.Sample) bool { return s.Surface == surface }
}
