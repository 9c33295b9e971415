package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Report is how a game stands for one player, for the HUD, the menus and a scripted pilot. The simulation never reads one.
type Report struct {
	Title   string
	Verdict Verdict
	// Reason says why it was won or lost.
	Reason string
	Score  int32
	// Multiplier is what the next kill's points are multiplied by, for as long as Streak lasts. Zero is no streak.
	Multiplier int32
	Streak     Tick
	// Lives counts the machines that the players have left between them, those in play included. Zero is no limit, or the end.
	Lives int32
	// Scores is indexed by Team, in a game in which the teams are Racing to a number of kills. The first two Objectives
	// are then those scores, and a timed one is the clock.
	Racing bool
	Scores [2]int32
	// Encore says that a game that is won goes on without end at a [PlayOn] command.
	Encore bool
	// Tally is what the score is made of, for the debriefing.
	Tally      []Tally
	Objectives []Objective
	Beacons    []Beacon
	// Speaker says Speech over the radio just now. Prompt tells the player what to press. In both, a name in braces, as
	// in {forward}, stands for whatever the player has bound to that action.
	Speaker, Speech, Prompt string
	// Aloud is what a voice says instead, if Speaker or Speech has the name of a place, which no recording can know.
	Aloud Saying
	// Berths and Vehicles are what a dead player may choose from, the best first. With none, there is no choice.
	Berths   []Berth
	Vehicles []catalogue.VehicleID
	// Swap says that a living player may choose from Vehicles too.
	Swap bool
	// Possession says that the player may step into any friendly unit.
	Possession bool
}

// Saying is something that a mode can say over the radio.
type Saying struct {
	Speaker, Speech string
	// Time is how long it is reported for, unless something else is said.
	Time Tick
}

// NoSpare is the prompt for a dead player whose friends are in the last of the machines that they share.
const NoSpare = "No machine is left for you. It is up to the others now"

// Clear empties a report and keeps its memory.
func (r *Report) Clear() {
	*r = Report{Tally: r.Tally[:0], Objectives: r.Objectives[:0], Beacons: r.Beacons[:0], Berths: r.Berths[:0], Vehicles: r.Vehicles[:0]}
}

// Verdict is how a game or an objective has turned out.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	Won
	Lost
)

// Tally is one line of a debriefing.
type Tally struct {
	Label         string
	Count, Points int32
}

// Objective is something to be done.
type Objective struct {
	Text    string
	Verdict Verdict
	// Count out of Of is done, if it is counted. Left is the time that remains, if it is timed.
	Count, Of int32
	Left      Tick
	// Health is the share that is left to the one unit that must be kept alive, if it is about that.
	Health   fixed.Num
	Optional bool
}

// SettledTicks is how long an objective is still shown after its verdict.
const SettledTicks = 5 * TicksPerSecond

// BeaconKind says what to do about a beacon.
type BeaconKind uint8

// The kinds of beacon.
const (
	GoTo BeaconKind = iota
	LandAt
	Destroy
	Protect
	// Base is held by Team, unless it is Neutral.
	Base
)

// Beacon is a place or a unit that matters.
type Beacon struct {
	Kind  BeaconKind
	Label string
	// Position follows Unit, if there is one.
	Position fixed.Vec3
	Unit     UnitID
	// Radius is how near counts as there, and Share how far its capture or its loading has got.
	Radius, Share fixed.Num
	Team          Team
	Neutral       bool
	// Optional says that the game can be won without it.
	Optional bool
	// Ceiling, unless it is zero, is the height above the ground to keep under on the way.
	Ceiling fixed.Metres
}

// Berth is a place to come back at. Site is for a [Respawn] command.
type Berth struct {
	Site     uint32
	Label    string
	Position fixed.Vec3
}
