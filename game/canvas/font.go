package canvas

import (
	"image"
	"sync"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
)

const capHeight = 0.72 // of the Go fonts, in ems

// repertoire is what the atlas holds: ASCII, Latin-1, Latin Extended-A, the letters of pinyin, Romanian and Welsh, Greek,
// Cyrillic, punctuation, the euro and arrows.
var repertoire = [...][2]rune{
	{' ', '~'}, {0xa0, 0x17f}, {'Ǎ', 'ǜ'}, {'Ǻ', 'ǿ'}, {'Ș', 'ț'}, {'Ẁ', 'ẅ'}, {'Ỳ', 'ỳ'},
	{'Ά', 'ώ'}, {'Ѐ', 'џ'}, {'Ґ', 'ґ'}, {'–', '„'}, {'•', '•'}, {'…', '…'}, {'‹', '›'}, {'€', '€'},
	{'←', '↓'}, {'−', '−'},
}

// glyph is a character's measurements in ems, from the pen's place on the baseline.
type glyph struct {
	advance      float32
	centre, half Point
	atlas        mgl32.Vec4
}

// face is one weight of the font.
type face struct {
	ascii [unicode.MaxASCII + 1]*glyph
	other map[rune]*glyph
}

func (f *face) glyph(r rune) *glyph {
	if r <= unicode.MaxASCII {
		return f.ascii[r]
	}
	if g := f.other[r]; g != nil {
		return g
	}
	return f.ascii['?']
}

type typeface struct {
	regular, bold face
	atlas         *image.Gray
}

var font = sync.OnceValue(func() *typeface {
	// Pixels to the em. Titles are in bold ASCII, so that is kept finest.
	const regularPx, boldPx = 44, 80
	var t typeface
	var shelves packer
	t.bold.read(gobold.TTF, boldPx, &shelves)
	t.regular.read(goregular.TTF, regularPx, &shelves)
	t.atlas = shelves.draw()
	return &t
})

// Glyphs is the font as a signed distance field, which stays crisp at any size. The first call makes it, and any
// goroutine may.
func Glyphs() *image.Gray { return font().atlas }

func faceOf(s Style) *face {
	if s.Bold {
		return &font().bold
	}
	return &font().regular
}

// read measures a font that is built into the program, and gives each of its glyphs a place in the atlas.
func (f *face) read(file []byte, asciiPx float32, shelves *packer) {
	const otherPx = 30
	parsed, err := sfnt.Parse(file)
	if err != nil {
		panic(err)
	}
	var scratch sfnt.Buffer
	f.other = map[rune]*glyph{}
	for _, span := range repertoire {
		for r := span[0]; r <= span[1]; r++ {
			switch shape, found := trace(parsed, &scratch, r); {
			case found && r <= unicode.MaxASCII:
				f.ascii[r] = shelves.place(shape, asciiPx)
			case found:
				f.other[r] = shelves.place(shape, otherPx)
			}
		}
	}
	for r, g := range f.ascii { // control characters
		if g == nil {
			f.ascii[r] = f.ascii[' ']
		}
	}
}
