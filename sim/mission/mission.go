// Package mission plays scripted games: the campaign and the lessons. A [Mission] is a read-only script from a TOML
// file, and all that changes while it is played is in [sim.Mission].
package mission

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world/town"
)

// Kind says which list a mission is in.
type Kind string

// The kinds.
const (
	Campaign Kind = "campaign"
	Lesson   Kind = "lesson"
)

// Mission is a script. The caller opens its World with its Seed, and shows its Hour and Weather.
type Mission struct {
	Key      string `toml:"key"`
	Kind     Kind   `toml:"kind"`
	Title    string `toml:"title"`
	Briefing string `toml:"briefing"`
	// Victory is the reason that is given for a win.
	Victory string `toml:"victory"`

	World   string          `toml:"world"`
	Seed    catalogue.Count `toml:"seed" limits:"0 2000000000"`
	Hour    fixed.Num       `toml:"hour" limits:"0 24"`
	Weather string          `toml:"weather"`
	// Gloom is how far the hour and the weather hinder sight, and Swell the height of the waves, if not the usual.
	Gloom fixed.Num    `toml:"gloom" limits:"0 1"`
	Swell fixed.Metres `toml:"swell_m" limits:"0 2.4"`

	// Vehicles are the keys of the machines that it is written for, the usual one first. See [Mission.Choices].
	Vehicles []string  `toml:"vehicles"`
	Field    sim.Field `toml:"field" limits:"optional"`
	// Lives is how many machines each player may lose; zero is any number.
	Lives catalogue.Count `toml:"lives" limits:"0 99"`
	// Par is a good score. Each second under ParTime earns points.
	Par     catalogue.Count `toml:"par" limits:"0 1000000"`
	ParTime sim.Tick        `toml:"par_s" limits:"0 3600"`

	Places []Place `toml:"place"`
	Stages []Stage `toml:"stage"`

	// named has the ids of Vehicles.
	named []catalogue.VehicleID
	// These gather what the stages have, in the order of [sim.Mission]'s lists.
	groups     []*Group
	objectives []*Objective
	duties     []*Duty
	lines      []*Line
	towns      []town.Kind
	cues       int
}

// Place gives a name to a spot that never moves. The one called "start" is where the player begins.
type Place struct {
	Key string `toml:"key"`
	At  Spot   `toml:"at"`
	// Town moves it to the middle of the nearest town of that kind.
	Town string `toml:"town" limits:"optional"`
}

// Stage lasts until each of its objectives is won, but for those that are optional, lasting or only protect.
type Stage struct {
	// Checkpoint is where players come back during the stage. If it is left out, that is where the leading
	// player was when the stage began, or when an objective's count last rose.
	Checkpoint Spot `toml:"checkpoint"`
	// Vehicle, if given, is what the players are moved into at the checkpoint, for the rest of the mission.
	Vehicle    string      `toml:"vehicle" limits:"optional"`
	Objectives []Objective `toml:"objective"`
	Groups     []Group     `toml:"group"`
	Orders     []Order     `toml:"order"`
	Radio      []Line      `toml:"radio"`

	// vehicles has the one that this stage or an earlier one has moved the players into, if any has.
	vehicles []catalogue.VehicleID
}

// Cue says when something happens in its stage: After a delay from its trigger, or from the stage's beginning if it
// has none. What has not happened when the stage ends never does.
type Cue struct {
	After sim.Tick `toml:"after_s" limits:"0 3600"`
	// When is the key of a group or an objective, and a word for what has become of it.
	When string `toml:"when" limits:"optional"`
	// Near is a trigger too: a player Within a distance of it.
	Near   Spot         `toml:"near"`
	Within fixed.Metres `toml:"within_m" limits:"0 10000"`

	index, subject int
	sign           sign
}

// Group is some units that appear together.
type Group struct {
	Key string `toml:"key"`
	// Units are vehicles' keys, each after a number if there are several.
	Units    []string `toml:"units"`
	Friendly bool     `toml:"friendly"`
	At       Spot     `toml:"at"`
	// Each of these is the vehicle's usual if it is zero.
	Spacing fixed.Metres `toml:"spacing_m" limits:"0 1000"`
	Height  fixed.Metres `toml:"height_m" limits:"0 2000"`
	Health  fixed.Num    `toml:"health_share" limits:"0 1"`
	Parked  bool         `toml:"parked"`
	Duty
	Cue

	index, stage int
	vehicles     []catalogue.VehicleID
}

// Duty is what a group does.
type Duty struct {
	Orders string `toml:"orders" limits:"optional"`
	// Route is followed to its end, or round and round if it is a Loop.
	Route []Spot `toml:"route"`
	Loop  bool   `toml:"loop"`
	// Target is "player" or a group to attack or escort, or an objective whose structures are to be bombarded.
	Target string       `toml:"target" limits:"optional"`
	Pace   fixed.Num    `toml:"pace" limits:"0 1"`
	Radius fixed.Metres `toml:"radius_m" limits:"0 5000"`
	// Truce has it hold its fire.
	Truce bool `toml:"truce"`

	number, target int
	orders         sim.Orders
}

// Order gives a group a new duty.
type Order struct {
	Group string `toml:"group"`
	Duty
	Cue

	group int
}

// Line is said over the radio, as soon as it is due and the radio is free. Its Prompt shows for as long.
type Line struct {
	Speaker string `toml:"who"`
	Speech  string `toml:"say"`
	Prompt  string `toml:"prompt" limits:"optional"`
	// Advice is about the weapons that the prompt names, and is not said to a player whose machine has others.
	Advice bool `toml:"advice"`
	Cue

	number int
}

// Objective is something to be done. Which of its fields count depends on its kind.
type Objective struct {
	Key  string `toml:"key" limits:"optional"`
	Kind string `toml:"kind"`
	Text string `toml:"text"`
	// Label is on its beacons, Prompt shows while it is the first that is undecided, and Failure is the reason that
	// is given if it loses the mission.
	Label   string `toml:"label" limits:"optional"`
	Prompt  string `toml:"prompt" limits:"optional"`
	Failure string `toml:"failure" limits:"optional"`
	// An Optional one cannot lose the mission, and a Lasting one outlives its stage.
	Optional bool     `toml:"optional"`
	Lasting  bool     `toml:"lasting"`
	Limit    sim.Tick `toml:"limit_s" limits:"0 3600"`
	// Ceiling is a height above the ground that no player may pass for long.
	Ceiling fixed.Metres `toml:"ceiling_m" limits:"0 5000"`

	// It is about Groups, or about the Structures of some kinds within Radius of At.
	Groups     []string        `toml:"groups"`
	Structures []string        `toml:"structures"`
	Count      catalogue.Count `toml:"count" limits:"0 1000"`
	At         Spot            `toml:"at"`
	Radius     fixed.Metres    `toml:"radius_m" limits:"0 5000"`
	Gates      []Spot          `toml:"gates"`
	For        sim.Tick        `toml:"for_s" limits:"0 3600"`
	Drill

	index, stage int
	task         task
	groups       []int
}
