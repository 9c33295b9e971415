package voxelspace

import "voxelstrike/scene"

// stir is the foam of a splash, a rotor or one mark of a wake: a round patch drawn out along a line.
type stir struct {
	from, line       vec
	radiusM, reachM  float32 // the second is from its start
	perSquare, share float32 // one over the line's length squared, and how white its middle is
}

func (w *water) findStirs(f *scene.Frame) {
	w.stirs = w.stirs[:0]
	for _, d := range f.Water.Disturbances[:min(len(f.Water.Disturbances), scene.MaxDisturbances)] {
		left := 1 - clamp(d.AgeSec/d.LifeSec, 0, 1)
		s := stir{from: vecOf(d.Position), radiusM: d.RadiusM*1.3 + 0.4*d.AgeSec, share: d.Strength * left * left}
		switch d.Kind {
		case scene.Wake:
			s.line = vec{d.Velocity[0], 0, d.Velocity[1]}.scaled(min(d.AgeSec, scene.WakeMarkSec))
		case scene.Downwash:
			s.share = 0.25 * d.Strength
		}
		s.reachM, s.perSquare = s.radiusM+s.line.length(), 1/(s.line.dot(s.line)+1e-6)
		w.stirs = append(w.stirs, s)
	}
}

// stirFoam gives the share of each sample of a run that the band's stirs have whitened.
func (b *brush) stirFoam(r *run) (foam [runPx + 1]float32) {
	middle, lengthM := b.extent(r)
	for _, s := range b.stirs {
		if to, reachM := s.from.minus(middle), s.reachM+lengthM; to.dot(to) > reachM*reachM {
			continue
		}
		for i, point := range b.points[:r.samples] {
			aside := vec{point.x - s.from.x, 0, point.z - s.from.z}
			aside = aside.along(s.line, -clamp(aside.dot(s.line)*s.perSquare, 0, 1))
			foam[i] = clamp(s.share*(1-aside.dot(aside)/(s.radiusM*s.radiusM)), foam[i], 1)
		}
	}
	return foam
}
