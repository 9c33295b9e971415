package shell

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// The yard's plan, in metres: a row of stands that runs east from the origin, with hangars behind it and the sea in front.
const (
	standM         = 96
	quayZ, hangarZ = 70, -120
	apronHeightM   = 3
	apronEndM      = 200 // past the first stand and the last
	seaDepthM      = 40
)

// yard is the land on which every machine is shown.
type yard struct {
	hills  *world.Hills
	stands int
}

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
	inland := max(hangarZ-40-south, -apronEndM-east, east-y.stands*standM-apronEndM)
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

func (y yard) Structures(dst []structure.Structure, area world.Rect) []structure.Structure {
	for i := -1; i <= y.stands; i++ {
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
func newYard() *sim.Game {
	const settleTicks = sim.TicksPerSecond
	g := sim.New(yard{world.NewHills(1), len(machines())}, 1)
	stands, offing := 0, fixed.Int(quayZ)
	for _, id := range machines() {
		p := sim.Placement{Vehicle: id, Yaw: fixed.Pi, Parked: true}
		if v := &g.Catalogue.Vehicles[id]; v.Class == catalogue.Ships {
			p.X, p.Z, p.Yaw = fixed.Int(stands*standM), offing+3*v.Radius+fixed.Int(standM), fixed.Pi/2
			offing = p.Z
		} else {
			p.X = fixed.Int(stands * standM)
			stands++
		}
		g.AddUnit(p)
	}
	for range settleTicks {
		g.Step(nil)
	}
	return g
}
