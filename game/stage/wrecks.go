package stage

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	charSec  = 0.35
	goingSec = 4 // at the end of its life, in which a wreck sinks out of sight

	shardChar     = 0.5  // what is blown off keeps some of its paint
	shardShare    = 0.01 // of a machine's radius: the size of the shards that are worth drawing
	shardRestSec  = 7    // by when those of a machine on the ground lie still
	shardCoastSec = 1.5  // they go no farther than the machine would have in this time

	tossOneIn = 3 // of the ground vehicles, lose their turrets
)

// death is how a machine stood when it was first seen dead. Its pieces fly from that, whatever its wreck does next.
type death struct {
	pose   model.Pose
	strayM float32 // never 0 once it is known
}

// gone runs from 0 to 1 at the end of a wreck's life.
func (s *Stage) gone(u *sim.Unit, vehicle *catalogue.Vehicle) float32 {
	return mgl32.Clamp(float32(s.since(u.Died)-Float(vehicle.WreckLife.Seconds()))/goingSec+1, 0, 1)
}

// waste chars a dead machine, and at last sinks it or a dead soldier into the ground.
func (s *Stage) waste(u *sim.Unit, vehicle *catalogue.Vehicle, pose *model.Pose) {
	if vehicle.Class != catalogue.Infantry {
		pose.Char = min(float32(s.since(u.Died))/charSec+0.05, 1)
	}
	gone := s.gone(u, vehicle)
	pose.Position[1] -= gone * gone * s.models.vehicles[u.Vehicle].SizeM / 2
	pose.Standing = pose.Standing && gone == 0
}

// addWreck makes a hulk of a dead machine's placements, and places it again for what was blown off.
func (s *Stage) addWreck(m *machine) {
	// A correction may move a death. The machine then stands anew, and breaks into the same pieces.
	key := uint64(m.ID)<<32 | uint64(uint32(m.Died))
	dead := s.hurts.deaths.recall(key^fixed.Mix(uint64(m.End.Position.X^m.End.Position.Z<<1)), s.ticks)
	if dead.strayM == 0 {
		end := &m.End
		fall := max(end.Position.Y-s.Snapshot.Land.Height(end.Position.X, end.Position.Z), 0)
		*dead = death{m.pose, float32(Float(fall)+shardCoastSec*Float(end.Velocity.Length())) + m.radiusM}
	}
	pose, ageSec := dead.pose, float32(s.since(m.Died))
	pose.Position, pose.FocalPx = s.frame.Camera.Relative(Vector(m.End.Position)), m.pose.FocalPx
	pose.Char, pose.Standing = shardChar, ageSec > shardRestSec && dead.strayM < 3*m.radiusM
	harm := scene.Harm{
		Centre: pose.Position, AgeSec: ageSec, Velocity: narrow(m.End.Velocity), RadiusM: m.radiusM,
		Seed: uint32(fixed.Mix(uint64(m.ID))), Gone: s.gone(m.Unit, m.vehicle), StrayM: dead.strayM,
	}
	s.addHulk(m, &pose, harm)

	// Shards that are still flying catch the eye from farther off.
	if sizeM := shardShare * m.radiusM * max(shardRestSec-ageSec, 1); s.shows(pose.Position, dead.strayM+8*m.radiusM, sizeM) {
		harm.Fate = scene.Shards
		s.frame.Harms = append(s.frame.Harms, harm)
		pose.Harm = uint32(len(s.frame.Harms))
		// They may have fallen as near as the hulk has, so they are no coarser.
		s.frame.Placements = m.model.PlaceAt(s.frame.Placements, &pose, min(m.model.Level(&pose), m.model.Level(&m.pose)))
	}
}

func (s *Stage) addHulk(m *machine, died *model.Pose, harm scene.Harm) {
	turret, tossed := s.turretOf(m, died, harm)
	harm.Fate, harm.StrayM = scene.Hulk, 0
	for i := range m.parts {
		p, own := &m.parts[i], harm
		if at := slices.IndexFunc(turret, func(t scene.Placement) bool { return t.Boxes == p.Boxes }); at >= 0 {
			p.Position, p.Rotation, p.Standing, own = turret[at].Position, turret[at].Rotation, died.Standing, tossed
		}
		own.Wounds = s.woundsOn(i)
		s.frame.AddHarm(p, own)
	}
}

// turretOf gives the placements that are tossed off a machine, where they were as it died, and their harm.
func (s *Stage) turretOf(m *machine, died *model.Pose, harm scene.Harm) ([]scene.Placement, scene.Harm) {
	if m.vehicle.Class != catalogue.GroundVehicles || harm.Seed%tossOneIn != 0 {
		return nil, harm
	}
	turret, has := m.model.Part("turret 0")
	if !has {
		return nil, harm
	}
	pose := *died
	pose.Position, pose.Rotation = turret.Locate(died)
	if s.hurts.posed = turret.Place(s.hurts.posed[:0], pose); len(s.hurts.posed) == 0 {
		return nil, harm
	}
	const flatness = 0.3 // a turret's height over its width
	top := &s.hurts.posed[0]
	harm.Fate, harm.HalfM = scene.Tossed, mgl32.Vec2{1, flatness}.Mul(0.25*m.radiusM)
	harm.Centre = top.Position.Add(top.Rotation.Rotate(s.middleOf(top)))
	return s.hurts.posed, harm
}

// middleOf is the mean of the middles of a part's boxes.
func (s *Stage) middleOf(p *scene.Placement) (middle mgl32.Vec3) {
	boxes := s.hurts.boxes[p.Boxes.First:][:p.Boxes.Count]
	for i := range boxes {
		middle = middle.Add(boxes[i].Middle())
	}
	return middle.Mul(1 / float32(len(boxes)))
}
