package world

import "voxelstrike/fixed"

// block bounds what is in a square of BlockM, whatever the edits. Bullets ask for thousands in a tick, so blocks are
// kept in a torus, where finding one is a single read.
type block struct {
	column, row int32
	ceiling     Height // of the land
	roof        Height // of the structures
}

const (
	blockShift  = fixed.FracBits + 5
	blocksASide = 512
)

func newBlocks() []block {
	blocks := MakeLarge[block](blocksASide * blocksASide)
	blocks[0].column = 1 // every other slot already names a square that is not its own
	return blocks
}

// slot is where a block is kept. Four rows of four share a few cache lines.
func (l *Land) slot(column, row int) *block {
	return &l.blocks[row&(blocksASide-4)*blocksASide+column&(blocksASide-4)*4+row&3*4+column&3]
}

// strays is zero if b is the block of a square.
func (b *block) strays(column, row int) int32 {
	return (b.column ^ int32(column)) | (b.row ^ int32(row))
}

func (b *block) top() Height { return max(b.ceiling, b.roof) }

func (l *Land) block(column, row int) *block {
	b := l.slot(column, row)
	if b.strays(column, row) != 0 {
		l.bound(b, column, row)
	}
	return b
}

func (l *Land) bound(b *block, column, row int) {
	x, z := fixed.Num(column)<<blockShift, fixed.Num(row)<<blockShift
	*b = block{int32(column), int32(row), l.surveyor.Peak(x, z) + highestRim, HeightOf(l.lotAt(x, z).roof) + 1}
}

func (l *Land) blockAt(x, z fixed.Num) *block { return l.block(int(x>>blockShift), int(z>>blockShift)) }

// Ceiling is a cheap bound that the land and its structures stay under, in all of the block around a
// point.
func (l *Land) Ceiling(x, z fixed.Num) fixed.Num { return l.blockAt(x, z).top().Metres() }

// Aloft reports whether a short segment is above the Ceiling all along, in which case Trace would find nothing.
func (l *Land) Aloft(from, to fixed.Vec3) bool {
	lowest := min(from.Y, to.Y)
	west, east := int(min(from.X, to.X)>>blockShift), int(max(from.X, to.X)>>blockShift)
	north, south := int(min(from.Z, to.Z)>>blockShift), int(max(from.Z, to.Z)>>blockShift)
	// Reading the corners, often one block four times, is quicker than loops whose lengths the processor cannot guess.
	a, b, c, d := l.slot(west, north), l.slot(east, north), l.slot(west, south), l.slot(east, south)
	if (east-west)|(south-north) <= 1 && a.strays(west, north)|b.strays(east, north)|c.strays(west, south)|d.strays(east, south) == 0 {
		return lowest > max(a.top(), b.top(), c.top(), d.top()).Metres()
	}
	for column, row := range (Rect{west, north, east + 1, south + 1}).Points {
		if lowest <= l.block(column, row).top().Metres() {
			return false
		}
	}
	return true
}

// A Lid has a point every LidM, along both edges of a block and between them.
const (
	LidM    = 8
	LidSide = BlockM/LidM + 1
)

// Lid is a bilinear surface over a block, row by row, that no point of the 1 m grid rises through. It follows the
// slopes, so it is far tighter than a Peak and far cheaper than the land.
type Lid [LidSide * LidSide]Height

// Lidder is a Surveyor that can bound its land closely.
type Lidder interface {
	Lid(lid *Lid, column, row int)
}

// lid is a Lid, and how far craters may have raised the land through it.
type lid struct {
	Lid
	rim Height
	// steepest is the most that it rises or falls in a metre along either axis.
	steepest Height
}

func (lid *Lid) steepest() (most Height) {
	for i, here := range lid {
		east, south := lid[min(i+1, i/LidSide*LidSide+LidSide-1)], lid[min(i+LidSide, len(lid)-LidSide+i%LidSide)]
		most = max(most, east-here, here-east, south-here, here-south)
	}
	return most/LidM + 1
}

// lidAt gives the lid of the block round a point, or nil if the source has none.
func (l *Land) lidAt(x, z fixed.Num) *lid {
	if l.lidder == nil {
		return nil
	}
	column, row := int(x>>blockShift), int(z>>blockShift)
	found, known := l.lids.At(column, row)
	if !known {
		l.lidder.Lid(&found.Lid, column, row)
		found.steepest = found.Lid.steepest()
		if found.rim = 0; l.log.marks(Square(column, row, BlockM).Grow(1), fixed.One) {
			found.rim = highestRim
		}
	}
	return found
}

// lidRounding is more than the steepest land rises in the bits that at drops.
const lidRounding = Metre / 8

// at never rounds down.
func (lid *Lid) at(x, z fixed.Num) Height {
	const cellShift, bits = fixed.FracBits + 3, 12
	four := lid[z>>cellShift&3*LidSide+x>>cellShift&3:]
	east, south := int64(x>>(cellShift-bits))&(1<<bits-1), int64(z>>(cellShift-bits))&(1<<bits-1)
	north := int64(four[0])<<bits + int64(four[1]-four[0])*east
	far := int64(four[LidSide])<<bits + int64(four[LidSide+1]-four[LidSide])*east
	return Height((north<<bits+(far-north)*south)>>(2*bits)) + lidRounding
}

// Above is no lower than Height, and on gentle land about a metre higher. It ignores craters, and on new land costs
// a small part of what Height does.
func (l *Land) Above(x, z fixed.Num) fixed.Num {
	if lid := l.lidAt(x, z); lid != nil {
		return (lid.at(x, z) + highestRim).Metres()
	}
	return l.Height(x, z)
}
