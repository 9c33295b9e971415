package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// addSmokeScreen keeps the ball that hides things in the simulation filled with short-lived puffs, so the picture's
// cloud grows and fades with it, and no wind takes it elsewhere.
func (s *Stage) addSmokeScreen(o *sim.Ordnance, weapon *catalogue.Weapon) {
	const (
		puffTicks = 2
		// A puff is born this share of the cloud's radius in size, and so far from the middle.
		puffShare, ringShare = 0.36, 0.62
		goldenAngle          = 2.39996 // radians: spreads any run of puffs evenly round the ball
		tiers                = 5
	)
	at := s.frame.Camera.Relative(s.ordnanceAt(o, s.ticks))
	if o.Phase != sim.Smoking {
		s.addWisp(o, trail{scene.Trail, 0.35})
		return
	}
	now := s.Snapshot.Now.Tick
	// Puffs take a moment to thicken and then linger, so they are born for the cloud that is about to be.
	radiusM := float32(Float(o.Cloud(weapon, now+weapon.Screen.Billow)))
	puffs := s.beats(puffTicks)
	if now-o.Since < weapon.Screen.Billow/2 {
		puffs *= 3
	}
	for i := range int(puffs) {
		nth := int(now)/puffTicks + 7*i
		rise := (float64(nth%tiers) - 0.8) / (tiers - 1.6)
		sin, cos := math.Sincos(float64(nth) * goldenAngle)
		level := math.Sqrt(max(1-rise*rise, 0))
		out := mgl32.Vec3{float32(cos * level), float32(rise), float32(sin * level)}.Mul(ringShare * radiusM)
		if radiusM > 0 {
			s.emit(at.Add(out), scene.Emitter{Kind: scene.Shroud, Count: 1, ScatterMPS: 0.2 * radiusM, RadiusM: puffShare * radiusM})
		}
	}
}
