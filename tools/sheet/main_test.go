package main

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func sheetOf(t *testing.T, args ...string) (*image.RGBA, error) {
	t.Helper()
	var o options
	_, err := kong.Must(&o).Parse(append(args, "-o", filepath.Join(t.TempDir(), "sheet.png")))
	require.NoError(t, err)
	if err := o.write(); err != nil {
		return nil, err
	}
	file, err := os.Open(o.Out)
	require.NoError(t, err)
	defer func() { assert.NoError(t, file.Close()) }()
	picture, err := png.Decode(file)
	require.NoError(t, err)
	return picture.(*image.RGBA), nil
}

func TestASheetShowsEachLevelOfEachSideInMuchTheSameColour(t *testing.T) {
	const width, height = 160, 100 + captionPx
	sheet, err := sheetOf(t, "bulwark", "-s", "0,1", "-l", "0,1,2,3", "-c", "4", "-w", "160")
	require.NoError(t, err)
	require.Equal(t, image.Pt(4*width, 2*height), sheet.Rect.Size())
	// The mean colour of the middle of a cell, which the hull fills.
	mean := func(column, row int) []float64 {
		sum, middle := make([]float64, 3), image.Rect(50, captionPx+40, 100, captionPx+76).Add(image.Pt(column*width, row*height))
		for n := range middle.Dx() * middle.Dy() {
			pixel := sheet.Pix[sheet.PixOffset(middle.Min.X+n%middle.Dx(), middle.Min.Y+n/middle.Dx()):]
			for i := range sum {
				sum[i] += float64(pixel[i]) / float64(middle.Dx()*middle.Dy())
			}
		}
		return sum
	}
	assert.Greater(t, mean(0, 0)[2], mean(0, 0)[0]+10, "the first side is blue")
	assert.Greater(t, mean(0, 1)[0], mean(0, 1)[2]+40, "the second is red")
	for side := range 2 {
		for level := 1; level < 4; level++ {
			t.Log(mean(level-1, side), mean(level, side))
			assert.InDeltaSlice(t, mean(level-1, side), mean(level, side), 12, "side %d, level %d", side, level)
		}
	}
}

func TestASheetRefusesWhatThereIsNot(t *testing.T) {
	for complaint, args := range map[string][]string{
		`no model called "tank"`: {"tank"},
		`"inside" is neither`:    {"-v", "inside"},
		`"1:2:0" is neither`:     {"-v", "1:2:0"},
		`no level 4`:             {"-l", "4"},
		`no side 9`:              {"-s", "9"},
		`no channel "limb99"`:    {"-j", "limb99=1"},
		`no channel "wag"`:       {"-j", "wag=1"},
		`pixels wide`:            {"-w", "3"},
	} {
		_, err := sheetOf(t, args...)
		assert.ErrorContains(t, err, complaint)
	}
}
