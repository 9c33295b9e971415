package mission

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voxelstrike/fixed/exact"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/weather"
	"voxelstrike/world/terrain"
	"voxelstrike/world/town"
)

// lint checks the rules between a mission's fields, and turns its names into indices.
type lint struct {
	exact.Lint
	mission   *Mission
	catalogue *catalogue.Catalogue
	// places counts those that a spot may name so far.
	places int
}

// The names that every mission has.
const (
	homeName   = "home"
	startName  = "start"
	hereName   = "here"
	playerName = "player"
)

func demand[T any](l *lint, holds bool, field *T, rule string) {
	exact.Demand(&l.Lint, holds, field, rule)
}

func (l *lint) check() {
	const mostStages, mostPlaces, longestKey, longestTitle = 255, 64, 32, 40
	m := l.mission
	exact.Key(&l.Lint, &m.Key, longestKey)
	exact.Line(&l.Lint, &m.Title, longestTitle)
	exact.OneOf(&l.Lint, &m.Kind, Campaign, Lesson)
	exact.OneOf(&l.Lint, &m.World, terrain.Keys()...)
	exact.OneOf(&l.Lint, &m.Weather, weather.Keys()...)
	if m.Field != "" {
		exact.OneOf(&l.Lint, &m.Field, sim.Air, sim.Runway, sim.Carrier)
	}
	demand(l, len(m.Vehicles) > 0, &m.Vehicles, "is missing")
	demand(l, len(m.Stages) > 0 && len(m.Stages) <= mostStages, &m.Stages, "give from 1 to 255")
	demand(l, len(m.Places) <= mostPlaces, &m.Places, "give at most 64")
	l.gather()
	for ; l.places < len(m.Places); l.places++ {
		l.place(&m.Places[l.places])
	}
	for i := range m.Vehicles {
		m.named = append(m.named, l.playable(&m.Vehicles[i]))
	}
	var vehicles []catalogue.VehicleID
	for i := range m.Stages {
		stage := &m.Stages[i]
		if stage.Vehicle != "" {
			vehicles = []catalogue.VehicleID{l.playable(&stage.Vehicle)}
		}
		stage.vehicles = vehicles
		l.stage(stage)
	}
	demand(l, m.cues <= sim.MaxCues, &m.Stages, fmt.Sprintf("have over %d groups, orders and radio lines", sim.MaxCues))
}

// gather numbers the groups and objectives, and wants every key to be its own.
func (l *lint) gather() {
	m, taken := l.mission, []string{homeName, hereName, playerName}
	claim := func(key *string) {
		demand(l, *key == "" || !slices.Contains(taken, *key), key, "is already the name of something")
		taken = append(taken, *key)
	}
	for i := range m.Places {
		claim(&m.Places[i].Key)
	}
	for s := range m.Stages {
		for i := range m.Stages[s].Groups {
			group := &m.Stages[s].Groups[i]
			group.index, group.stage, m.groups = len(m.groups), s, append(m.groups, group)
			claim(&group.Key)
			demand(l, group.index != sim.MaxSquads, group, fmt.Sprintf("is one too many: there may be %d", sim.MaxSquads))
		}
		for i := range m.Stages[s].Objectives {
			o := &m.Stages[s].Objectives[i]
			o.index, o.stage, m.objectives = len(m.objectives), s, append(m.objectives, o)
			claim(&o.Key)
			demand(l, o.index != sim.MaxGoals, o, fmt.Sprintf("is one too many: there may be %d", sim.MaxGoals))
		}
	}
}

func (l *lint) place(p *Place) {
	l.needSpot(&p.At, atPlace)
	if p.Town != "" {
		exact.Refuse(&l.Lint, &p.Town, new(town.Kind).UnmarshalText([]byte(p.Town)))
	}
}

func (l *lint) stage(s *Stage) {
	l.spot(&s.Checkpoint, atGroup)
	for i := range s.Groups {
		l.group(&s.Groups[i])
	}
	for i := range s.Orders {
		order := &s.Orders[i]
		order.group = l.groupCalled(&order.Group, order.Group)
		l.duty(&order.Duty)
		l.cue(&order.Cue)
	}
	for i := range s.Radio {
		line := &s.Radio[i]
		line.number, l.mission.lines = len(l.mission.lines), append(l.mission.lines, line)
		l.cue(&line.Cue)
	}
	for i := range s.Objectives {
		l.objective(&s.Objectives[i])
	}
	demand(l, slices.ContainsFunc(s.Objectives, func(o Objective) bool { return o.endsStage() }), s,
		"needs an objective that ends it: one that is not optional or lasting, and does not only protect")
}

func (l *lint) group(g *Group) {
	for i, words := range g.Units {
		count := 1
		if number, key, several := strings.Cut(words, " "); several {
			count, _ = strconv.Atoi(number)
			words = key
		}
		demand(l, count > 0, &g.Units[i], `write a vehicle's key, or a number and a key as in "3 bulwark"`)
		g.vehicles = append(g.vehicles, slices.Repeat([]catalogue.VehicleID{l.vehicle(&g.Units[i], words)}, min(max(count, 1), sim.MaxSquadSize+1))...)
	}
	demand(l, len(g.vehicles) > 0 && len(g.vehicles) <= sim.MaxSquadSize, &g.Units, fmt.Sprintf("give from 1 to %d", sim.MaxSquadSize))
	l.needSpot(&g.At, atPlayer)
	l.duty(&g.Duty)
	l.cue(&g.Cue)
}

func (l *lint) vehicle(field *string, key string) catalogue.VehicleID {
	id, err := l.catalogue.FindVehicle(key)
	exact.Refuse(&l.Lint, field, err)
	return id
}

func (l *lint) groupCalled(field *string, key string) int {
	index := slices.IndexFunc(l.mission.groups, func(g *Group) bool { return g.Key == key })
	demand(l, index >= 0, field, fmt.Sprintf("no group is called %q", key))
	return max(index, 0)
}

func (l *lint) objectiveCalled(field *string, key string) int {
	index := slices.IndexFunc(l.mission.objectives, func(o *Objective) bool { return o.Key == key && key != "" })
	demand(l, index >= 0, field, fmt.Sprintf("no objective is called %q", key))
	return index
}

func (l *lint) needSpot(s *Spot, freest anchor) {
	demand(l, s.given, s, "is missing")
	l.spot(s, freest)
}

// spot looks up a spot's name, which may move no more freely than some anchor does.
func (l *lint) spot(s *Spot, freest anchor) {
	m, kind := l.mission, town.Village
	place := slices.IndexFunc(m.Places[:l.places], func(p Place) bool { return p.Key == s.name })
	group := slices.IndexFunc(m.groups, func(g *Group) bool { return g.Key == s.name })
	switch {
	case s.name == "":
	case place >= 0:
		s.anchor, s.index = atPlace, place
	case group >= 0:
		s.anchor, s.index = atGroup, group
	case s.name == homeName, s.name == startName && m.start() < 0:
		s.anchor = atHome
	case s.name == hereName:
		s.anchor = atHere
	case s.name == playerName:
		s.anchor = atPlayer
	case kind.UnmarshalText([]byte(s.name)) == nil:
		s.anchor, s.index = atTown, int(kind)
		m.towns = append(m.towns, kind)
	default:
		demand(l, false, s, fmt.Sprintf("no earlier place, group or kind of town is called %q", s.name))
	}
	demand(l, s.anchor <= freest, s, fmt.Sprintf("cannot be measured from %q, which moves", s.name))
}

// start returns the index of the place where the player begins, or -1 for the world's own.
func (m *Mission) start() int {
	return slices.IndexFunc(m.Places, func(p Place) bool { return p.Key == startName })
}

func (l *lint) playable(key *string) catalogue.VehicleID {
	id, err := l.catalogue.Choose(*key)
	exact.Refuse(&l.Lint, key, err)
	return id
}
