package film

import (
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
)

// rules is all of a game that never changes.
type rules struct {
	source    world.Source
	catalogue *catalogue.Catalogue
	director  sim.Director
	thinks    bool
}

func rulesOf(g *sim.Game) rules {
	return rules{g.Land.Source(), g.Catalogue, g.Director, g.Mind != nil}
}

func (r rules) newGame(seed uint64) *sim.Game {
	g := sim.New(r.source, seed)
	if g.Catalogue, g.Director = r.catalogue, r.director; r.thinks {
		g.Mind = tactics.NewMind(g.Land)
	}
	return g
}

// shelf is what it takes, with a reel's first state, to make its game again.
type shelf struct {
	rules
	edits []world.Logged
}

// Shelve frees the reel's game, whose caches of the land take some 80 MB, until the reel is next used.
func (r *Reel) Shelve() {
	if r.game != nil {
		r.game, r.shelf = nil, shelf{rulesOf(r.game), r.game.Land.Log(r.first.Land)}
	}
}

func (r *Reel) unshelve() {
	r.game = r.shelf.newGame(r.first.Seed)
	r.game.Land.Adopt(r.shelf.edits)
	r.game.Restore(&r.first)
}
