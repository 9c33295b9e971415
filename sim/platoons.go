package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world/town"
)

// Platoons is how instant action stands. The players share it, and every Red unit counts as one of the present wave.
type Platoons struct {
	// Muster indexes the catalogue's. Wave counts those beaten, and Sent the platoons of the present one so far.
	Muster uint8
	Wave   uint16
	Sent   uint8
	// Began is when the present wave came. Until then there is a pause. Thinned is when it last lost a unit.
	Began, Thinned Tick
	// Wary is when the enemy leaves its patrol to attack, and Harmed when it last lost health or gained a unit.
	Wary, Harmed Tick
	// Strength is the health of the enemy in the field, and Routed counts the units that the wave has lost of those Called.
	Strength, Routed, Called int32
	// The first Waiting of Reserves take the field, one a tick.
	Reserves [(2 + MaxPlayers/2) * catalogue.MaxPlatoon]Reserve
	Waiting  uint8
	Boss     UnitID
	Wingmen  [catalogue.MaxWingmen]UnitID
	// Machines is what each player last started in.
	Machines [MaxPlayers]catalogue.VehicleID

	// Lives is shared. Crowd is the most players that there have been at once, each of whom has brought theirs.
	Lives, Crowd int32
	Verdict      Verdict
	Endless      bool
	Score        Score
	// Line is what the radio said last, at Said.
	Line uint8
	Said Tick
}

// Reserve is an enemy that is about to appear.
type Reserve struct {
	Vehicle catalogue.VehicleID
	Boss    bool
	// Hurt is the health that it lacks.
	Hurt int32
}

// Score is the points of instant action, and what earned them.
type Score struct {
	Kills, KillPoints int32
	// Streak counts the kills that each came soon after the one before, the last at Killed.
	Streak, BestStreak, StreakPoints int32
	Killed                           Tick
	SecondsSaved, LivesSaved         int32
}

// Roaming is how free roam stands.
type Roaming struct {
	// Roamers is indexed by PlayerID.
	Roamers [MaxPlayers]Roamer
	// Garrisons has room for LoneGarrisons, and one more for each player after the first.
	Garrisons [LoneGarrisons + MaxPlayers - 1]Garrison
}

// LoneGarrisons is the most that stand round one player.
const LoneGarrisons = 4

// Roamer is what free roam keeps for each player.
type Roamer struct {
	// The first Known of Landmarks are the towns that were worth a beacon from Surveyed, the nearest first.
	Landmarks [5]town.Site
	Known     uint8
	Surveyed  fixed.Vec3
	// Ready is the tick from which they may change machines again, in company.
	Ready Tick
}

// Garrison is the units that were put at one place. The zero Garrison is none.
type Garrison struct {
	// Its units' ids are from First to Last.
	First, Last UnitID
	At          fixed.Vec3
	// Strength is their health. They fight until Calm.
	Strength int32
	Calm     Tick
}
