package model

// wing is a straight-tapered aerofoil whose chord runs back along +Z: a wing, a fin or a blade.
type wing struct {
	root, tip           vec // the ends of the leading edge
	rootChord, tipChord float32
	thickness           float32 // as a share of the chord
}

// panel is the stretch of the wing between two shares of its span. It is two boxes, which meet
// where the aerofoil is thickest.
func (w wing) panel(p paint, from, to float32) shape {
	fromNose, fromTail := w.slice(from)
	toNose, toTail := w.slice(to)
	return join(loft(p, fromNose, toNose), loft(p, fromTail, toTail))
}

// tipped is the whole wing, in another paint beyond a share of its span.
func (w wing) tipped(p, tip paint, from float32) shape {
	return join(w.panel(p, 0, from), w.panel(tip, from, 1))
}

// liveried is the whole wing in its side's colours: the coat, then a pale line at a share of its
// span, then the accent.
func (w wing) liveried(lineAt float32) shape {
	const lineWidth = 0.07
	return join(w.panel(coat, 0, lineAt), w.panel(paleCoat, lineAt, lineAt+lineWidth), w.panel(accent, lineAt+lineWidth, 1))
}

// slice is the cut through the wing at a share of its span, ahead of and behind the crest.
func (w wing) slice(span float32) (nose, tail section) {
	const crestShare, leadingShare, trailingShare = 0.3, 0.35, 0.2
	chord := w.rootChord + (w.tipChord-w.rootChord)*span
	up := axisZ.Cross(w.tip.Sub(w.root)).Normalize().Mul(chord * w.thickness / 2)
	leading := lerp(w.root, w.tip, span)
	crest, trailing := leading.Add(axisZ.Mul(chord*crestShare)), leading.Add(axisZ.Mul(chord))
	leadingUp, trailingUp := up.Mul(leadingShare), up.Mul(trailingShare)
	return section{leading.Sub(leadingUp), crest.Sub(up), leading.Add(leadingUp), crest.Add(up)},
		section{crest.Sub(up), trailing.Sub(trailingUp), crest.Add(up), trailing.Add(trailingUp)}
}
