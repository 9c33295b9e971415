// Package rig is the cameras that film a game. Each follows the stage's subject, moves by the game's time and not by frames,
// and keeps out of the land, the water and the buildings.
package rig

import (
	"cmp"
	"fmt"
	"strings"

	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

// Rig places the camera of a frame that a stage has begun. It remembers the frames before, so it serves one stage, and cuts
// when that goes back in time or turns to another subject.
type Rig func(*stage.Stage, *scene.Camera)

// Kind is a way to film.
type Kind uint8

// The kinds.
const (
	Chase   Kind = iota // swings along behind
	Cockpit             // is the pilot's eye
	Orbit               // goes round
	FlyBy               // stands beside the way ahead, and pans
	Wingtip             // is bolted to the flank
	Target              // looks back at the subject from behind its prey
	Lead                // goes ahead, and looks back
	Player              // is the game's own, behind the reticle
	Kinds
)

var names = [Kinds]string{"chase", "cockpit", "orbit", "fly-by", "wingtip", "target", "lead", "player"}

func (k Kind) String() string { return names[k] }

// UnmarshalText takes a kind's name, with or without its hyphen.
func (k *Kind) UnmarshalText(text []byte) error {
	for kind, name := range names {
		if strings.EqualFold(strings.ReplaceAll(name, "-", ""), strings.ReplaceAll(string(text), "-", "")) {
			*k = Kind(kind)
			return nil
		}
	}
	return fmt.Errorf("there is no camera called %q; choose from %s", text, strings.Join(names[:], ", "))
}

// Plan is what a rig is told beforehand. Its zero value is a chase.
type Plan struct {
	Kind Kind
	// Course, if the game is a recording, lets a fly-by stand where the subject will pass, and a target camera wait by
	// its next victim.
	Course *Course
	// Prey, unless it is sim.NoUnit, is what a target camera stays with.
	Prey sim.UnitID
	// Left puts the camera on the subject's left, or sends it round the other way.
	Left bool
	// PassSec is how long a fly-by waits for its subject, and TurnRadPerSec how fast an orbit goes. Zero is the usual.
	PassSec, TurnRadPerSec float64
}

// Rig makes a new one.
func (p Plan) Rig() Rig {
	const usualPassSec, usualTurnRadPerSec = 2, 0.45
	p.PassSec, p.TurnRadPerSec = cmp.Or(p.PassSec, usualPassSec), cmp.Or(p.TurnRadPerSec, usualTurnRadPerSec)
	o := &operator{plan: p}
	shoot := [Kinds]func() scene.Camera{o.chase, o.cockpit, o.orbit, o.flyBy, o.wingtip, o.target, o.lead, o.player}[p.Kind]
	return func(s *stage.Stage, camera *scene.Camera) {
		o.begin(s)
		*camera = shoot()
		camera.Panini, o.rolling = s.Looks.Panini, true
	}
}

// InTurn cuts from each plan to the next after so many seconds of the game, and from the last to the first.
func InTurn(plans []Plan, everySec float64) Rig {
	var current Rig
	var beganSec float64
	turn := -1
	return func(s *stage.Stage, camera *scene.Camera) {
		if current == nil || s.Seconds() < beganSec {
			beganSec = s.Seconds()
		}
		if due := int((s.Seconds()-beganSec)/everySec) % len(plans); due != turn {
			turn, current = due, plans[due].Rig()
		}
		current(s, camera)
	}
}
