package canvas

import (
	"image"
	"math"
	"runtime"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

const (
	atlasWidth = 2048
	// The distance that the field's whole range of values spans, and the part of it outside an outline, in ems.
	fieldRange   = 0.25
	reachOutside = fieldRange * scene.GlyphEdge
)

// cell is a glyph's place in the atlas.
type cell struct {
	outline
	glyph  *glyph
	pixels image.Rectangle
	corner Point // its top left, in ems
	emPx   float32
}

// packer sets cells side by side on shelves.
type packer struct {
	cells  []cell
	next   image.Point
	height int
}

func (p *packer) place(o outline, emPx float32) *glyph {
	g := &glyph{advance: o.advance}
	if len(o.edges) == 0 {
		return g
	}
	bounds := o.bounds.Inset(-reachOutside)
	size := image.Pt(int(bounds.Width()*emPx)+1, int(bounds.Height()*emPx)+1)
	if p.next.X+size.X > atlasWidth {
		p.next = image.Pt(0, p.height)
	}
	g.centre, g.half = bounds.Centre(), Point{float32(size.X), float32(size.Y)}.Mul(0.5/emPx)
	p.cells = append(p.cells, cell{o, g, image.Rectangle{p.next, p.next.Add(size)}, g.centre.Sub(g.half), emPx})
	p.next.X, p.height = p.next.X+size.X, max(p.height, p.next.Y+size.Y)
	return g
}

// draw makes the atlas on every core, and tells each glyph where it is.
func (p *packer) draw() *image.Gray {
	atlas, workers := image.NewGray(image.Rect(0, 0, atlasWidth, p.height)), runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			var f field
			for i := worker; i < len(p.cells); i += workers {
				f.draw(&p.cells[i], atlas)
			}
		})
	}
	group.Wait()
	for _, c := range p.cells {
		r, height := c.pixels, float32(p.height)
		c.glyph.atlas = mgl32.Vec4{float32(r.Min.X) / atlasWidth, float32(r.Min.Y) / height, float32(r.Max.X) / atlasWidth, float32(r.Max.Y) / height}
	}
	return atlas
}

// field is room to work out one cell, in pixels whose centres are at whole numbers.
type field struct {
	width, height int
	reach         float32
	nearest       []float32 // the squared distance to an edge
	crossings     []int8    // the change in winding number since the pixel on the left
}

func (f *field) draw(c *cell, atlas *image.Gray) {
	f.width, f.height, f.reach = c.pixels.Dx(), c.pixels.Dy(), reachOutside*c.emPx
	f.nearest, f.crossings = f.nearest[:0], f.crossings[:0]
	for range f.width * f.height {
		f.nearest, f.crossings = append(f.nearest, f.reach*f.reach), append(f.crossings, 0)
	}
	pixel := func(p Point) Point { return p.Sub(c.corner).Mul(c.emPx).Sub(Point{0.5, 0.5}) }
	for _, edge := range c.edges {
		f.approach(pixel(edge[0]), pixel(edge[1]))
		f.cross(pixel(edge[0]), pixel(edge[1]))
	}
	perPx := math.MaxUint8 / (fieldRange * c.emPx)
	for y := range f.height {
		row, winding := atlas.Pix[atlas.PixOffset(c.pixels.Min.X, c.pixels.Min.Y+y):], int8(0)
		for x := range f.width {
			depth := float32(math.Sqrt(float64(f.nearest[y*f.width+x])))
			if winding += f.crossings[y*f.width+x]; winding == 0 {
				depth = -depth
			}
			row[x] = uint8(mgl32.Clamp(scene.GlyphEdge*math.MaxUint8+depth*perPx+0.5, 0, math.MaxUint8))
		}
	}
}

// approach offers each pixel near an edge its distance to it.
func (f *field) approach(a, b Point) {
	runX, runY := b[0]-a[0], b[1]-a[1]
	inverse := 1 / max(runX*runX+runY*runY, 1e-9)
	left, right := max(int(min(a[0], b[0])-f.reach)+1, 0), min(int(max(a[0], b[0])+f.reach)+1, f.width)
	top, bottom := max(int(min(a[1], b[1])-f.reach)+1, 0), min(int(max(a[1], b[1])+f.reach)+1, f.height)
	for y := top; y < bottom; y++ {
		row, toX, toY := f.nearest[y*f.width+left:y*f.width+right], float32(left)-a[0], float32(y)-a[1]
		for x, nearest := range row {
			along := mgl32.Clamp((toX*runX+toY*runY)*inverse, 0, 1)
			offX, offY := toX-along*runX, toY-along*runY
			if squared := offX*offX + offY*offY; squared < nearest {
				row[x] = squared
			}
			toX++
		}
	}
}

// cross notes where an edge crosses each row, for the non-zero winding rule.
func (f *field) cross(a, b Point) {
	sign := int8(1)
	if a[1] > b[1] {
		a, b, sign = b, a, -1
	}
	for y := int(a[1]) + 1; float32(y) <= b[1]; y++ {
		x := a[0] + (b[0]-a[0])*(float32(y)-a[1])/(b[1]-a[1])
		f.crossings[y*f.width+int(x)+1] += sign
	}
}
