package sim

import (
	"sort"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
)

// TicksPerSecond is how often [Game.Step] is meant to run.
const TicksPerSecond = catalogue.TicksPerSecond

// Tick counts steps, from the start of the game or between two moments.
type Tick = catalogue.Ticks

// State is everything that changes in a game. It is flat: slices of plain
// values that refer to each other by id.
type State struct {
	Globals

	// Players is indexed by PlayerID.
	Players []Player
	// Units, wrecks among them, is sorted by id.
	Units []Unit
	// Bullets is sorted by launch tick, then id.
	Bullets []Bullet
	// Ordnance is in the same order.
	Ordnance []Ordnance
}

// Globals is the part of a [State] that there is one of.
type Globals struct {
	Tick Tick
	// Seed is the root of every random stream.
	Seed uint64
	// Sea is the state of the water, set when the game is made.
	Sea world.Sea
	// Land marks how much of the land's edit log belongs to this state.
	Land world.Mark
	// Placed counts the units that no player made.
	Placed uint32
	// Difficulty is the sharpness of the red team, and the harm that comes to players. Allies is that of the blue.
	Difficulty, Allies Difficulty
	// Searched is the tick until which the computer has spent its time for finding paths.
	Searched Tick
	// Gloom is how far night and weather hinder sight, from 0 to 1.
	Gloom fixed.Num
	// Toughness, where it is over one, divides the harm that players do to the computer.
	Toughness fixed.Num

	// Each kind of [Director] has a part of its own.
	Mission  Mission
	War      War
	Platoons Platoons
	Roaming  Roaming
	Bout     Bout
}

// entity is what a state has a list of.
type entity interface {
	Player | Unit | Bullet | Ordnance
}

// CopyFrom makes s equal to other. It allocates only when s has to grow.
func (s *State) CopyFrom(other *State) {
	own := *s
	*s = *other
	s.Players = copyInto(own.Players, other.Players)
	s.Units = copyInto(own.Units, other.Units)
	s.Bullets = copyInto(own.Bullets, other.Bullets)
	s.Ordnance = copyInto(own.Ordnance, other.Ordnance)
}

// copyInto takes on the room of its source too, so a copy grows no more often than the original. It takes
// on no more, or two states that were copied to and fro would outgrow each other without end.
func copyInto[T entity](storage, from []T) []T {
	if cap(storage) < cap(from) {
		storage = make([]T, 0, cap(from))
	}
	return append(storage[:0], from...)
}

// Unit returns the unit or wreck with an id, or nil. The pointer is good until
// the state next changes.
func (s *State) Unit(id UnitID) *Unit {
	if i, found := s.UnitIndex(id); found {
		return &s.Units[i]
	}
	return nil
}

// UnitIndex gives the place of an id in Units. It is slices.BinarySearchFunc without its copy of each Unit it visits.
func (s *State) UnitIndex(id UnitID) (index int, found bool) {
	index = sort.Search(len(s.Units), func(i int) bool { return s.Units[i].ID >= id })
	return index, index < len(s.Units) && s.Units[index].ID == id
}

// PlayerUnit returns the living unit that a player holds, or nil, as for one who was never in the game.
func (s *State) PlayerUnit(player PlayerID) *Unit {
	if int(player) >= len(s.Players) {
		return nil
	}
	if u := s.Unit(s.Players[player].Unit); u != nil && u.Alive() {
		return u
	}
	return nil
}

// Purpose separates the random streams of one entity.
type Purpose uint64

// The purposes.
const (
	forSpread Purpose = iota
	ForDriving
	ForDirecting
	forArmour
	forDecoy
	forSplitting
)

// Random returns a stream that depends only on the seed and its arguments, so
// that no other entity's history can change it.
func (s *State) Random(why Purpose, entity uint64) fixed.Stream {
	return fixed.NewStream(s.Seed, uint64(why), entity, uint64(s.Tick))
}

// PlayerID is an index into [State.Players].
type PlayerID uint8

// MaxPlayers is the most players that a game holds.
const MaxPlayers = 16

// Player is a person in the game, who outlives their units.
type Player struct {
	// Present says that somebody is in this slot. Slots below the highest that was ever taken may be empty.
	Present bool
	Team    Team
	// Unit is their latest unit, which may be a wreck or gone.
	Unit UnitID
	// Position is where they last were alive, and where they respawn.
	Position fixed.Vec3
	// Spawns counts the units that they have had.
	Spawns uint32
	// Kills and Deaths are the score of the person in the slot, or of the last who was.
	Kills, Deaths uint32

	Pressure Pressure
}

// Team is a side. Units do no damage to their own.
type Team uint8

// The teams.
const (
	Blue Team = iota
	Red
)
