package recipe

import (
	"errors"
	"fmt"
	"strings"

	"voxelstrike/fixed"
)

// The limits of a recipe.
const (
	MaxAreas    = 32
	MaxTowns    = 64
	LowestM     = -300      // elevation
	TownsApartM = 2000      // at the least
	farthestM   = 1_000_000 // from the origin, of any point
)

type limit struct {
	key       string
	low, high int
}

var dialLimits = Dials[limit]{
	Elevation: limit{"elevation_m", LowestM, 3000}, Relief: limit{"relief_m", 0, 1500}, Wet: limit{"wet", 0, 1},
	Cold: limit{"cold_m", -3000, 3000}, Mesa: limit{"mesa", 0, 1}, Forest: limit{"forest", 0, 1}, Farms: limit{"farms", 0, 1},
}

// faults collects all that is wrong with a recipe.
type faults []string

func (f *faults) require(ok bool, field, rule string) bool {
	if !ok {
		*f = append(*f, field+" "+rule)
	}
	return ok
}

func (f *faults) within(table string, l limit, values ...fixed.Num) {
	for _, value := range values {
		rule := fmt.Sprintf("is %s, and must be from %d to %d", strings.TrimSuffix(strings.TrimRight(value.String(), "0"), "."), l.low, l.high)
		if !f.require(value >= fixed.Int(l.low) && value <= fixed.Int(l.high), table+l.key, rule) {
			return
		}
	}
}

func (f *faults) point(field string, p Point) bool {
	before := len(*f)
	if f.require(len(p) == 2, field, "must be [east, south]") {
		f.within("", limit{field, -farthestM, farthestM}, p...)
	}
	return len(*f) == before
}

func (r *Recipe) lint() error {
	var f faults
	if r.Start != nil {
		f.point("start_m", r.Start)
	}
	f.within("regions.", limit{"size_m", 1000, 100_000}, r.Regions.Size)
	for i, l := range dialLimits.List() {
		span := r.Regions.List()[i]
		if f.require(len(span) == 2 && span[0] <= span[1], "regions."+l.key, "must be one number, or [low, high]") {
			f.within("regions.", l, span...)
		}
	}
	f.within("erosion.", limit{"valleys_m", 800, 4000}, r.Erosion.Valleys)
	f.within("erosion.", limit{"gullies", 0, 2}, r.Erosion.Gullies)
	f.within("erosion.", limit{"rivers", 0, 3}, r.Erosion.Rivers)
	f.within("erosion.", limit{"lakes", 0, 1}, r.Erosion.Lakes)
	f.within("cover.", limit{"beach_m", 0, 100}, r.Cover.Beach)
	f.within("cover.", limit{"tree_line_m", 0, 10_000}, r.Cover.TreeLine)
	f.within("cover.", limit{"snow_line_m", 0, 10_000}, r.Cover.SnowLine)
	f.within("cover.", limit{"rock_slope", 0, 10}, r.Cover.RockSlope)
	f.within("settle.", limit{"density", 0, 1}, r.Settle.Density)
	if f.require(len(r.Areas) <= MaxAreas, "area", fmt.Sprint("may be given at most ", MaxAreas, " times")) {
		f.areas(r.Areas)
	}
	if f.require(len(r.Towns) <= MaxTowns, "town", fmt.Sprint("may be given at most ", MaxTowns, " times")) {
		f.towns(r.Towns)
	}
	return f.err()
}

// err tells of the first few faults, in one line.
func (f *faults) err() error {
	const most = 4
	if len(*f) > most {
		return fmt.Errorf("%s; and %d more", strings.Join((*f)[:most], "; "), len(*f)-most)
	}
	if len(*f) > 0 {
		return errors.New(strings.Join(*f, "; "))
	}
	return nil
}

func (f *faults) areas(areas []Area) {
	for i, a := range areas {
		table := fmt.Sprintf("area %d: ", i+1)
		f.point(table+"at_m", a.At)
		if a.To != nil {
			f.point(table+"to_m", a.To)
		}
		f.within(table, limit{"radius_m", 100, 100_000}, a.Radius)
		if a.Soft != nil {
			f.within(table, limit{"soft", 0, 1}, *a.Soft)
		}
		f.require(a.Dials != Dials[*fixed.Num]{}, table+"no dial", "is set; add one, such as elevation_m")
		for dial, value := range a.List() {
			if value != nil {
				f.within(table, dialLimits.List()[dial], *value)
			}
		}
	}
}

func (f *faults) towns(towns []Town) {
	placed := true
	for i, t := range towns {
		table := fmt.Sprintf("town %d: ", i+1)
		f.require(t.Kind != nil, table+"kind", `is missing; add one, such as kind = "village"`)
		f.within(table, limit{"yaw_deg", -360, 360}, t.Yaw)
		placed = f.point(table+"at_m", t.At) && placed
		for j := 0; j < i && placed; j++ {
			apart := fixed.Hypot(t.At[0]-towns[j].At[0], t.At[1]-towns[j].At[1])
			placed = f.require(apart >= fixed.Int(TownsApartM), table+"at_m", fmt.Sprintf("must be at least %d m from town %d", TownsApartM, j+1))
		}
	}
}
