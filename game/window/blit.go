package window

import (
	"fmt"
	"image"
	"math/bits"
	"unsafe"

	"github.com/go-gl/gl/v2.1/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// blitter stretches pictures over the current context's window. It uses nothing past OpenGL 1.1, which Windows has with no
// driver at all. There a texture's sides are powers of two and at most 1,024, so a larger picture goes in tiles.
type blitter struct {
	texture  uint32
	size     image.Point // of the texture
	mostSide int
}

func (b *blitter) open() error {
	// The binding insists on all of 2.1, so what the driver lacks is given an address that is never called.
	standIn := glfw.GetProcAddress("glFlush")
	err := gl.InitWithProcAddrFunc(func(name string) unsafe.Pointer {
		if address := glfw.GetProcAddress(name); address != nil {
			return address
		}
		return standIn
	})
	if err != nil {
		return fmt.Errorf("OpenGL here lacks %w; install the graphics driver", err)
	}
	var most int32
	gl.GetIntegerv(gl.MAX_TEXTURE_SIZE, &most)
	b.mostSide = int(most)
	gl.GenTextures(1, &b.texture)
	gl.BindTexture(gl.TEXTURE_2D, b.texture)
	gl.TexEnvi(gl.TEXTURE_ENV, gl.TEXTURE_ENV_MODE, gl.REPLACE)
	gl.Enable(gl.TEXTURE_2D)
	gl.Disable(gl.DITHER)
	return nil
}

func (b *blitter) close() {
	if b.texture != 0 {
		gl.DeleteTextures(1, &b.texture)
	}
}

func (b *blitter) draw(picture *image.RGBA, window image.Point) error {
	const pixelBytes = 4
	size := picture.Rect.Size()
	b.makeRoom(size)
	filter := int32(gl.LINEAR)
	if size == window {
		filter = gl.NEAREST
	}
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
	gl.Viewport(0, 0, int32(window.X), int32(window.Y))
	gl.PixelStorei(gl.UNPACK_ROW_LENGTH, int32(picture.Stride/pixelBytes))
	for rows := range spans(size.Y, window.Y, b.size.Y) {
		for columns := range spans(size.X, window.X, b.size.X) {
			first := unsafe.Pointer(&picture.Pix[rows.first*picture.Stride+columns.first*pixelBytes])
			gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, int32(columns.count), int32(rows.count), gl.RGBA, gl.UNSIGNED_BYTE, first)
			drawTile(columns, rows)
		}
	}
	if code := gl.GetError(); code != gl.NO_ERROR {
		return fmt.Errorf("OpenGL cannot show the picture (error %#x); try a smaller window, or update the graphics driver", code)
	}
	return nil
}

// makeRoom only ever grows the texture, so a change of scale costs nothing.
func (b *blitter) makeRoom(picture image.Point) {
	side := func(has, needs int) int { return max(has, min(1<<bits.Len(uint(needs-1)), b.mostSide)) }
	if size := image.Pt(side(b.size.X, picture.X), side(b.size.Y, picture.Y)); size != b.size {
		b.size = size
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)
	}
}

func drawTile(columns, rows span) {
	gl.Begin(gl.QUADS)
	for _, corner := range [...]image.Point{{0, 0}, {0, 1}, {1, 1}, {1, 0}} {
		gl.TexCoord2f(columns.inTexture[corner.X], rows.inTexture[corner.Y])
		gl.Vertex2f(2*columns.inWindow[corner.X]-1, 1-2*rows.inWindow[corner.Y])
	}
	gl.End()
}
