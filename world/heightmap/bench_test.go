package heightmap

import (
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"testing"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

// mountains is from 0 to 2,000, with as much noise as a real file.
func mountains(column, row int) int {
	return int(990+900*math.Sin(float64(column)/170)*math.Cos(float64(row)/230)+80*math.Sin(float64(column+2*row)/19)) + int(fixed.Mix(uint64(column<<20+row))%4)
}

func BenchmarkSurvey(b *testing.B) {
	colours := newPlane[quad](4096, 4096, 0, 0)
	for i := range colours.values {
		colours.values[i] = quad{40, uint8(40 + mountains(i%4096, i/4096)/30), 30}
	}
	for _, c := range []struct {
		name string
		land *Map
	}{
		{"tile", openTile(b, "N44W072.hgt", func(column, row int) int { return max(mountains(8*column, 8*row)-300, 0) })},
		{"fine", shaped(4096, 4096, 4*fixed.One, nil, mountains)},
		{"coloured", shaped(1024, 1024, 30*fixed.One, &colours, mountains)},
	} {
		for level := range 7 {
			b.Run(fmt.Sprintf("%s/%dm", c.name, 1<<level), func(b *testing.B) {
				const side = 256
				surveyor, dst := c.land.NewSurveyor(), make([]world.Sample, side*side)
				squares := 64 >> level
				for i := 0; b.Loop(); i++ {
					surveyor.Survey(dst, world.Square(i%squares, i*7%squares, side), fixed.One<<level)
				}
				b.ReportMetric(float64(b.N*len(dst))/b.Elapsed().Seconds()/1e6, "Msamples/s")
			})
		}
	}
}

func BenchmarkOpen(b *testing.B) {
	largest := func(order binary.AppendByteOrder) []byte {
		return words(order, maxSide, maxSide, func(column, row int) int { return 30 * mountains(column, row) })
	}
	for name, file := range map[string]func() []byte{
		"8192.r16": func() []byte { return largest(binary.LittleEndian) },
		"8192.png": func() []byte {
			return encode(b, &image.Gray16{Pix: largest(binary.BigEndian), Stride: 2 * maxSide, Rect: image.Rect(0, 0, maxSide, maxSide)})
		},
		"N44W072.hgt": func() []byte { return tileFile(mountains) },
		"N44W072-3601-mostly-void.hgt": func() []byte {
			return words(binary.BigEndian, 3601, 3601, func(column, row int) int {
				if min(column, row) > 100 {
					return void
				}
				return mountains(column, row)
			})
		},
	} {
		b.Run(name, func(b *testing.B) {
			f := Files{Heights: save(b, name, file())}
			for b.Loop() {
				open(b, f)
			}
		})
	}
}
