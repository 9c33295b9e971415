package game

import (
	"sync"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// Scouting sends a game's scouts round its player, so that no tick or frame has to shape or chart new land itself.
type Scouting struct {
	sent     bool
	from     fixed.Vec3
	errand   chan fixed.Vec3 // holds the next place
	stopping chan struct{}
	errands  sync.WaitGroup
	running  sync.WaitGroup
}

// Scout starts scouting, for a session that is not ticking just now. It pays only in real time, and Start does it.
func (s *Session) Scout() *Scouting {
	var scoutable []world.Scoutable
	if land, is := s.Game().Land.Source().(world.Scoutable); is {
		scoutable = append(scoutable, land)
	}
	if mind, is := s.Game().Mind.(world.Scoutable); is {
		scoutable = append(scoutable, mind)
	}
	c := &Scouting{errand: make(chan fixed.Vec3, 1), stopping: make(chan struct{})}
	c.running.Go(func() { c.run(scoutable) })
	s.scouting = c
	return c
}

// follow never waits. A nil Scouting does nothing.
func (c *Scouting) follow(player *sim.Unit) {
	const stride = 128 * fixed.One
	if c == nil || player == nil || len(c.errand) > 0 || c.sent && fixed.Apart(player.Position, c.from) < stride {
		return
	}
	c.sent, c.from = true, player.Position
	c.errands.Add(1)
	c.errand <- c.from
}

func (c *Scouting) run(scoutable []world.Scoutable) {
	var scouts []world.Scout
	for {
		select {
		case <-c.stopping:
			return
		case place := <-c.errand:
			for _, s := range scoutable[len(scouts):] { // not sooner, since a game may never be played
				scouts = append(scouts, s.NewScout())
			}
			c.survey(scouts, place)
			c.errands.Done()
		}
	}
}

// survey does the nearest land first. It ends about as far off as an enemy that is sent against a jet looks for its way.
func (c *Scouting) survey(scouts []world.Scout, place fixed.Vec3) {
	const stepM, farthestM = 384, 4608
	for withinM := stepM; withinM <= farthestM; withinM += stepM {
		for _, scout := range scouts {
			select {
			case <-c.stopping:
				return
			default:
				scout(place.X, place.Z, withinM)
			}
		}
	}
}

// Wait returns when the scouts have caught up. It is for the goroutine that ticks, until Close.
func (c *Scouting) Wait() { c.errands.Wait() }

// Close stops the scouts.
func (c *Scouting) Close() {
	close(c.stopping)
	c.running.Wait()
}
