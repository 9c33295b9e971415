package shell

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// The yard's plan, in metres: rows of stands that run east from the origin, with hangars behind them and the sea in front.
const (
	standM        = 96
	standsAbreast = 10
	quayZ         = 70
	apronHeightM  = 3
	apronEndM     = 200 // past the first stand and the last
	seaDepthM     = 40
)

// yard is the land on which every machine is shown.
type yard struct {
	hills *world.Hills
	rows  int
}

func (y yard) hangarZ() int { return -y.rows*standM - 24 }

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
	inland := max(y.hangarZ()-40-south, -apronEndM-east, east-standsAbreast*standM-apronEndM)
	if inland <= 0 {
		return world.Sample{Ground: apronHeightM * world.Metre, Paint: apronPaint(east, max(south, y.hangarZ()+standM/2)), Surface: world.Road}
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
	offStand := func(at int) int { return (at%standM+standM+standM/2)%standM - standM/2 }
	across, along := offStand(east), offStand(min(south, standM/2))
	if out := max(across, -across, along, -along); out < halfM {
		colour = world.Colour{R: 84, G: 88, B: 92}
	} else if out == halfM {
		colour = world.Colour{R: 222, G: 180, B: 60}
	}
	return world.Paint{Colour: colour, Grain: world.Paved}
}

func (y yard) Structures(dst []structure.Structure, area world.Rect) []structure.Structure {
	for i := -1; i <= standsAbreast; i++ {
		s := structure.Structure{
			Kind: structure.Hangar, Style: 1, At: fixed.Vec3{X: fixed.Int(i * standM), Y: fixed.Int(apronHeightM), Z: fixed.Int(y.hangarZ())},
			Yaw: fixed.Pi, Width: fixed.Int(48), Height: fixed.Int(19), Length: fixed.Int(42),
		}
		if i%5 == 2 {
			s.Kind, s.Width, s.Height, s.Length = structure.ControlTower, fixed.Int(20), fixed.Int(38), fixed.Int(20)
		}
		if area.Holds(i*standM, y.hangarZ()) {
			dst = append(dst, s)
		}
	}
	return dst
}

// newYard parks one of each machine: ships off the quay, and the rest on the stands.
func newYard() *sim.Game {
	const settleTicks = sim.TicksPerSecond
	c := catalogue.Current()
	var shown []catalogue.VehicleID
	for _, league := range c.Leagues(c.Roster()) {
		shown = append(shown, league.Vehicles...)
	}
	g := sim.New(yard{world.NewHills(1), (len(shown) + standsAbreast - 1) / standsAbreast}, 1)
	stands, berth := 0, fixed.Num(0)
	for _, id := range shown {
		p := sim.Placement{Vehicle: id, Yaw: fixed.Pi, Parked: true}
		if v := &g.Catalogue.Vehicles[id]; v.Class == catalogue.Ships {
			p.X, p.Z, p.Yaw = berth+3*v.Radius, 5*v.Radius+fixed.Int(quayZ+standM/2), fixed.Pi/2
			berth = p.X + 2*v.Radius
		} else {
			p.X, p.Z = fixed.Int(stands%standsAbreast*standM), fixed.Int(-stands/standsAbreast*standM)
			stands++
		}
		g.AddUnit(p)
	}
	for range settleTicks {
		g.Step(nil)
	}
	return g
}
