package stage

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
)

const (
	// seatedBoxesPerFrame bounds the search for where new wounds are. Any that are left wait for the next frame.
	seatedBoxesPerFrame = 40_000
	// leastPlateM2 is the smallest face that takes a wound: shots pass through rails and aerials.
	leastPlateM2 = 0.02
	// leastWoundPx is the radius under which a wound is not drawn. Its soot is then about two pixels across.
	leastWoundPx = 0.35
)

var marks = [...]scene.Mark{sim.Scorched: scene.Scorch, sim.Glanced: scene.Gouge, sim.Pierced: scene.Hole}

// seat is where a wound is on the drawn model, in the space of the part that it struck.
type seat struct {
	scene.Wound
	// The part is known by its boxes at the finest level of detail, and by its pivot at any.
	boxes  scene.Span
	pivot  mgl32.Vec3
	sought bool
}

// seated is a wound of the machine that is being drawn, on one of its placements.
type seated struct {
	scene.Wound
	of   *sim.Wound
	part int
}

// woundRadiusM grows as the root of the force, since the metal that is torn grows as the energy does.
func woundRadiusM(w *sim.Wound, machineM float32) float32 {
	scale := [...]float32{sim.Scorched: 0.032, sim.Glanced: 0.019, sim.Pierced: 0.021}[w.Mark]
	largeness := float32(math.Sqrt(float64(max(machineM/fullRockRadiusM, 1))))
	return min(scale*largeness*float32(math.Sqrt(float64(w.Force)+4)), 0.065*machineM)
}

// seatWounds lists those of a machine's wounds that are large enough to see, oldest first.
func (s *Stage) seatWounds(m *machine) {
	const coolingSecPerM = 5
	s.hurts.seated = s.hurts.seated[:0]
	for i := range slices.Backward(m.Wounds[:]) {
		w := &m.Wounds[i]
		if w.Force == 0 {
			continue
		}
		radiusM := woundRadiusM(w, m.radiusM)
		if !s.shows(m.pose.Position, m.radiusM, radiusM/leastWoundPx) {
			continue
		}
		at := s.hurts.seats.recall(woundKey(m.Unit, w), s.ticks)
		if !at.sought && s.hurts.searched < seatedBoxesPerFrame {
			*at = s.findSeat(m, w)
			at.sought = true
		}
		if on, found := at.among(m.parts, m.pose.Lost != 0); found {
			on.of, on.RadiusM, on.Mark = w, radiusM, marks[w.Mark]
			on.Heat = float32(math.Exp(-s.since(w.Tick) / (coolingSecPerM * float64(min(radiusM, 0.3)))))
			s.hurts.seated = append(s.hurts.seated, on)
		}
	}
}

func woundKey(u *sim.Unit, w *sim.Wound) uint64 {
	place := uint64(uint16(w.At[0])) | uint64(uint16(w.At[1]))<<16 | uint64(uint16(w.At[2]))<<32 | uint64(u.Vehicle)<<48
	return fixed.Mix(uint64(u.ID)<<32|uint64(uint32(w.Tick))) ^ place
}

// among finds a seat's part among a machine's placements. A part that is missing has been merged into the body by
// distance, unless the machine has lost limbs.
func (at *seat) among(parts []scene.Placement, maimed bool) (on seated, found bool) {
	on = seated{Wound: at.Wound, part: slices.IndexFunc(parts, func(p scene.Placement) bool { return p.Boxes == at.boxes })}
	if on.part < 0 {
		on.part = slices.IndexFunc(parts, func(p scene.Placement) bool { return p.Rest == at.pivot })
	}
	if on.part < 0 && !maimed {
		on.part, on.At = 0, at.At.Add(at.pivot).Sub(parts[0].Rest)
	}
	return on, on.part >= 0 && at.boxes.Count > 0
}

// findSeat follows a blow from its hit box to the finest model, posed with its turret as it then stood. A blow that
// passes the model by is bent towards the nearest plate.
func (s *Stage) findSeat(m *machine, w *sim.Wound) seat {
	pose := m.pose
	pose.Position, pose.Rotation, pose.Joints[model.TurretYaw] = mgl32.Vec3{}, mgl32.QuatIdent(), float32(Float(w.TurretYaw()))
	s.hurts.posed = m.model.PlaceAt(s.hurts.posed[:0], &pose, 0)
	at, along, backM := narrow(w.At.Vec3()), narrow(w.Along.Vec3()), min(0.25*m.radiusM, 3)
	found, met := s.firstPlate(at.Sub(along.Mul(backM)), along)
	if !met {
		along = s.nearestPlate(at).Sub(at).Add(mgl32.Vec3{0, -1e-3, 0}).Normalize()
		found, _ = s.firstPlate(at.Sub(along.Mul(backM)), along)
	}
	return found
}

// firstPlate casts a ray at the posed model.
func (s *Stage) firstPlate(from, along mgl32.Vec3) (first seat, met bool) {
	nearestM := float32(math.MaxFloat32)
	for i := range s.hurts.posed {
		p := &s.hurts.posed[i]
		start, way := p.Rotation.Conjugate().Rotate(from.Sub(p.Position)), p.Rotation.Conjugate().Rotate(along)
		boxes := s.solidBoxes(p)
		for b := range boxes {
			distanceM, face, enters := boxes[b].Enter(start, way)
			if enters && distanceM < nearestM && face.Len() > leastPlateM2 {
				normal := face.Normalize()
				skid := normal.Cross(way.Add(mgl32.Vec3{1e-3, 2e-3, 3e-3}).Cross(normal)).Normalize()
				nearestM, met = distanceM, true
				first = seat{Wound: scene.Wound{At: start.Add(way.Mul(distanceM)), Normal: normal, Along: skid}, boxes: p.Boxes, pivot: p.Rest}
			}
		}
	}
	return first, met
}

// nearestPlate is the middle of the posed model's nearest box of any size.
func (s *Stage) nearestPlate(to mgl32.Vec3) (nearest mgl32.Vec3) {
	least := float32(math.MaxFloat32)
	for i := range s.hurts.posed {
		p := &s.hurts.posed[i]
		local, boxes := p.Rotation.Conjugate().Rotate(to.Sub(p.Position)), s.solidBoxes(p)
		for b := range boxes {
			c, middle := &boxes[b].Corners, boxes[b].Middle()
			x, y, z := c[1].Sub(c[0]), c[2].Sub(c[0]), c[4].Sub(c[0])
			apart := middle.Sub(local).LenSqr()
			if apart < least && max(x.Cross(y).Len(), y.Cross(z).Len(), z.Cross(x).Len()) > 8*leastPlateM2 {
				least, nearest = apart, p.Position.Add(p.Rotation.Rotate(middle))
			}
		}
	}
	return nearest
}

// solidBoxes gives a part's boxes to be searched, or none if it is one that grows, such as a flame.
func (s *Stage) solidBoxes(p *scene.Placement) []scene.Box {
	if p.Shrink != 0 {
		return nil
	}
	s.hurts.searched += int(p.Boxes.Count)
	return s.hurts.boxes[p.Boxes.First:][:p.Boxes.Count]
}

// woundsOn adds the seated wounds of one of a machine's placements to the frame.
func (s *Stage) woundsOn(part int) scene.Span {
	first := len(s.frame.Wounds)
	for i := range s.hurts.seated {
		if on := &s.hurts.seated[i]; on.part == part {
			s.frame.Wounds = append(s.frame.Wounds, on.Wound)
		}
	}
	return scene.Span{First: uint32(first), Count: uint32(len(s.frame.Wounds) - first)}
}
