// Package sortie says what to play, in one value, and starts it. The menus, the command line, traces, saves, pictures,
// benchmarks and servers all begin their games here.
package sortie

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/weather"
	"voxelstrike/world"
	"voxelstrike/world/heightmap"
	"voxelstrike/world/recipe"
	"voxelstrike/world/terrain"
)

// Mode is a kind of game.
type Mode string

// The modes. A lesson is a Mission too.
const (
	Instant    Mode = "instant"
	Roam       Mode = "roam"
	Conquest   Mode = "conquest"
	Mission    Mode = "mission"
	Deathmatch Mode = "deathmatch"
)

// Sortie is all that decides a game, apart from the player's hands.
type Sortie struct {
	Mode Mode
	// Mission is a key. A mission has its own world and sky.
	Mission string
	// World is a built-in one or the path of a recipe, unless Map names a height map or Recipe holds the text of one.
	World, Recipe string
	Map           heightmap.Files
	Seed          uint64
	// Vehicle is a key, or empty for the mode's usual one.
	Vehicle    string
	Field      sim.Field
	Difficulty sim.Difficulty
	// Hour is from 0 to 24, and Weather is a key of package weather.
	Hour    fixed.Num
	Weather string
	// Rules is for a deathmatch.
	Rules deathmatch.Rules
	// War is a conquest to go on with.
	War *conquest.Record
}

// Usual is instant action on a fair afternoon.
func Usual() Sortie {
	return Sortie{Mode: Instant, World: recipe.Default, Seed: 1, Hour: weather.UsualHour, Weather: weather.Usual, Rules: deathmatch.Usual()}
}

// Of is a mission, in the first of its vehicles.
func Of(m *mission.Mission, difficulty sim.Difficulty) Sortie {
	return Sortie{
		Mode: Mission, Mission: m.Key, World: m.World, Seed: uint64(m.Seed), Difficulty: difficulty,
		Hour: m.Hour, Weather: m.Weather,
	}
}

// Title names the game.
func (s Sortie) Title() string {
	if m, err := mission.Find(s.Mission); err == nil {
		return m.Title
	}
	return map[Mode]string{Instant: "Instant action", Roam: "Free roam", Conquest: "Conquest", Deathmatch: deathmatch.Title}[s.Mode]
}

// Land makes the world, or reads it from its files.
func (s Sortie) Land() (world.Source, error) {
	switch {
	case s.Map.Heights != "":
		return asSource(heightmap.Open(s.Map))
	case s.Recipe == "":
		return terrain.Open(cmp.Or(s.World, recipe.Default), s.Seed)
	}
	r, err := s.parseRecipe()
	if err != nil {
		return nil, err
	}
	return asSource(terrain.New(r, s.Seed))
}

// asSource keeps a nil pointer from becoming a source that is not nil.
func asSource[T world.Source](land T, err error) (world.Source, error) {
	if err != nil {
		return nil, err
	}
	return land, nil
}

func (s Sortie) parseRecipe() (*recipe.Recipe, error) {
	r, err := recipe.Read(strings.NewReader(s.Recipe))
	if err != nil {
		return nil, fmt.Errorf("the world's recipe: %s", strings.Map(plain, err.Error()))
	}
	return r, nil
}

// plain drops what is not printable, since a fault may quote a stranger's recipe.
func plain(r rune) rune {
	if !unicode.IsPrint(r) {
		return ' '
	}
	return r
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
	sky := weather.Called(s.Weather)
	setup := sim.Setup{Seed: s.Seed, Vehicle: s.Vehicle, Field: s.Field, Difficulty: s.Difficulty, Sea: sky.Sea(), Gloom: sky.Gloom(s.Hour)}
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
	case Deathmatch:
		return deathmatch.Start(source, setup, s.Rules)
	case Mission:
		m, err := mission.Find(s.Mission)
		if err != nil {
			return nil, err
		}
		return mission.Start(m, source, setup)
	}
	return nil, fmt.Errorf("there is no mode called %q", s.Mode)
}
