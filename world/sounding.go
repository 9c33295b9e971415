package world

import "voxelstrike/fixed"

// Sounding gives [Land.Height] and [Land.Depth] for little more than the price of one.
func (l *Land) Sounding(x, z fixed.Num) (height, depth fixed.Num) {
	t, corner := l.cellAt(x, z)
	if d := t.depths[corner:]; d[0]|d[1]|d[tilePoints]|d[tilePoints+1] != 0 {
		depth = bilinear(d, x, z)
	}
	return bilinear(t.tops[corner:], x, z), depth
}
