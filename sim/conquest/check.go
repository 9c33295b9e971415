package conquest

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// What a record may hold.
const (
	worldsEdge  = 200_000_000 * m
	widestFront = 50_000 * m
	highest     = 10_000 * m
	mostUnits   = 1000
	mostCounted = 1_000_000_000
	longestName = 40
)

// audit keeps the first fault that it finds.
type audit struct{ fault error }

func (a *audit) demand(holds bool, what, rule string) {
	if !holds && a.fault == nil {
		a.fault = fmt.Errorf("%s %s", what, rule)
	}
}

func (a *audit) within(what string, value, low, high fixed.Num) {
	if value < low || value > high {
		a.demand(false, what, fmt.Sprintf("is %v, and must be from %v to %v", value, low, high))
	}
}

func (a *audit) count(what string, value, low, high int) {
	if value < low || value > high {
		a.demand(false, what, fmt.Sprintf("is %d, and must be from %d to %d", value, low, high))
	}
}

func (a *audit) side(what string, side Side, optional bool) {
	a.demand(slices.Contains(sides[:], side) || optional && side == "", what, "must be blue or red")
}

func (a *audit) spot(what string, s Spot) {
	a.within(what+" x_m", s.X, -worldsEdge, worldsEdge)
	a.within(what+" z_m", s.Z, -worldsEdge, worldsEdge)
	a.within(what+" yaw_rad", s.Yaw, -fixed.Turn, fixed.Turn)
}

// Check returns the first value of a record that no game could have left there. One that passes cannot overflow.
func (r *Record) Check() error {
	var a audit
	a.count("the difficulty", int(r.Difficulty), int(sim.Easy), int(sim.Hard))
	a.within("the gloom", r.Gloom, 0, fixed.One)
	a.within("the waves' height", r.WaveHeight, 0, 20*m)
	a.within("the waves' yaw", r.WaveYaw, -fixed.Turn, fixed.Turn)
	a.count("the front", int(r.Front), 1, mostCounted)
	a.side("the victor", r.Victor, true)
	for _, share := range r.Reserves {
		a.within("an army's reserves", share, 0, fixed.One)
	}
	a.count("the number of bases", len(r.Bases), sim.Bases, sim.Bases)
	a.count("the number of units", len(r.Units), 0, mostUnits)
	a.count("the number of players", len(r.Players), 1, sim.MaxPlayers)
	a.count("the number of edits", len(r.Edits), 0, MostEdits)
	for i := 0; i < len(r.Bases) && a.fault == nil; i++ {
		a.base(&r.Bases[i], &r.Bases[0])
	}
	for i := range r.Units {
		a.unit(&r.Units[i])
	}
	for i := range r.Players {
		a.player(&r.Players[i])
	}
	for i := 0; i < len(r.Edits) && a.fault == nil; i++ {
		a.edit(&r.Edits[i])
	}
	return a.fault
}

func (a *audit) base(b, first *SavedBase) {
	plain := utf8.ValidString(b.Name) && !strings.ContainsFunc(b.Name, func(r rune) bool { return !unicode.IsPrint(r) || r == '{' || r == '}' })
	a.demand(b.Name != "" && len(b.Name) <= longestName && plain, "a base's name", "must be a few plain words")
	a.side("a base's holder", b.Holder, true)
	a.side("a base's taker", b.Taker, false)
	a.within("a base's securing_s", b.Securing, 0, 3600*fixed.One)
	a.within("a base's share", b.Share, 0, fixed.One)
	if a.spot("a base's", b.Spot); a.fault == nil {
		a.within("the distance between two bases", fixed.Apart(b.point(), first.point()), 0, widestFront)
	}
}

func (a *audit) unit(u *SavedUnit) {
	a.side("a unit's side", u.Side, false)
	a.spot("a unit's", u.Spot)
	a.within("a unit's height_m", u.Height, 0, highest)
	a.within("a unit's health", u.Health, 0, fixed.One)
}

func (a *audit) player(p *SavedPlayer) {
	a.side("a player's side", p.Side, false)
	for _, count := range [...]int32{p.Kills, p.Captures, p.Losses} {
		a.count("a count of a player's deeds", int(count), 0, mostCounted)
	}
	if p.Unit != nil {
		a.unit(p.Unit)
	}
}

func (a *audit) edit(e *world.Edit) {
	a.within("an edit's x", e.X, -worldsEdge, worldsEdge)
	a.within("an edit's z", e.Z, -worldsEdge, worldsEdge)
	a.within("a crater's radius", e.Radius, 0, world.MaxCraterRadius)
	a.within("a crater's depth", e.Depth, 0, 100*m)
	a.count("a structure's harm", int(e.Damage), worthIf(e.Fatal, 1), mostCounted)
}
