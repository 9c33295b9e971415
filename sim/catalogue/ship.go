package catalogue

// Ship is a hull and its engines.
type Ship struct{}

// Deck is a ship's flight deck.
type Deck struct {
	// Slab is the deck itself. Aircraft stand on its top.
	Slab Box `toml:"slab"`
}
