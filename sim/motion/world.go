package motion

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// World is all that machines move in, at one tick.
type World struct {
	Land *world.Land
	Sea  world.Sea
	Tick catalogue.Ticks
	// Decks are those of the ships that have one. Such ships move before anything else.
	Decks []Deck
	// Trodden collects the places where trees are to be flattened, for the caller to dig and clear.
	Trodden []world.Crater

	// Scratch space.
	Structures []structure.Structure
	Solids     []structure.Solid
}

// NewWorld returns a world with room for a busy place.
func NewWorld(land *world.Land) World {
	const nearby = 256
	return World{
		Land: land, Decks: make([]Deck, 0, 8), Trodden: make([]world.Crater, 0, 8),
		Structures: make([]structure.Structure, 0, nearby), Solids: make([]structure.Solid, 0, nearby),
	}
}

// GroundUnder returns the height of the land or of the water's mean level, below or above a point.
func (w *World) GroundUnder(point fixed.Vec3) fixed.Metres { return w.Land.Height(point.X, point.Z) }

// OnGround returns the point at that height.
func (w *World) OnGround(point fixed.Vec3) fixed.Vec3 {
	point.Y = w.GroundUnder(point)
	return point
}

// SwellUnder returns how far the waves lift the water at a point over its mean level.
func (w *World) SwellUnder(point fixed.Vec3) fixed.Metres {
	return w.Land.Swell(w.Sea, point.X, point.Z, int64(w.Tick)).Height
}

// Tread flattens the tree of each square of the grid of trees that a heavy machine enters.
func (w *World) Tread(from, to fixed.Vec3) {
	const swathe = 2 * fixed.One
	nearest := func(at fixed.Metres) fixed.Metres { return (at + world.TreeCell/2) &^ (world.TreeCell - 1) }
	if x, z := nearest(to.X), nearest(to.Z); (x != nearest(from.X) || z != nearest(from.Z)) && to.Y < w.GroundUnder(to)+Ledge {
		w.Trodden = append(w.Trodden, world.Crater{X: x, Z: z, Radius: swathe})
	}
}

// Nearest looks in widening rings round a place for a point of the ground that suits, as far as some 100 km.
func (w *World) Nearest(place fixed.Vec3, suits func(site fixed.Vec3) bool) (site fixed.Vec3, found bool) {
	const bearings, firstGap, farthest = 12, 4 * fixed.One, 100_000 * fixed.One
	for radius := fixed.Num(0); radius < farthest; radius += max(radius/4, firstGap) {
		for bearing := range fixed.Num(bearings) {
			ahead, _ := Compass(fixed.Turn * bearing / bearings)
			if site = w.OnGround(place.Add(ahead.Scale(radius))); suits(site) {
				return site, true
			}
		}
	}
	return w.OnGround(place), false
}

// Open reports whether a point of the ground is dry, with room for a machine to turn.
func (m Machine) Open(site fixed.Vec3) bool {
	if m.Land.Depth(site.X, site.Z) > 0 {
		return false
	}
	m.Structures = m.Land.Standing(m.Structures[:0], site, m.Vehicle.Radius)
	return len(m.Structures) == 0
}
