package shell

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// The yard's plan, in metres: a row of stands that runs east from the origin, with hangars behind it and the sea in front.
const (
	standM, standsInRow = 64, 16
	quayZ, hangarZ      = 70, -120
	apronHeightM        = 3
	apronEndM           = 200 // past the first stand and the last
	seaDepthM           = 40
)

// yard is the land on which every machine is shown.
type yard struct{ hills *world.Hills }

func (y yard) NewSurveyor() world.Surveyor { return y }
func (yard) Floor() world.Height           { return -seaDepthM * world.Metre }
func (yard) Start() (x, z fixed.Num)       { return 0, 0 }
func (y yard) Peak(x, z fixed.Num) world.Height {
	return max(y.Sample(x, z, 16*fixed.One).Ground, 0) + 60*world.Metre
}

func (y yard) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	world.Pointwise(y).Survey(dst, r, cell)
}

func (y yard) Sample(x, z, cell fixed.Num) world.Sample {
	const riseM = 2200 // from the shore to the hills' full height
	east, south := x.Floor(), z.Floor()
	if south > quayZ {
		return world.Sample{Ground: y.Floor(), Paint: world.Paint{Colour: world.Colour{R: 120, G: 116, B: 96}, Grain: world.Sandy}, Surface: world.Sand}
	}
	inland := max(hangarZ-40-south, -apronEndM-east, east-standsInRow*standM-apronEndM)
	if inland <= 0 {
		return world.Sample{Ground: apronHeightM * world.Metre, Paint: apronPaint(east, south), Surface: world.Road}
	}
	s := y.hills.Sample(x, z, cell)
	share := int64(min(inland, quayZ-south, riseM))
	s.Ground, s.Water = apronHeightM*world.Metre+world.Height(2*int64(max(s.Ground, 0))*share/riseM*share/riseM), 0
	return s
}

// apronPaint is concrete, with a dark square in a yellow line for each stand.
func apronPaint(east, south int) world.Paint {
	const halfM = 20
	colour := world.Colour{R: 138, G: 138, B: 132}
	across := (east%standM+standM+standM/2)%standM - standM/2
	if out := max(across, -across, south, -south); out < halfM {
		colour = world.Colour{R: 84, G: 88, B: 92}
	} else if out == halfM {
		colour = world.Colour{R: 222, G: 180, B: 60}
	}
	return world.Paint{Colour: colour, Grain: world.Paved}
}

func (yard) Structures(dst []structure.Structure, area world.Rect) []structure.Structure {
	for i := -1; i <= standsInRow; i++ {
		s := structure.Structure{
			Kind: structure.Hangar, Style: 1, At: fixed.Vec3{X: fixed.Int(i * standM), Y: fixed.Int(apronHeightM), Z: fixed.Int(hangarZ)},
			Yaw: fixed.Pi, Width: fixed.Int(48), Height: fixed.Int(19), Length: fixed.Int(42),
		}
		if i%5 == 2 {
			s.Kind, s.Width, s.Height, s.Length = structure.ControlTower, fixed.Int(20), fixed.Int(38), fixed.Int(20)
		}
		if area.Holds(i*standM, hangarZ) {
			dst = append(dst, s)
		}
	}
	return dst
}

// newYard parks one of each machine: ships off the quay, and the rest on the stands.
func newYard() (*sim.Game, error) {
	const rowM, settleTicks = 36, sim.TicksPerSecond
	g := sim.New(yard{world.NewHills(1)}, 1)
	stands, offing := 0, fixed.Int(quayZ)
	for _, id := range machines() {
		p := sim.Placement{Vehicle: id, Yaw: fixed.Pi, Parked: true}
		if v := &g.Catalogue.Vehicles[id]; v.Class == catalogue.Ships {
			p.X, p.Z, p.Yaw = fixed.Int(standsInRow*standM/2), offing+3*v.Radius+fixed.Int(standM), fixed.Pi/2
			offing = p.Z
		} else {
			p.X, p.Z = fixed.Int(stands%standsInRow*standM), fixed.Int(-(stands/standsInRow)*rowM/2)
			stands++
		}
		g.AddUnit(p)
	}
	for range settleTicks {
		g.Step(nil)
	}
	return g, nil
}

// turntable circles one machine of the yard, and glides to the next that is asked for.
type turntable struct {
	vehicle   catalogue.VehicleID
	at        mgl64.Vec3
	distanceM float64
	lastSec   float64
}

func (t *turntable) shoot(s *stage.Stage, camera *scene.Camera) {
	const glideSec, turnRadPerSec, firstYawRad = 0.12, 0.3, -0.1
	follow := 1 - math.Exp((t.lastSec-s.Seconds())/glideSec)
	if t.lastSec = s.Seconds(); t.distanceM == 0 {
		follow = 1
	}
	for i := range s.Snapshot.Now.Units {
		if u := &s.Snapshot.Now.Units[i]; u.Vehicle == t.vehicle {
			middleM, radiusM := extentOf(&catalogue.Builtin().Vehicles[u.Vehicle])
			t.at = t.at.Add(s.Position(u).Add(mgl64.Vec3{0, middleM, 0}).Sub(t.at).Mul(follow))
			t.distanceM += (3.7*radiusM - t.distanceM) * follow
		}
	}
	*camera = orbit(t.at, firstYawRad+turnRadPerSec*t.lastSec, -0.15, t.distanceM, mgl64.DegToRad(38))
}

// extentOf gives the height of a vehicle's middle over its origin, and how far it reaches from there.
func extentOf(v *catalogue.Vehicle) (middleM, radiusM float64) {
	bottom, top := -v.Stance, fixed.Num(0)
	for _, box := range v.HitBoxes {
		top = max(top, box.Max.Y)
	}
	return stage.Float(bottom+top) / 2, stage.Float(max(v.Radius, (top-bottom)/2))
}
