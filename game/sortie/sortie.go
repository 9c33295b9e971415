// Package sortie says what to play, in one value, and starts it. The menus, the command line, traces, saves, pictures and
// benchmarks all begin their games here.
package sortie

import (
	"cmp"
	"fmt"
	"slices"

	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
	"voxelstrike/world/heightmap"
	"voxelstrike/world/recipe"
	"voxelstrike/world/terrain"
)

// Mode is a kind of game.
type Mode string

// The modes. A lesson is a Mission too.
const (
	Instant  Mode = "instant"
	Roam     Mode = "roam"
	Conquest Mode = "conquest"
	Mission  Mode = "mission"
)

// Sortie is all that decides a game, apart from the player's hands.
type Sortie struct {
	Mode Mode
	// Mission is a key. A mission has its own world and sky.
	Mission string
	// World is a built-in one or the path of a recipe, unless Map names a height map.
	World string
	Map   heightmap.Files
	Seed  uint64
	// Vehicle is a key, or empty for the mode's usual one.
	Vehicle    string
	Field      sim.Field
	Difficulty sim.Difficulty
	Hour       float64
	Weather    string
	// War is a conquest to go on with.
	War *conquest.Record
}

var weathers = stage.Weathers()

// Usual is instant action on a fair afternoon.
func Usual() Sortie {
	return Sortie{Mode: Instant, World: recipe.Default, Seed: 1, Hour: stage.UsualLooks().Hour, Weather: weathers[0].Key}
}

// Of is a mission, in the first of its vehicles.
func Of(m *mission.Mission, difficulty sim.Difficulty) Sortie {
	return Sortie{
		Mode: Mission, Mission: m.Key, World: m.World, Seed: uint64(m.Seed), Difficulty: difficulty,
		Hour: stage.Float(m.Hour), Weather: m.Weather,
	}
}

// Title names the game.
func (s Sortie) Title() string {
	if m, err := mission.Find(s.Mission); err == nil {
		return m.Title
	}
	return map[Mode]string{Instant: "Instant action", Roam: "Free roam", Conquest: "Conquest"}[s.Mode]
}

// Sky is some looks at the sortie's hour and in its weather.
func (s Sortie) Sky(looks stage.Looks) stage.Looks {
	index := slices.IndexFunc(weathers, func(w stage.NamedWeather) bool { return w.Key == s.Weather })
	looks.Hour, looks.Weather = s.Hour, weathers[max(index, 0)].Weather
	return looks
}

// Land makes the world, or reads it from its files.
func (s Sortie) Land() (world.Source, error) {
	if s.Map.Heights == "" {
		return terrain.Open(cmp.Or(s.World, recipe.Default), s.Seed)
	}
	land, err := heightmap.Open(s.Map)
	if err != nil {
		return nil, err
	}
	return land, nil
}

// Start makes the land and the game. An error is in the player's words.
func (s Sortie) Start() (*sim.Game, error) {
	source, err := s.Land()
	if err != nil {
		return nil, err
	}
	return s.StartOn(source)
}

// StartOn is Start on land that is made already.
func (s Sortie) StartOn(source world.Source) (*sim.Game, error) {
	sky := s.Sky(stage.Looks{})
	setup := sim.Setup{Seed: s.Seed, Vehicle: s.Vehicle, Field: s.Field, Difficulty: s.Difficulty, Sea: sky.Sea(), Gloom: sky.Gloom()}
	switch s.Mode {
	case Instant:
		return skirmish.Instant(source, setup)
	case Roam:
		return skirmish.Roam(source, setup)
	case Conquest:
		if s.War != nil {
			return conquest.Resume(source, s.War)
		}
		return conquest.Start(source, setup)
	case Mission:
		m, err := mission.Find(s.Mission)
		if err != nil {
			return nil, err
		}
		return mission.Start(m, source, setup)
	}
	return nil, fmt.Errorf("there is no mode called %q", s.Mode)
}
