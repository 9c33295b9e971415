package foley

import (
	"voxelstrike/audio"
)

// incumbency is how much louder than a singer another must be to take its place, so that the two do not take turns.
const incumbency = 1.5

// choir gives drones to the loudest few of many things. One that loses its place fades out as its successor fades in.
//
// In each frame everything auditions, each of the chosen is told to sing, and the frame is ended.
type choir struct {
	chosen shortlist
	// singers is every drone that has been made. Each keeps its part, and goes from one thing to another.
	singers  []singer
	newDrone func(part int, seed uint64) audio.Drone
	fadeSec  float32
}

type singer struct {
	id   uint64
	part int
	hum  audio.Hum
	// fade is from 0 to 1. Once it is 0 the drone rests, for long enough that the mixer lets go of it.
	fade, restSec float32
	// placed says that it sang in the last frame, and called that it does in this one.
	placed, called bool
}

const singerRestSec = 0.7

func newChoir(places int, fadeSec float32, newDrone func(part int, seed uint64) audio.Drone) choir {
	return choir{chosen: make(shortlist, 0, places), singers: make([]singer, 0, 8*places), newDrone: newDrone, fadeSec: fadeSec}
}

func (c *choir) audition(id uint64, entrant candidate) {
	if entrant.loudness*incumbency <= c.chosen.bar() {
		return
	}
	for i := range c.singers {
		if s := &c.singers[i]; s.placed && s.id == id {
			entrant.loudness *= incumbency
		}
	}
	c.chosen.offer(entrant)
}

// sing gives a hum, which has no drone yet, one that knows a part.
func (c *choir) sing(id uint64, part int, hum audio.Hum) {
	s := c.singerFor(id, part)
	hum.Drone = s.hum.Drone
	s.id, s.hum, s.called, s.restSec = id, hum, true, singerRestSec
}

func (c *choir) singerFor(id uint64, part int) (free *singer) {
	for i := range c.singers {
		switch s := &c.singers[i]; {
		case s.part != part:
		case s.restSec <= 0:
			free = s
		case s.id == id:
			return s
		}
	}
	if free == nil {
		c.singers = append(c.singers, singer{part: part, hum: audio.Hum{Drone: c.newDrone(part, uint64(len(c.singers)+1))}})
		free = &c.singers[len(c.singers)-1]
	}
	return free
}

// end lets a singer that was not called go on as it was going, while it fades.
func (c *choir) end(mixer *audio.Mixer, stepSec float32) {
	c.chosen = c.chosen[:0]
	for i := range c.singers {
		s := &c.singers[i]
		switch s.placed, s.called = s.called, false; {
		case s.placed:
			s.fade = min(s.fade+stepSec/c.fadeSec, 1)
		case s.fade > 0:
			s.fade = max(s.fade-stepSec/c.fadeSec, 0)
			for axis, speed := range s.hum.Place.Velocity {
				s.hum.Place.At[axis] += speed * stepSec
			}
		default:
			s.restSec = max(s.restSec-stepSec, 0)
			continue
		}
		hum := s.hum
		// The mixer ignores what is inaudible, so the last step must not be to nothing.
		hum.Gain *= max(s.fade, 0.05)
		mixer.Keep(hum)
	}
}

// dismiss is for when the mixer has been cleared.
func (c *choir) dismiss() {
	for i := range c.singers {
		c.singers[i] = singer{part: c.singers[i].part, hum: c.singers[i].hum}
	}
}
