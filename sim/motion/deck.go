package motion

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Deck is a ship's flight deck, as the ship stands after this tick's move.
type Deck struct {
	Body
	// Serial and Side are the ship's.
	Serial uint32
	Side   uint8
	Layout *catalogue.Deck
}

// DeckUnder returns the deck, if any, that a point is over or no more than a little sunk in, and the point in the
// ship's own space.
func (w *World) DeckUnder(point fixed.Vec3) (deck *Deck, aboard fixed.Vec3) {
	const near, sunk = 400 * fixed.One, 4 * fixed.One
	for i := range w.Decks {
		deck = &w.Decks[i]
		if (point.X-deck.Position.X).Abs() > near || (point.Z-deck.Position.Z).Abs() > near {
			continue
		}
		aboard = deck.ToBody(point)
		if aboard.Y > deck.Layout.Slab.Max.Y-sunk && deck.Layout.Covers(aboard) {
			return deck, aboard
		}
	}
	return nil, fixed.Vec3{}
}
