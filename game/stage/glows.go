package stage

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
)

const (
	maxGlows   = 64
	maxShining = 256
	maxLights  = 32 // that a renderer takes
)

var firelight = mgl32.Vec3{9, 3.5, 0.8}

// glow is the light of a shot or a blast, which dies away.
type glow struct {
	sequel
	where       mgl64.Vec3
	radiusM     float32
	born, ticks float64
}

func (s *Stage) addGlow(g glow) {
	if len(s.glows) == maxGlows {
		s.glows = slices.Delete(s.glows, 0, 1)
	}
	g.born, g.cause = s.began(), s.telling.cause
	s.glows = append(s.glows, g)
}

// shine offers a light for this frame.
func (s *Stage) shine(at mgl32.Vec3, radiusM float32, colour mgl32.Vec3) {
	if len(s.shining) < maxShining {
		s.shining = append(s.shining, scene.Light{Position: at, RadiusM: radiusM, Colour: colour})
	}
}

// addGlare shows a light itself, for this frame.
func (s *Stage) addGlare(at mgl32.Vec3, radiusM float32) {
	if s.frame.Clock.StepSec > 0 { // else the last frame's is still there
		s.emit(at, scene.Emitter{Kind: scene.Glare, Count: 1, RadiusM: radiusM})
	}
}

// flicker wanders round 1, differently for each seed.
func (s *Stage) flicker(seed uint32) float32 {
	t := s.ticks*tickSec + float64(seed%97)
	return float32(1 + 0.16*math.Sin(11*t) + 0.11*math.Sin(17.3*t) + 0.07*math.Sin(29.1*t))
}

// addGlows fills the frame's room for lights with those that count for the most in the picture.
func (s *Stage) addGlows() {
	s.glows = slices.DeleteFunc(s.glows, func(g glow) bool { return s.ticks >= g.born+g.ticks || g.left(s.ticks) == 0 })
	for _, g := range s.glows {
		left := float32(min(1-(s.ticks-g.born)/g.ticks, 1)) * g.left(s.ticks)
		s.shine(s.frame.Camera.Relative(g.where), g.radiusM, firelight.Mul(left*left))
	}
	worth := func(l scene.Light) float32 {
		return l.Colour.X() * l.RadiusM * l.RadiusM / (l.Position.LenSqr() + l.RadiusM*l.RadiusM)
	}
	slices.SortFunc(s.shining, func(a, b scene.Light) int { return cmp.Compare(worth(b), worth(a)) })
	room := max(maxLights-len(s.frame.Lights), 0)
	s.frame.Lights, s.shining = append(s.frame.Lights, s.shining[:min(len(s.shining), room)]...), s.shining[:0]
}
