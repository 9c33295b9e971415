package game

import (
	"image"
	"math"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/voxelspace"
)

// Display is a window that serves one renderer at a time: Vulkan with a surface, or the CPU by showing its pictures.
type Display interface {
	vulkan.Window
	BeginVulkan() error

	BeginPictures() error
	// Show stretches a picture over the window, and is done with it on return.
	Show(*image.RGBA) error
	// AwaitShown returns when the window can take another.
	AwaitShown()
	EndPictures()
}

// The display stretches the CPU's picture, which costs the CPU nothing. The picture has no more than mostRows however large
// the window, and the render scale takes it down to no fewer than legibleRows; past that only the scene shrinks, under a
// HUD that can still be read.
const (
	mostRows    = 1080
	legibleRows = 540
)

// displayed is the CPU renderer in a window. Frames are laid out in the window's pixels, whatever the picture's size.
type displayed struct {
	*voxelspace.Renderer
	display Display
	window  image.Point

	frame   scene.Frame // the last one, in the picture's pixels
	quads   []scene.Quad
	picture image.RGBA
}

func (d *displayed) Ready() (width, height int, err error) {
	d.display.AwaitShown()
	if width, height = d.display.PixelSize(); min(width, height) == 0 {
		return 0, 0, nil
	}
	if size := image.Pt(width, height); size != d.window {
		d.window = size
		whole, _ := fit(size, 1)
		err = d.Resize(whole.X, whole.Y) // which makes room for any scale
	}
	return width, height, err
}

func (d *displayed) Draw(f *scene.Frame) error { return d.show(f, d.Renderer.Draw) }

func (d *displayed) DrawOverlay(f *scene.Frame) error { return d.show(f, d.Renderer.DrawOverlay) }

func (d *displayed) show(f *scene.Frame, draw func(*scene.Frame) error) error {
	size, scaleLeft := fit(d.window, f.Scale())
	d.quads = d.quads[:0]
	for _, q := range f.HUD {
		d.quads = append(d.quads, q.Scaled(float32(size.Y)/float32(d.window.Y)))
	}
	d.frame = *f
	d.frame.HUD, d.frame.Quality.Scale = d.quads, scaleLeft
	if err := d.Resize(size.X, size.Y); err != nil {
		return err
	}
	if err := draw(&d.frame); err != nil {
		return err
	}
	d.picture = d.Shown()
	return d.display.Show(&d.picture)
}

func (d *displayed) Close() {
	d.display.EndPictures()
	d.Renderer.Close()
}

// fit gives the size of the picture for a window and a render scale, and the share of that size which the scene takes.
func fit(window image.Point, scale float32) (picture image.Point, scaleLeft float32) {
	whole := max(min(window.Y, mostRows, voxelspace.MaxSide*window.Y/window.X), 1)
	sceneRows := max(int(math.Round(float64(scale)*float64(whole))), 1)
	rows := max(sceneRows, min(whole, legibleRows))
	columns := min(max((window.X*rows+window.Y/2)/window.Y, 1), voxelspace.MaxSide)
	return image.Pt(columns, rows), float32(sceneRows) / float32(rows)
}
