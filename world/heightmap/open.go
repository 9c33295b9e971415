package heightmap

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"voxelstrike/fixed"
)

// The limits of a map.
const (
	minSide, maxSide = 2, 8192 // samples
	minCell, maxCell = fixed.One / 100, 1000 * fixed.One
	maxRelief        = 20000 * fixed.One
)

// Files names a map, with what its file does not say of itself. Only Heights is required.
type Files struct {
	Heights, Colours string
	// Name stands for the name of a Heights that has been renamed, since that gives its format and its latitude.
	Name string
	// Cell is the distance between samples: 1 m if nil.
	Cell *fixed.Num
	// Relief is the height of the largest possible value: 255 m if nil.
	Relief *fixed.Num
	// Columns is the width of a raw file, which is square if nil.
	Columns *int
}

// Open reads a map. It checks each file's size before it reads its samples, and an error is one line
// that names the file, the cause and the remedy.
func Open(f Files) (*Map, error) {
	heights, err := f.readHeights()
	if err != nil {
		return nil, fmt.Errorf("height map %s: %w", f.Heights, err)
	}
	var colours *plane[quad]
	if f.Colours != "" {
		if colours, err = readColours(f.Colours); err != nil {
			return nil, fmt.Errorf("colour map %s: %w", f.Colours, err)
		}
	}
	return newMap(heights, colours), nil
}

// readHeights knows a PNG by its content, and the formats that have no header by their names.
func (f Files) readHeights() (samples, error) {
	file, err := openFile(f.Heights)
	if err != nil {
		return samples{}, err
	}
	defer file.close()
	name := cmp.Or(f.Name, filepath.Base(f.Heights))
	extension := strings.ToLower(filepath.Ext(name))
	isRaw, isTile := extension == ".r16" || extension == ".raw", extension == ".hgt"
	switch {
	case file.format == formatPNG && (isRaw || isTile):
		return samples{}, fmt.Errorf("it is a PNG picture named %s; rename it to end in .png", extension)
	case file.format == formatPNG && f.Columns != nil:
		return samples{}, errors.New("a PNG states its own width; leave out --columns, which is for .r16 and .raw files")
	case file.format == formatPNG:
		return f.scaled(func() (plane[uint16], error) { return readPNG(file) })
	case file.format == formatUnknown && isRaw:
		return f.scaled(func() (plane[uint16], error) { return readRaw(file, f.Columns) })
	case file.format == formatUnknown && isTile:
		if f.Cell != nil || f.Relief != nil || f.Columns != nil {
			return samples{}, errors.New("an .hgt file brings its own metres, spacing and width; leave out --cell, --relief and --columns")
		}
		return readTile(file, name)
	}
	return samples{}, file.refuse("a grey PNG, 16-bit samples named .r16 or .raw, or an SRTM tile named .hgt")
}

// scaled gives metres to the values of a format that has none.
func (f Files) scaled(read func() (plane[uint16], error)) (samples, error) {
	cell, relief := *cmp.Or(f.Cell, new(fixed.One)), *cmp.Or(f.Relief, new(fixed.Int(255)))
	if cell < minCell || cell > maxCell {
		return samples{}, fmt.Errorf("the cell size must be from 0.01 to %d metres; change --cell", maxCell.Floor())
	}
	if relief < 0 || relief > maxRelief {
		return samples{}, fmt.Errorf("the relief must be from 0 to %d metres; change --relief", maxRelief.Floor())
	}
	values, err := read()
	values.cellX, values.cellZ = cell, cell
	return samples{plane: values, scale: newScale(0, relief)}, err
}

func checkSides(columns, rows, least int) error {
	if min(columns, rows) < least || max(columns, rows) > maxSide {
		return fmt.Errorf("it is %d x %d samples; scale or crop it so that each side is from %d to %d", columns, rows, least, maxSide)
	}
	return nil
}
