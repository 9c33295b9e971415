package conquest

import (
	"iter"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world/town"
)

// A front is a strip of triangles. Its bases zigzag from Blue's headquarters to Red's, and the neighbours of each are
// the two before it and the two after:
//
//	0   2   4   6   8   10  12
//	  1   3   5   7   9   11
const (
	middle = sim.Bases / 2
	last   = sim.Bases - 1
	// noBase is the index of no base.
	noBase = -1
)

// neighbours yields the bases that are linked to one.
func neighbours(of int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := max(of-2, 0); i <= min(of+2, last); i++ {
			if i != of && !yield(i) {
				return
			}
		}
	}
}

func headquarters(team sim.Team) int { return int(team) * last }

// depth counts the bases between one and a team's headquarters.
func depth(base int, team sim.Team) int { return max(base-headquarters(team), headquarters(team)-base) }

// borders reports whether a base is not a team's, and one of its neighbours is.
func borders(war *sim.War, base int, team sim.Team) bool {
	return !war.Holdings[base].HeldBy(team) && neighboursHeld(war, base, team) > 0
}

// exposed reports whether a team may take a base: it borders one that they have secured.
func exposed(war *sim.War, base int, to sim.Team) bool {
	for i := range neighbours(base) {
		if war.Holdings[i].HeldBy(to) && war.Holdings[i].Securing == 0 {
			return !war.Holdings[base].HeldBy(to)
		}
	}
	return false
}

func neighboursHeld(war *sim.War, base int, by sim.Team) (count int) {
	for i := range neighbours(base) {
		if war.Holdings[i].HeldBy(by) {
			count++
		}
	}
	return count
}

// frontLine reports whether a team holds a base that borders their enemy.
func frontLine(war *sim.War, base int, team sim.Team) bool {
	return war.Holdings[base].HeldBy(team) && borders(war, base, team.Enemy())
}

func basesHeld(war *sim.War, by sim.Team) (count int32) {
	for i := range war.Holdings {
		if war.Holdings[i].HeldBy(by) {
			count++
		}
	}
	return count
}

// kind is what a base is. The kinds of town come first, as [town.Kind] numbers them.
type kind uint8

const outpost = kind(town.Base + 1)

func (k kind) String() string {
	if k == outpost {
		return "outpost"
	}
	return town.Kind(k).String()
}

// place is where a base stands, whatever the land there is like.
type place struct {
	name string
	kind kind
	at   fixed.Vec3
	yaw  fixed.Angle
}

// base is a place on the land as it is.
type base struct {
	place
	dry bool
	// wharf is deep water close by, if it is coastal.
	wharf   fixed.Vec3
	coastal bool
	words   words
}

// post is one of many spots on a base's ground. They lie along its axes, which in a town are streets.
func (b *base) post(number uint64, radius fixed.Metres) fixed.Vec3 {
	dice := fixed.NewStream(number)
	ahead, _ := motion.Compass(b.yaw + fixed.Num(number%4)*fixed.HalfPi)
	return b.at.Add(ahead.Scale(dice.Between(radius/8, radius*5/8)))
}

// front is the bases, and the ways between them.
type front struct {
	bases [sim.Bases]base
	// hop is the next base on the shortest way overland from one to another, or noBase.
	hop [sim.Bases][sim.Bases]int8
	// seaway says that a ship can sail straight from one wharf to another.
	seaway [sim.Bases][sim.Bases]bool
}

// nearest returns the base that is nearest to a point, and the level distance to it.
func (f *front) nearest(point fixed.Vec3) (base int, distance fixed.Metres) {
	least := int64(-1)
	for i := range f.bases {
		east, south := int64((point.X - f.bases[i].at.X).Floor()), int64((point.Z - f.bases[i].at.Z).Floor())
		if squared := east*east + south*south; least < 0 || squared < least {
			base, least = i, squared
		}
	}
	return base, fixed.Apart(point, f.bases[base].at)
}

func (d *director) roster(base int) *catalogue.Roster {
	r := &d.rules.Rosters
	return [...]*catalogue.Roster{
		town.Village: &r.Village, town.City: &r.City, town.Airfield: &r.Airfield, town.Harbour: &r.Harbour, town.Base: &r.Base,
		outpost: &r.Outpost,
	}[d.bases[base].kind]
}
