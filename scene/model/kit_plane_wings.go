package model

import "math"

// chord is the wing's at a share of its span.
func (w wing) chord(span float32) float32 { return w.rootChord + (w.tipChord-w.rootChord)*span }

// mainplanes is a right wing and the left in their side's colours, with roundels, lamps, flaps and ailerons.
func (w wing) mainplanes() recipe {
	return body(
		join(w.liveried(0.76), w.marked(roundel(min(0.24*w.chord(0.58), 0.9)), 0.58, 0.45)).paired(),
		navigationLights(w.tip.Add(vec{0.04, 0, 0.3 * w.tipChord})),
	).carrying(w.flaps(0.08, 0.5, 0.2*w.chord(0.5)), w.ailerons(0.52, 0.95, 0.22*w.chord(0.75)))
}

// tailplanes is a right one and the left, with their elevators.
func (w wing) tailplanes() recipe {
	return body(w.liveried(0.7).paired()).carrying(w.elevators(0.1, 0.97, 0.4*w.chord(0.5)))
}

// elevators is a right wing's and the left's.
func (w wing) elevators(from, to, chord float32) recipe {
	return w.surface(paleCoat, from, to, chord, Elevator, -26).paired()
}

// finned is a fin and its rudder.
func (w wing) finned() recipe {
	return body(w.liveried(0.62)).carrying(w.rudder(0.05, 0.95, 0.3*w.chord(0.5)))
}

// twinFins is a right fin and the left, whose rudders go the same way.
func (w wing) twinFins() recipe {
	right := w.finned()
	return body().carrying(right, right.mirrored().rewired(Rudder, Rudder, -1))
}

// continued is the wing that goes on from this one's tip to another.
func (w wing) continued(tip vec, tipChord float32) wing {
	return wing{root: w.tip, tip: tip, rootChord: w.tipChord, tipChord: tipChord, thickness: w.thickness}
}

// roundTip closes the end of the wing, in the accent.
func (w wing) roundTip() shape {
	out, c := w.tip.Sub(w.root), w.tipChord
	out = vec{out.X(), out.Y(), 0}.Normalize().Mul(c)
	first := w.continued(w.tip.Add(out.Mul(0.22)).Add(axisZ.Mul(0.1*c)), 0.78*c)
	return join(first.panel(accent, 0, 1), first.continued(w.tip.Add(out.Mul(0.36)).Add(axisZ.Mul(0.3*c)), 0.36*c).panel(accent, 0, 1))
}

// ofEllipse is the stretch between two shares of the span of an elliptical wing that has this one's root, and ends at its tip.
func (w wing) ofEllipse(from, to float32) wing {
	cut := func(span float32) (leading vec, chord float32) {
		share := float32(math.Sqrt(float64(1 - span*span)))
		leading = lerp(w.root, w.tip, span)
		leading[2] = lerp(w.tip, w.root, share).Z()
		return leading, w.tipChord + (w.rootChord-w.tipChord)*share
	}
	part := wing{thickness: w.thickness}
	part.root, part.rootChord = cut(from)
	part.tip, part.tipChord = cut(to)
	return part
}

// elliptical is the whole of that wing, in its side's colours.
func (w wing) elliptical() (s shape) {
	var from float32
	for _, stretch := range []struct {
		paint paint
		to    float32
	}{{coat, 0.42}, {coat, 0.72}, {paleCoat, 0.79}, {accent, 0.9}, {accent, 0.97}, {accent, 1}} {
		s, from = join(s, w.ofEllipse(from, stretch.to).panel(stretch.paint, 0, 1)), stretch.to
	}
	return s
}
