package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	collapseSec, returnSec = 0.7, 0.9
	// A shield turns towards this colour as its charge falls below half.
	strainedShare = 0.5
)

var strained = mgl32.Vec3{1.6, 0.42, 0.03}

// addShield shows a unit's shield while any of it stands.
func (s *Stage) addShield(u *sim.Unit, kind *catalogue.Shield, pose *model.Pose) {
	shield := scene.Shield{
		Centre: pose.Position.Add(pose.Rotation.Rotate(narrow(kind.Centre))), Rotation: pose.Rotation.V.Vec4(pose.Rotation.W), RadiiM: narrow(kind.Radii),
	}
	s.raise(&shield, u, kind)
	radiusM := shield.RadiiM.Len()
	if shield.Raised <= 0 || !s.shows(shield.Centre, radiusM, radiusM/4) {
		return
	}
	charge := float32(u.Shield.Charge(kind, s.Snapshot.Now.Tick)) / float32(kind.Strength)
	strain, own := max(1-charge/strainedShare, 0), scene.Liveries[int(u.Team)%len(scene.Liveries)].Shield.Linear().Mul(1.5)
	shield.Colour = own.Add(strained.Sub(own).Mul(strain * strain))
	if u.Shield.Spent > 0 {
		shield.Flare = max(shield.Flare, strain*float32(math.Exp(-s.since(u.Shield.Struck)/0.3)))
	}
	brightest := shield.Flare
	for i := range u.Shield.Ripples {
		ripple := s.ripple(&u.Shield.Ripples[i])
		shield.Ripples[i], brightest = ripple, max(brightest, ripple.ReachRad*(1-ripple.Age)*(1-ripple.Age))
	}
	if brightest > 0.01 {
		from := shield.Ripples[0].From
		on := mgl32.Vec3{from.X() * shield.RadiiM.X(), from.Y() * shield.RadiiM.Y(), from.Z() * shield.RadiiM.Z()}
		s.shine(shield.Centre.Add(pose.Rotation.Rotate(on)), 2*radiusM, shield.Colour.Mul(1.5*min(brightest, 1)))
	} else if shield.Centre.Len() < min(shield.RadiiM.X(), shield.RadiiM.Y(), shield.RadiiM.Z()) && shield.Raised >= 1 {
		return // from inside, an idle one would only cost a whole picture's worth of pixels
	}
	s.frame.Shields = append(s.frame.Shields, shield)
}

// raise says how much of a shield stands. It falls away from the hit that broke it, or from the top as its robot
// dies, and returns from the ground up.
func (s *Stage) raise(shield *scene.Shield, u *sim.Unit, kind *catalogue.Shield) {
	failed, back := u.Shield.Failed, u.Shield.Failed+kind.Outage
	shield.Raised, shield.Breach = 1, up(1)
	switch {
	case failed != 0 && (s.ticks < float64(back) || !u.Alive() && u.Died < back):
		shield.Raised, shield.Breach = 1-float32(s.since(failed))/collapseSec, narrow(u.Shield.Ripples[0].From.Vec3())
		shield.Flare = 1
	case !u.Alive():
		shield.Raised, shield.Flare = 1-float32(s.since(u.Died))/collapseSec, 1
	case failed != 0:
		share := float32(s.since(back)) / returnSec
		shield.Raised, shield.Flare = min(share, 1), 0.7*mgl32.Clamp(2-1.3*share, 0, 1)
	}
}

// ripple spreads farther and for longer, the heavier its hit.
func (s *Stage) ripple(r *sim.Ripple) scene.Ripple {
	weight := math.Sqrt(float64(r.Force) / math.MaxUint8)
	age := s.since(r.Tick) / (0.35 + 0.75*weight)
	if r.Force == 0 || age >= 1 {
		return scene.Ripple{}
	}
	return scene.Ripple{From: narrow(r.From.Vec3()), Age: float32(age), ReachRad: float32(0.25 + 1.6*weight)}
}
