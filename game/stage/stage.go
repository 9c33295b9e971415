// Package stage turns the simulation's states and events into frames: it places the camera and the
// models between two ticks, and decides what each event looks like. Nothing flows back.
package stage

import (
	"fmt"

	"voxelstrike/game/input"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

const tickSec = 1.0 / sim.TicksPerSecond

// Stage remembers what it has handed a renderer, so every frame that it builds must be drawn.
type Stage struct {
	Snapshot *Snapshot
	Looks    Looks
	// Report is how the game stands for the player, as of the frame that was last begun.
	Report sim.Report
	// View is the one that Camera last gave.
	View input.View
	// Averted says that the middle of its picture is not where the player aims.
	Averted bool
	// Cue, if set, adds effects of its own to each frame, which are no part of the game.
	Cue func(*Stage)

	catalogue *catalogue.Catalogue
	director  sim.Director
	player    sim.PlayerID
	onlooker  onlooker
	usual     catalogue.VehicleID // whose sight the camera has while it follows no unit
	models    models
	pylons    []structure.Structure
	ledger    ledger
	hurts     *hurts
	felt      feelings
	glows     []glow
	brands    []brand
	shining   []scene.Light
	stirs     []stir
	collapses []sim.Event
	limbs     []fallenLimb
	asked     int  // the index of the unit that was last found in Snapshot.Before
	afresh    bool // the renderer is yet to be told to drop its particles

	// The frame being built, and the moment that it shows.
	frame             *scene.Frame
	telling           telling
	focalPx           float32 // that picks the models' levels of detail
	share             float64 // of the way from Snapshot.Before to Snapshot.Now
	ticks, ticksShown float64 // since the game began: this frame, and the one before
}

type models struct {
	vehicles        []*model.Model // by catalogue.VehicleID
	shots           []*model.Model // by catalogue.WeaponID, and nil for one that has no body
	tracers         []bool         // by catalogue.WeaponID: whether it is onlyTracer
	pylon, farPylon *model.Model
	mast            *model.Model
	flags           [3]*model.Model // by sim.Team, and then nobody's
}

// New sets a stage that watches a player of a game. It fails if the catalogue names a model that the library lacks.
func New(game *sim.Game, player sim.PlayerID, library *model.Library) (*Stage, error) {
	var missing error
	find := func(key string) *model.Model {
		found, ok := library.Model(key)
		if !ok {
			missing = fmt.Errorf("there is no model called %q", key)
		}
		return found
	}
	s := &Stage{
		Snapshot: NewSnapshot(game), Looks: UsualLooks(), catalogue: game.Catalogue, usual: game.UsualVehicle(), director: game.Director, player: player,
		models: models{pylon: find("pylon"), farPylon: find("pylon-far"), mast: find("mast"), flags: [...]*model.Model{find("flag-blue"), find("flag-red"), find("flag-white")}},
		pylons: make([]structure.Structure, 0, 1024),
		ledger: newLedger(), glows: make([]glow, 0, maxGlows), collapses: make([]sim.Event, 0, maxCollapses),
		stirs: make([]stir, 0, scene.MaxDisturbances), limbs: make([]fallenLimb, 0, maxFallenLimbs),
		brands: make([]brand, 0, maxBrands), shining: make([]scene.Light, 0, maxShining),
		hurts: newHurts(library),
		ticks: float64(game.State.Tick),
	}
	for _, vehicle := range game.Catalogue.Vehicles {
		s.models.vehicles = append(s.models.vehicles, find(vehicle.Model))
	}
	s.models.shots = make([]*model.Model, len(game.Catalogue.Weapons))
	for i := range game.Catalogue.Weapons {
		s.models.tracers = append(s.models.tracers, onlyTracer(&game.Catalogue.Weapons[i]))
		if key, solid := shotModel(&game.Catalogue.Weapons[i]); solid {
			s.models.shots[i] = find(key)
		}
	}
	return s, missing
}

// Begin starts an empty frame, a share of the way between the snapshot's ticks. The caller then sets
// its camera, and may Populate it.
func (s *Stage) Begin(f *scene.Frame, share float64) {
	const longestStepSec = 0.25
	before, now := s.Snapshot.Before.Tick, s.Snapshot.Now.Tick
	if before > now {
		before = now - 1
	}
	s.frame, s.share, s.ticksShown = f, share, s.ticks
	if s.Snapshot.leapt {
		s.leap(float64(before))
	} else if s.ticksShown > float64(now+2) { // the game has been put back
		s.ticksShown = float64(before)
	}
	s.ticks = max(float64(before)+float64(now-before)*share, s.ticksShown)

	s.followAction()
	s.report()
	f.Clear()
	s.takeBack()
	s.setSky(f)
	s.setScreen(f)
	f.Quality, f.GravityMPS2 = s.Looks.Quality, float32(Float(ballistics.Gravity))
	f.Clock = scene.Clock{
		Tick: uint32(before), TickSec: tickSec,
		PastTickSec: float32((s.ticks - float64(before)) * tickSec),
		StepSec:     float32(min((s.ticks-s.ticksShown)*tickSec, longestStepSec)),
		Afresh:      s.afresh,
	}
	f.Screen.Follows = f.Screen.Follows && !s.afresh
}

// Forget is for a renderer that has been handed nothing: the next frame gives it every bullet in flight.
func (s *Stage) Forget() { s.ledger = newLedger() }

// Populate adds all that moves on the land or flies over it, and the power lines that the windows hold.
func (s *Stage) Populate(land *world.Windows) {
	s.focalPx, s.afresh = model.FocalPx(s.frame), false
	s.hurts.begin(s.frame)
	s.addUnits()
	s.addMovers()
	s.addWater()
	s.addLamps()
	s.addPowerLines(land)
	s.addFlags()
	s.addBullets()
	s.addOrdnance()
	s.addBeams()
	s.addEvents()
	s.addFallenLimbs()
	s.addCollapses()
	if s.Cue != nil {
		s.Cue(s)
	}
	s.addBrands()
	s.addGlows()
}

// beats counts the multiples of a period that have gone by since the frame before.
func (s *Stage) beats(periodTicks int) uint32 {
	const most = 4 // a long stall is not made up for
	return uint32(min(int(s.ticks)/periodTicks-int(s.ticksShown)/periodTicks, most))
}

// Seconds is the moment of the frame that was last begun, from the start of the game.
func (s *Stage) Seconds() float64 { return s.ticks * tickSec }

// Catalogue is the game's.
func (s *Stage) Catalogue() *catalogue.Catalogue { return s.catalogue }
