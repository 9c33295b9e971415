package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
)

const (
	flagsWithinM = 5000
	ringsWithinM = 1200
	ringFlags    = 24
	ringScale    = 0.32
)

// addFlags marks each base with a great flag, and its ground with a ring of small ones. As it is taken the taker's
// colour climbs the mast and spreads round the ring.
func (s *Stage) addFlags() {
	for i := range s.Report.Beacons {
		base := &s.Report.Beacons[i]
		foot := s.frame.Camera.Relative(Vector(base.Position))
		if base.Kind != sim.Base || foot.Len() > flagsWithinM {
			continue
		}
		holder, taker := s.models.flags[base.Team], s.models.flags[base.Team.Enemy()]
		if base.Neutral {
			holder, taker = s.models.flags[len(s.models.flags)-1], holder
		}
		const lowestM = model.FlagHeightM + 2
		share, strips := float32(Float(base.Share)), 7
		s.addMast(foot, 1)
		if share < 0.5 {
			s.addCloth(holder, foot.Add(up(model.MastHeightM-2*share*(model.MastHeightM-lowestM))), 1, strips)
		} else {
			s.addCloth(taker, foot.Add(up(lowestM+(2*share-1)*(model.MastHeightM-lowestM))), 1, strips)
		}
		if foot.Len() < ringsWithinM {
			s.addRing(base, holder, taker)
		}
	}
}

func (s *Stage) addRing(base *sim.Beacon, holder, taker *model.Model) {
	for i := range ringFlags {
		turn, cloth := fixed.Ratio(i, ringFlags), holder
		if turn < base.Share {
			cloth = taker
		}
		at := base.Position.Add(fixed.Direction(turn.Mul(fixed.Turn), 0).Scale(base.Radius))
		at.Y = s.Snapshot.Land.Footing(fixed.Vec3{X: at.X, Y: at.Y + base.Radius, Z: at.Z})
		foot := s.frame.Camera.Relative(Vector(at))
		s.addMast(foot, ringScale)
		s.addCloth(cloth, foot.Add(up(model.MastHeightM*ringScale)), ringScale, 6)
	}
}

func (s *Stage) addMast(foot mgl32.Vec3, scale float32) {
	s.place(s.models.mast, model.Pose{Position: foot, Rotation: mgl32.QuatIdent(), Shrink: 1 - scale, Cold: true}, true)
}

// addCloth streams strips down the wind from a hoist, with a wave that runs along them and grows toward the fly.
func (s *Stage) addCloth(strip *model.Model, hoist mgl32.Vec3, scale float32, strips int) {
	const waveRadPerSec, waveRadPerStrip, swayRad = 5, 1.1, 0.5
	wind := s.Looks.Weather.Wind
	downwind := math.Atan2(float64(-wind.X()), float64(-wind.Z()))
	for i := range strips {
		sway := swayRad * math.Sqrt(float64(i+1)/float64(strips)) * math.Sin(s.ticks*tickSec*waveRadPerSec-float64(i)*waveRadPerStrip)
		turn := mgl32.QuatRotate(float32(downwind+sway), up(1))
		s.place(strip, model.Pose{Position: hoist, Rotation: turn, Shrink: 1 - scale, Cold: true}, false)
		hoist = hoist.Add(turn.Rotate(mgl32.Vec3{0, 0, -model.FlagStripM * scale}))
	}
}
