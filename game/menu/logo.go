package menu

import (
	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

// logoLines is the game's name, a block to each mark.
var logoLines = [2][7]string{{
	"##...## .####. ##..## ###### ##....",
	"##...## ##..## ##..## ##.... ##....",
	"##...## ##..## .####. ##.... ##....",
	".##.##. ##..## ..##.. #####. ##....",
	".##.##. ##..## .####. ##.... ##....",
	"..###.. ##..## ##..## ##.... ##....",
	"..###.. .####. ##..## ###### ######",
}, {
	".##### ###### #####. ## ##..## ######",
	"##.... ..##.. ##..## ## ##.##. ##....",
	"##.... ..##.. ##..## ## ####.. ##....",
	".####. ..##.. #####. ## ###... #####.",
	"....## ..##.. ####.. ## ####.. ##....",
	"....## ..##.. ##.##. ## ##.##. ##....",
	"#####. ..##.. ##..## ## ##..## ######",
}}

// logoPaint is each line's colour at its top and at its foot, and that of its blocks' sides.
var logoPaint = [2]struct{ top, foot, side scene.Colour }{
	{canvas.Ink, scene.Colour{R: 150, G: 186, B: 218, A: 255}, scene.Colour{R: 34, G: 56, B: 84, A: 255}},
	{scene.Colour{R: 255, G: 222, B: 100, A: 255}, scene.Colour{R: 255, G: 104, B: 30, A: 255}, scene.Colour{R: 104, G: 30, B: 12, A: 255}},
}

const logoRows = 16 // both lines, the gap between them and the depth of the blocks

// DrawLogo builds the name from the left, block by block, in the first moment of a page's life.
func DrawLogo(c *canvas.Canvas, area canvas.Rect, ageSec float32) {
	const layers, lean, gap, secPerColumn, flightSec = 4, 0.2, 0.07, 0.008, 0.25
	side := area.Height() / logoRows
	for layer := layers; layer >= 0; layer-- {
		depth := 0.12 * side * float32(layer)
		for line, rows := range logoLines {
			paint := logoPaint[line]
			for row, marks := range rows {
				face := canvas.Blend(paint.top, paint.foot, float32(row)/float32(len(rows)-1))
				for column, mark := range marks {
					if mark != '#' {
						continue
					}
					landed := settle((ageSec - secPerColumn*float32(column+row)) / flightSec)
					x := area.Left + side*(float32(column)+lean*float32(len(rows)-1-row)+6*(1-landed))
					block := canvas.Box(x+depth, area.Top+side*float32(8*line+row)+depth, side, side)
					if layer > 0 {
						c.Panel(block, 0, canvas.Faded(paint.side, landed*landed))
					} else {
						c.Gradient(block.Inset(gap*side/2), 0, canvas.Faded(face, landed), canvas.Faded(canvas.Blend(face, paint.side, 0.14), landed))
					}
				}
			}
		}
	}
}

// settle runs from 0 to 1 as its argument does, quickly at first.
func settle(share float32) float32 {
	left := 1 - min(max(share, 0), 1)
	return 1 - left*left*left
}
