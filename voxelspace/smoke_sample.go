package voxelspace

// sample is the smoke along one ray, as it is blended from the front.
type sample struct {
	light  vec     // premultiplied
	open   float32 // the share of what is behind that still shows
	solidM float32 // ahead
	frontM float32 // of its nearest puff, or 0
	sumM   float32 // of each puff's distance, times what it hides
	layers float32
}

// cover puts a puff behind the rest. Deep in thin smoke each layer counts for more, so that none can keep a sample open
// for long.
func (s *sample) cover(light vec, alpha float32, by *puff) {
	const usualLayers, shut = 24, 0.02
	if s.layers++; s.layers > usualLayers {
		alpha *= 1 + (s.layers-usualLayers)*0.25
	}
	alpha *= s.open
	if s.open-alpha < shut {
		alpha = s.open
	}
	if s.frontM == 0 {
		s.frontM = by.frontM
	}
	s.light, s.open, s.sumM = s.light.along(light, alpha), s.open-alpha, s.sumM+alpha*by.aheadM
}

// shine adds light that hides nothing.
func (s *sample) shine(light vec, by *puff) {
	if s.frontM == 0 {
		s.frontM = by.frontM
	}
	s.light = s.light.along(light, s.open)
}

// wisp is a finished sample. A pixel becomes its colour, plus what its alpha leaves of the pixel's own.
type wisp struct {
	ink                uint64  // spread
	solid, front, mean float32 // nearnesses: of what is behind it, its nearest puff, and the bulk of it
}

func (w *wisp) alpha() uint64 { return w.ink >> 48 }
