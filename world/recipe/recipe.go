// Package recipe reads the TOML files that describe worlds, and holds the built-in ones.
package recipe

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/town"
)

// Recipe is all that decides a world, with a seed.
type Recipe struct {
	Summary string `toml:"summary"`
	// Seed makes the map a fixed one. Without it, the player's seed picks the land.
	Seed  *Seed `toml:"seed"`
	Start Point `toml:"start_m"`

	Regions Regions `toml:"regions"`
	Areas   []Area  `toml:"area"`
	Erosion Erosion `toml:"erosion"`

	Cover world.Palette `toml:"cover"`

	Settle Settle `toml:"settle"`
	Towns  []Town `toml:"town"`
}

// Dials set the character of the land at a place.
type Dials[T any] struct {
	Elevation T `toml:"elevation_m"` // of the valley floors; below 0 is sea
	Relief    T `toml:"relief_m"`    // how far the ridges stand over them
	Wet       T `toml:"wet"`         // 0 is desert and 1 is deep green
	Cold      T `toml:"cold_m"`      // how much lower the tree line and the snow line lie
	Mesa      T `toml:"mesa"`        // at 1, dry land is stepped tables and canyons
	Forest    T `toml:"forest"`      // about the share of green land that is wooded
	Farms     T `toml:"farms"`       // and of flat, open land that is ploughed
}

// DialCount is the number of Dials.
const DialCount = 7

// List gives the dials in order.
func (d *Dials[T]) List() [DialCount]T {
	return [...]T{d.Elevation, d.Relief, d.Wet, d.Cold, d.Mesa, d.Forest, d.Farms}
}

// Regions lets each dial wander over a range, without an edge or a repeat.
type Regions struct {
	Size fixed.Num `toml:"size_m"`
	Dials[Range]
}

// Area sets some of the dials round a point or along a line: an island, a sound, a forest, a range.
// A later one lies over an earlier one.
type Area struct {
	At     Point     `toml:"at_m"`
	To     Point     `toml:"to_m"`
	Radius fixed.Num `toml:"radius_m"` // at which it has half of its effect
	// Soft is the share of the radius, on either side of it, over which the effect fades.
	Soft *fixed.Num `toml:"soft"`
	Dials[*fixed.Num]
}

// Erosion is the work of water.
type Erosion struct {
	Valleys fixed.Num `toml:"valleys_m"` // how far apart they are
	Gullies fixed.Num `toml:"gullies"`   // their depth; 1 is usual
	Rivers  fixed.Num `toml:"rivers"`    // their width; 1 is usual
	Lakes   fixed.Num `toml:"lakes"`     // the share of confluences that have one
}

// Settle founds towns wherever the land suits them.
type Settle struct {
	Density fixed.Num `toml:"density"` // the share of suitable places that are taken
}

// Town is one that the recipe places itself.
type Town struct {
	Kind *town.Kind `toml:"kind"`
	At   Point      `toml:"at_m"`
	Yaw  fixed.Num  `toml:"yaw_deg"`
}

// defaults is green, hilly land with no sea.
func defaults() *Recipe {
	hundredths := func(low, high int) Range { return Range{fixed.Ratio(low, 100), fixed.Ratio(high, 100)} }
	metres := func(low, high int) Range { return Range{fixed.Int(low), fixed.Int(high)} }
	return &Recipe{
		Regions: Regions{fixed.Int(9000), Dials[Range]{
			Elevation: metres(40, 200), Relief: metres(40, 400), Wet: hundredths(50, 90), Cold: metres(0, 0), Mesa: metres(0, 0),
			Forest: hundredths(20, 60), Farms: hundredths(0, 60),
		}},
		Erosion: Erosion{Valleys: fixed.Int(2300), Gullies: fixed.One, Rivers: fixed.One, Lakes: fixed.Ratio(1, 10)},
		Cover:   world.Temperate(),
	}
}
