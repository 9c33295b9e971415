package window

import "iter"

// span is a tile along one axis: the picture's pixels that it holds, and where its two ends lie, from 0 to 1.
type span struct {
	first, count        int
	inTexture, inWindow [2]float32
}

// spans cuts one side of a picture into tiles that fit a texture. The centres of the picture's first and last pixels land on
// those of the window's, and neighbours share a pixel and meet at its centre, so filtering never reads outside a tile.
func spans(picture, window, texture int) iter.Seq[span] {
	return func(yield func(span) bool) {
		step := float32(picture-1) / float32(max(window-1, 1)) // of the picture's pixels, for each of the window's
		for first, more := 0, true; more; first += texture - 1 {
			s := span{first: first, count: min(picture-first, texture)}
			last := first + s.count - 1
			more = last < picture-1
			ends := [2]float32{-step / 2, float32(last) + step/2}
			s.inWindow = [2]float32{0, 1}
			if first > 0 {
				ends[0] = float32(first)
				s.inWindow[0] = (ends[0]/step + 0.5) / float32(window)
			}
			if more {
				ends[1] = float32(last)
				s.inWindow[1] = (ends[1]/step + 0.5) / float32(window)
			}
			for i, end := range ends {
				s.inTexture[i] = (end - float32(first) + 0.5) / float32(texture)
			}
			if !yield(s) {
				return
			}
		}
	}
}
