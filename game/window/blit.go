package window

import (
	"image"
	"math/bits"
)

// blitter stretches pictures over the current context's window. It uses nothing past OpenGL 1.1, which Windows has with no
// driver at all. There a texture's sides are powers of two and at most 1,024, so a larger picture goes in tiles.
type blitter struct {
	size     image.Point // of the texture
	mostSide int
}

func (b *blitter) open() (err error) {
	b.mostSide, err = startOpenGL()
	return err
}

func (b *blitter) draw(picture *image.RGBA, window image.Point) error {
	size := picture.Rect.Size()
	b.makeRoom(size)
	aimAt(window, size != window)
	for rows := range spans(size.Y, window.Y, b.size.Y) {
		for columns := range spans(size.X, window.X, b.size.X) {
			drawTile(picture, columns, rows)
		}
	}
	return openGLFault()
}

// makeRoom only ever grows the texture, so a change of scale costs nothing.
func (b *blitter) makeRoom(picture image.Point) {
	side := func(has, needs int) int { return max(has, min(1<<bits.Len(uint(needs-1)), b.mostSide)) }
	if size := image.Pt(side(b.size.X, picture.X), side(b.size.Y, picture.Y)); size != b.size {
		b.size = size
		sizeTexture(size)
	}
}
