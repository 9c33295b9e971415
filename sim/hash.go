package sim

import "voxelstrike/sim/flat"

// The layouts of the parts of a [State].
var (
	GlobalsLayout  = flat.Of[Globals]()
	PlayerLayout   = flat.Of[Player]()
	UnitLayout     = flat.Of[Unit]()
	BulletLayout   = flat.Of[Bullet]()
	OrdnanceLayout = flat.Of[Ordnance]()
)

// Hash returns a digest of every field of the state, and through its mark of the land's edits. It allocates nothing.
func (s *State) Hash() uint64 {
	digest := GlobalsLayout.Hash(0, flat.One(&s.Globals))
	digest = PlayerLayout.Hash(digest, s.Players)
	digest = UnitLayout.Hash(digest, s.Units)
	digest = BulletLayout.Hash(digest, s.Bullets)
	return OrdnanceLayout.Hash(digest, s.Ordnance)
}
