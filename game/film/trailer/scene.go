package trailer

import (
	"context"
	"errors"
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/film"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/tactics"
	"voxelstrike/sim/weather"
	"voxelstrike/world/terrain"
)

// scene is one fight, and how it is cut.
type scene struct {
	world, weather string
	hour           float64
	// at is where the hero starts, in metres east and south, facing along headingDeg. An aircraft's heightM is 0 for
	// its usual one.
	at                  mgl64.Vec2
	headingDeg, heightM float64

	// The hero is the player's vehicle, by its key. Its friends start beside it, and the enemies face it across gapM.
	hero, friends, enemies string
	gapM                   float64
	// canyon has the hero keep to the lowest ground, and pick no fights.
	canyon bool
	cue    func(*stage.Stage)

	shots []shot
	// The busiest moment falls on the beat peakBeat, counted from 0, and slowSec of the game from there is in slow motion.
	peakBeat int
	slowSec  float64
	caption  string
}

// shot is a camera, for so many beats.
type shot struct {
	beats int
	rig.Plan
}

func (s *scene) beats() (n int) {
	for _, shot := range s.shots {
		n += shot.beats
	}
	return n
}

// rehearse plays the scene with no picture, and finds its busiest moment, which is shown from so many seconds before (a negative
// number) to so many after. It plays a fight again, with other luck and from nearer, until that moment is a kill by the hero.
func (s *scene) rehearse(ctx context.Context, beforeSec, afterSec float64) (*film.Reel, peak, error) {
	const lengthSec, mostRehearsals, nearerEach = 30, 8, 0.93
	for seed, staged := uint64(1), *s; ; seed, staged.gapM = seed+1, nearerEach*staged.gapM {
		g, err := staged.start(seed)
		if err != nil {
			return nil, peak{}, err
		}
		var p performance
		hands := unscreened(new(ace.Pilot))
		if s.canyon {
			hands = new(canyonPilot).control
		}
		reel, err := film.Recording{ToSec: lengthSec, Watch: p.judge}.Make(ctx, g, film.Piloted(hands))
		if err != nil {
			return nil, peak{}, err
		}
		if best := p.busiest(beforeSec, afterSec); best.victim != sim.NoUnit || s.canyon || seed == mostRehearsals {
			reel.Trim(film.Lead(best.sec + beforeSec))
			reel.Shelve()
			return reel, best, nil
		}
	}
}

// unscreened is a pilot who lays no smoke, which would hide the fight.
func unscreened(p *ace.Pilot) func(*sim.Game) sim.Control {
	return func(g *sim.Game) sim.Control {
		control := p.Control(g)
		if u := g.State.PlayerUnit(p.Player); u != nil {
			for _, mount := range g.Vehicle(u).Mounts {
				if g.Catalogue.Weapons[mount.Weapon].Screen != nil {
					control.Input.Buttons &^= mount.Button
				}
			}
		}
		return control
	}
}

func (s *scene) start(seed uint64) (*sim.Game, error) {
	land, err := terrain.Open(s.world, seed)
	if err != nil {
		return nil, err
	}
	sky := weather.Called(s.weather)
	g := tactics.NewGame(land, sim.Setup{Seed: seed, Sea: sky.Sea(), Difficulty: sim.Easy})
	hero, err := s.placement(g, s.hero, sim.Blue, 0)
	if err != nil {
		return nil, err
	}
	if hero.Height = stage.Fixed(s.heightM); g.State.PlayerUnit(g.AddPlayer(hero)) == nil {
		return nil, errors.New("there is nowhere for it to start")
	}
	return g, errors.Join(s.muster(g, s.friends, sim.Blue, 1), s.muster(g, s.enemies, sim.Red, 0))
}

// muster adds some vehicles from a place in their side's formation on. Each side knows where the other is.
func (s *scene) muster(g *sim.Game, keys string, team sim.Team, place int) error {
	for i, key := range strings.Fields(keys) {
		p, err := s.placement(g, key, team, place+i)
		if err != nil {
			return err
		}
		if u := g.State.Unit(g.AddUnit(p)); u != nil {
			g.Spot(u)
			g.Spot(g.State.PlayerUnit(netplay.LocalPlayer))
		}
	}
	return nil
}

// placement is a place in a side's arrowhead, whose point is place 0.
func (s *scene) placement(g *sim.Game, key string, team sim.Team, place int) (sim.Placement, error) {
	const spareM, radiiApart = 16, 2.5
	vehicle, err := g.Catalogue.FindVehicle(key)
	if err != nil {
		return sim.Placement{}, err
	}
	yawRad, at := mgl64.DegToRad(s.headingDeg), s.at
	forward := mgl64.Vec2{math.Sin(yawRad), -math.Cos(yawRad)}
	if team == sim.Red {
		yawRad, at, forward = yawRad+math.Pi, at.Add(forward.Mul(s.gapM)), forward.Mul(-1)
	}
	outM := float64((place+1)/2) * (spareM + radiiApart*stage.Float(g.Catalogue.Vehicles[vehicle].Radius))
	at = at.Add(mgl64.Vec2{-forward.Y(), forward.X()}.Mul(outM * float64(1-2*(place%2)))).Sub(forward.Mul(outM / 2))
	return sim.Placement{
		Vehicle: vehicle, Team: team, X: stage.Fixed(at.X()), Z: stage.Fixed(at.Y()), Yaw: stage.Fixed(yawRad),
		Orders: sim.Advance, Reach: stage.Fixed(s.gapM),
	}, nil
}
