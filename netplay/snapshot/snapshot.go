// Package snapshot turns a game's State and its land's edits into bytes and back. The land itself is never in them.
//
// A snapshot is one Zstandard frame. In it are a version and then seven lists, each a count and its values in the
// columns of package flat: the globals, players, units, bullets, ordnance, and the patterns and placings
// of the edits.
package snapshot

import (
	"errors"
	"fmt"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/flat"
	"voxelstrike/world"
)

const version = 1

// Snapshot is a game at one tick, which has passed every check.
type Snapshot struct {
	State sim.State
	log   []world.Logged
}

// Append appends the snapshot of a state. That may be an earlier one than the land's: only its own edits go in.
func Append(dst []byte, state *sim.State, land *world.Land) []byte {
	return compress(dst, pack(state, land.Log(state.Land)))
}

// Read decodes and checks a snapshot, in bounded time and memory whatever the bytes. It keeps none of them.
// Ask [sim.Game.CheckRules] too, before restoring one from another machine.
func Read(from []byte, c *catalogue.Catalogue) (*Snapshot, error) {
	packed, err := decompress(from)
	if err != nil {
		return nil, fmt.Errorf("the snapshot cannot be unpacked: %w", err)
	}
	s, err := unpack(packed)
	if err == nil {
		err = s.check(c)
	}
	if err != nil {
		return nil, fmt.Errorf("the snapshot is damaged: %w", err)
	}
	return s, nil
}

// Restore makes any game on the same source the one in the snapshot, whatever its edits. They stay as they are,
// with the land's caches, up to the first that the snapshot lacks. The game cannot then be rolled back past it.
func (s *Snapshot) Restore(game *sim.Game) {
	game.Land.Adopt(s.log)
	game.Restore(&s.State)
}

func pack(state *sim.State, log []world.Logged) []byte {
	packed := globals.pack([]byte{version}, flat.One(&state.Globals))
	packed = players.pack(packed, state.Players)
	packed = units.pack(packed, state.Units)
	packed = bullets.pack(packed, state.Bullets)
	packed = ordnance.pack(packed, state.Ordnance)
	kinds, placings := fold(log)
	return edits.pack(patterns.pack(packed, kinds), placings)
}

func unpack(packed []byte) (*Snapshot, error) {
	if len(packed) == 0 || packed[0] != version {
		return nil, fmt.Errorf("it is not of version %d, so it may be from another build", version)
	}
	r, s := &reader{rest: packed[1:]}, &Snapshot{}
	one := globals.unpack(r)
	s.State.Players, s.State.Units = players.unpack(r), units.unpack(r)
	s.State.Bullets, s.State.Ordnance = bullets.unpack(r), ordnance.unpack(r)
	kinds, placings := patterns.unpack(r), edits.unpack(r)
	switch {
	case r.err != nil:
		return nil, r.err
	case len(one) == 0:
		return nil, errors.New("it has no Globals")
	case len(r.rest) > 0:
		return nil, fmt.Errorf("%d bytes follow its end", len(r.rest))
	}
	s.State.Globals = one[0]
	s.log, r.err = unfold(kinds, placings)
	return s, r.err
}
