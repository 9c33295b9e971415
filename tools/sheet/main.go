// Command sheet draws a contact sheet of the models through the game's renderer.
package main

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"

	"github.com/alecthomas/kong"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
)

// options says what is on a sheet: a cell for each model, side, level and view.
type options struct {
	Models  []string           `arg:"" optional:"" help:"Keys of the models; all of them if none is given."`
	Out     string             `short:"o" default:"sheet.png" help:"The picture to write."`
	Views   []string           `short:"v" default:"quarter" help:"Any of quarter, side, front, top, rear, below and close (from 5 m), or BEARING:ELEVATION[:ZOOM[:X:Y:Z]] in degrees from the nose, towards a point of the body."`
	Sides   []uint             `short:"s" default:"0" help:"Liveries."`
	Levels  []int              `short:"l" default:"0" help:"Levels of detail, from 0, the finest, to 3."`
	Joints  map[string]float32 `short:"j" mapsep:"," help:"Channels, such as yaw0=0.8,gear=1,limb4=0.5."`
	Lost    uint16             `help:"The mask of lost limbs."`
	Width   int                `short:"w" default:"480" help:"Of a cell, in pixels."`
	Columns int                `short:"c" default:"3" help:"Cells in a row."`
	Hour    float64            `default:"15" help:"Of the day."`
}

func main() {
	var o options
	parsed := kong.Parse(&o, kong.Description("Draws a contact sheet of the models."))
	parsed.FatalIfErrorf(o.write())
}

const captionPx = 16

// cell is one picture of the sheet.
type cell struct {
	label string
	model *model.Model
	pose  model.Pose
	level int
	view  view
}

func (o *options) cells() (cells []cell, err error) {
	if o.Width < 64 || o.Width > 4096 || o.Columns < 1 {
		return nil, errors.New("a cell is from 64 to 4096 pixels wide, and a row has at least one")
	}
	pose := model.Pose{Lost: model.Limbs(o.Lost)}
	if pose.Joints, err = jointsOf(o.Joints); err != nil {
		return nil, err
	}
	if len(o.Models) == 0 {
		o.Models = model.Keys()
	}
	for _, key := range o.Models {
		m, ok := model.NewLibrary().Model(key)
		if !ok {
			return nil, fmt.Errorf("there is no model called %q; there are %v", key, model.Keys())
		}
		for _, side := range o.Sides {
			if pose.Side = scene.Side(side); side >= uint(len(scene.Liveries)) {
				return nil, fmt.Errorf("there is no side %d", side)
			}
			for _, name := range o.Views {
				v, err := viewOf(name)
				if err != nil {
					return nil, err
				}
				for _, level := range o.Levels {
					if level < 0 || level >= model.Levels {
						return nil, fmt.Errorf("there is no level %d", level)
					}
					cells = append(cells, cell{fmt.Sprintf("%s %s L%d", key, name, level), m, pose, level, v})
				}
			}
		}
	}
	if len(cells) == 0 {
		return nil, errors.New("a sheet needs a view, a side and a level")
	}
	return cells, nil
}

func (o *options) write() error {
	cells, err := o.cells()
	if err != nil {
		return err
	}
	size, columns := image.Pt(o.Width, o.Width*5/8), min(o.Columns, len(cells))
	s, err := openStudio(size, o.Hour)
	if err != nil {
		return err
	}
	defer s.Close()
	size.Y += captionPx
	sheet := image.NewRGBA(image.Rect(0, 0, size.X*columns, size.Y*((len(cells)+columns-1)/columns)))
	for i := range cells {
		picture, caption, err := s.take(&cells[i])
		if err != nil {
			return err
		}
		corner := image.Pt(i%columns*size.X, i/columns*size.Y)
		draw.Draw(sheet, picture.Rect.Add(corner).Add(image.Pt(0, captionPx)), picture, image.Point{}, draw.Src)
		label(sheet, corner, size.X, caption)
	}
	return save(o.Out, sheet)
}

func label(sheet *image.RGBA, corner image.Point, width int, text string) {
	draw.Draw(sheet, image.Rect(0, 0, width, captionPx).Add(corner), image.Black, image.Point{}, draw.Src)
	pen := font.Drawer{Dst: sheet, Src: image.White, Face: basicfont.Face7x13, Dot: fixed.P(corner.X+4, corner.Y+12)}
	pen.DrawString(text)
}

func save(path string, sheet image.Image) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, sheet); err != nil {
		_ = file.Close()
		return err
	}
	return file.Close()
}
