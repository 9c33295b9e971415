package mission

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/town"
)

// mostSites is the bits of [sim.Goal.Fallen].
const mostSites = 32

// survey finds where a mission's towns, places and structures are in a game's land.
func (r run) survey() error {
	r.home.Position.X, r.home.Position.Z = r.Land.Source().Start()
	for _, kind := range r.towns {
		var err error
		if r.townPoses[kind], err = r.townNear(r.home.Position, kind); err != nil {
			return err
		}
	}
	for i := range r.Places {
		place := &r.Places[i]
		pose := r.locate(&place.At)
		if kind := town.Village; kind.UnmarshalText([]byte(place.Town)) == nil {
			var err error
			if pose, err = r.townNear(pose.Position, kind); err != nil {
				return err
			}
		}
		r.placePoses = append(r.placePoses, pose)
	}
	for _, o := range r.objectives {
		if len(o.Structures) == 0 {
			continue
		}
		if r.sites[o.index] = r.sitesOf(o); len(r.sites[o.index]) < max(int(o.Count), 1) {
			return fmt.Errorf("%q: only %d of %v stand within its radius", o.Text, len(r.sites[o.index]), o.Structures)
		}
	}
	return nil
}

func (r run) townNear(place fixed.Vec3, kind town.Kind) (sim.Pose, error) {
	site, found := town.Nearest(r.Land, place, kind)
	if !found {
		return sim.Pose{}, fmt.Errorf("this world has no %s within 50 km", kind)
	}
	return sim.Pose{Position: site.At, Yaw: site.Yaw}, nil
}

// sitesOf returns a point inside each of an objective's structures, the nearest first.
func (r run) sitesOf(o *Objective) (sites []fixed.Vec3) {
	at := r.locate(&o.At).Position
	for _, s := range r.Land.Surveyor().Structures(nil, world.Around(at, at, o.Radius)) {
		if slices.Contains(o.Structures, s.Kind.String()) && fixed.Apart(s.At, at) <= o.Radius {
			sites = append(sites, heartOf(&s))
		}
	}
	slices.SortFunc(sites, func(a, b fixed.Vec3) int {
		return cmp.Or(cmp.Compare(fixed.Apart(a, at), fixed.Apart(b, at)), cmp.Compare(a.X, b.X), cmp.Compare(a.Z, b.Z))
	})
	return sites[:min(len(sites), mostSites)]
}

// heartOf returns the point over a structure's middle at which to fire.
func heartOf(s *structure.Structure) fixed.Vec3 {
	switch s.Kind {
	case structure.Span, structure.Pier:
		return s.At.Sub(fixed.Vec3{Y: fixed.Half})
	case structure.Hangar: // it is hollow
		return s.At.Add(fixed.Vec3{Y: s.Height * 9 / 10})
	}
	return s.At.Add(fixed.Vec3{Y: s.Height * 2 / 3})
}

// noteCollapse counts a fall for every objective, even one that has yet to be set.
func (r run) noteCollapse(at fixed.Vec3) {
	for objective, sites := range r.sites {
		for i, site := range sites {
			if site.X == at.X && site.Z == at.Z {
				r.now.Goals[objective].Fallen |= 1 << i
			}
		}
	}
}

// standing yields the structures of an objective that have not fallen.
func (d *director) standing(now *sim.Mission, objective int) iter.Seq[fixed.Vec3] {
	return func(yield func(fixed.Vec3) bool) {
		for i, site := range d.sites[objective] {
			if now.Goals[objective].Fallen>>i&1 == 0 && !yield(site) {
				return
			}
		}
	}
}

// nearestStanding returns the nearest structure of an objective that has not fallen, if any has not.
func (r run) nearestStanding(objective int, to, otherwise fixed.Vec3) fixed.Vec3 {
	nearest, least := otherwise, fixed.Max
	for site := range r.standing(r.now, objective) {
		if distance := fixed.Apart(site, to); distance < least {
			nearest, least = site, distance
		}
	}
	return nearest
}

// locate returns where a spot is now, on the ground or the water.
func (r run) locate(s *Spot) sim.Pose {
	var anchor sim.Pose
	switch s.anchor {
	case atHome:
		anchor = r.home
	case atTown:
		anchor = r.townPoses[s.index]
	case atPlace:
		anchor = r.placePoses[s.index]
	case atHere:
		anchor = r.now.Here
	case atGroup:
		if anchor = r.now.Here; r.now.Squads[s.index].First != sim.NoUnit {
			anchor = r.now.Squads[s.index].Lead
		}
	case atPlayer:
		anchor = r.leader()
	}
	pose := s.from(anchor)
	pose.Position = r.World().OnGround(pose.Position)
	return pose
}

func poseOf(u *sim.Unit) sim.Pose { return sim.Pose{Position: u.Position, Yaw: u.Attitude.Yaw()} }
