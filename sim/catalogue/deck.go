package catalogue

import "voxelstrike/fixed"

// Deck is a ship's flight deck, in the ship's own space. A helipad has only the slab.
type Deck struct {
	// Slab is the deck itself. Aircraft stand on its top.
	Slab Box `toml:"slab"`
	// Catapult is the stroke of the shuttle.
	Catapult *Lane `toml:"catapult"`
	// Wires is the stretch of the landing line in which a hook catches. The line runs on beyond it.
	Wires *Lane `toml:"wires"`
}

// Lane is a strip of a deck. Start is the middle of its near end, and Heading is to starboard of the bow.
type Lane struct {
	Start   fixed.Vec3   `toml:"start"`
	Heading Degrees      `toml:"heading_deg" limits:"-30 30"`
	Length  fixed.Metres `toml:"length_m" limits:"5 400"`
	Width   fixed.Metres `toml:"width_m" limits:"1 100"`

	// Along is the unit vector of Heading.
	Along fixed.Vec3 `toml:"-"`
}

// Locate returns how far a point of the ship's space is along a lane, and to the right of its middle.
func (lane *Lane) Locate(aboard fixed.Vec3) (along, across fixed.Metres) {
	offset := aboard.Sub(lane.Start)
	return offset.Dot(lane.Along), offset.Dot(fixed.Vec3{X: -lane.Along.Z, Z: lane.Along.X})
}

// Holds reports whether a point of the ship's space is over a lane.
func (lane *Lane) Holds(aboard fixed.Vec3) bool {
	along, across := lane.Locate(aboard)
	return along >= 0 && along <= lane.Length && across.Abs() <= lane.Width/2
}

// Covers reports whether a point of the ship's space is over or under the slab.
func (d *Deck) Covers(aboard fixed.Vec3) bool {
	return aboard.X >= d.Slab.Min.X && aboard.X <= d.Slab.Max.X && aboard.Z >= d.Slab.Min.Z && aboard.Z <= d.Slab.Max.Z
}

func (lane *Lane) check(l *lint) {
	lane.Along = fixed.Direction(lane.Heading.Radians(), 0)
	deck := l.vehicle.Deck
	demand(l, lane.Start.Y == deck.Slab.Max.Y && deck.Covers(lane.Start) && deck.Covers(lane.Start.Add(lane.Along.Scale(lane.Length))),
		lane, "must lie on the top of the slab")
}
