package stage

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world/structure"
)

const (
	maxCollapses = 32
	// About how long a renderer takes to sink a structure.
	sinkTicksPer100M, leastSinkTicks = sim.TicksPerSecond, 2 * sim.TicksPerSecond
)

// site is where a structure comes down, relative to the camera.
type site struct {
	foot          mgl32.Vec3 // the middle of its footprint, on the land or the water
	across, along mgl32.Vec3 // from there to a side and to an end
	heightM       float32
	sizeM         float32 // one figure for its bulk: about 4 for a house and 16 for a tower
	wet           bool
}

func (s *Stage) siteOf(b *structure.Structure) site {
	foot := b.At
	foot.Y = s.Snapshot.Land.Height(foot.X, foot.Z)
	widthM, lengthM, heightM := Float(b.Width), Float(b.Length), Float(b.Top()-foot.Y)
	switch b.Kind {
	case structure.Span:
		heightM = Float(b.At.Y - foot.Y)
	case structure.Pylon:
		widthM, lengthM = 3, 3 // there is little to a lattice
	}
	turn := rotation(fixed.Euler(b.Yaw, 0, 0))
	return site{
		foot:   s.frame.Camera.Relative(Vector(foot)),
		across: turn.Rotate(mgl32.Vec3{float32(widthM / 2), 0, 0}), along: turn.Rotate(mgl32.Vec3{0, 0, float32(lengthM / 2)}),
		heightM: float32(heightM), sizeM: float32(math.Cbrt(widthM*lengthM*max(heightM, 3)) / 3.5),
		wet: s.Snapshot.Land.Depth(foot.X, foot.Z) > 0,
	}
}

// emitRound strings an emitter along each side of a site, at a height, moving outward.
func (s *Stage) emitRound(at *site, heightM, outwardMPS float32, e scene.Emitter) {
	velocity := e.Velocity
	for _, side := range [...][2]mgl32.Vec3{
		{at.across, at.along}, {at.across.Mul(-1), at.along}, {at.along, at.across}, {at.along.Mul(-1), at.across},
	} {
		out, run := side[0], side[1]
		e.Along, e.Velocity = run.Mul(2), velocity.Add(out.Mul(outwardMPS/max(out.Len(), 0.1)))
		s.emit(at.foot.Add(out).Sub(run).Add(up(heightM)), e)
	}
}

// beginCollapse bursts each storey of a structure, and a fuel tank's contents.
func (s *Stage) beginCollapse(e *sim.Event) {
	const storeyM = 14
	at := s.siteOf(&e.Structure)
	for heightM := at.heightM * 0.7; heightM > 0; heightM -= storeyM {
		s.emitRound(&at, heightM, 0.3*at.sizeM, scene.Emitter{Kind: scene.Plaster, Count: 2, ScatterMPS: 0.5 * at.sizeM, RadiusM: 0.35 * at.sizeM})
		s.emitRound(&at, heightM, 5, scene.Emitter{Kind: scene.Chip, Count: 90, Velocity: up(5), ScatterMPS: 9, RadiusM: 0.15 + 0.03*at.sizeM})
	}
	if e.Structure.Kind == structure.FuelTank {
		sizeM := float32(Float(s.catalogue.Ruin.Fuel.BlastRadius)) / 2
		s.Explode(Vector(e.Position).Add(mgl64.Vec3{0, float64(at.heightM) / 3, 0}), sizeM)
		s.emit(at.foot, scene.Emitter{Kind: scene.Fire, Count: 24, Along: up(2 * sizeM), Velocity: up(4 * sizeM), ScatterMPS: 2 * sizeM, RadiusM: 0.36 * sizeM})
	}
	if len(s.collapses) < maxCollapses {
		s.collapses = append(s.collapses, *e)
		s.catchUp(s.began(), func() { s.crumble(&e.Structure, 0) })
	}
}

func (s *Stage) addCollapses() {
	s.collapses = slices.DeleteFunc(s.collapses, func(e sim.Event) bool {
		if e.Structure.Kind == structure.FuelTank {
			return s.ticks > float64(e.Tick+burnTicks)
		}
		return s.ticks > float64(e.Tick)+leastSinkTicks+sinkTicksPer100M*Float(e.Structure.Height)/100
	})
	for i := range s.collapses {
		s.blame(CauseOf(s.collapses[i].EventKey))
		s.crumble(&s.collapses[i].Structure, uint32(i))
	}
	s.blame(0)
}

// crumble rolls a cloud out from the foot of a structure that is sinking. A fuel tank burns.
func (s *Stage) crumble(b *structure.Structure, seed uint32) {
	at, cloud := s.siteOf(b), scene.Plaster
	if b.Kind == structure.FuelTank {
		s.addFire(at.foot, mgl32.Vec3{}, 1.1*at.sizeM, seed)
		return
	}
	if at.wet {
		cloud = scene.Spray
	}
	s.emitRound(&at, 0.2*at.sizeM, 0.9*at.sizeM, scene.Emitter{
		Kind: cloud, Count: s.beats(8), Velocity: up(0.6 * at.sizeM), ScatterMPS: 0.9 * at.sizeM, RadiusM: 0.55 * at.sizeM,
	})
	s.emitRound(&at, 0.5*at.sizeM, 6, scene.Emitter{
		Kind: scene.Chip, Count: 4 * s.beats(3), Velocity: up(5 + at.sizeM), ScatterMPS: 9, RadiusM: 0.1 + 0.03*at.sizeM,
	})
}
