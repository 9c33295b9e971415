package sim

import "voxelstrike/sim/catalogue"

// Bout is how a deathmatch stands. Its arena and its limits never change, and belong to the [Director].
type Bout struct {
	// Kills is indexed by Team. Played counts the ticks in which there was a contest.
	Kills  [2]int32
	Played Tick
	// Victor means nothing until it is Decided.
	Decided bool
	Victor  Team
	// Raised counts the computer units that each team has called for.
	Raised [2]uint32
	// Machines is what each player last started in.
	Machines [MaxPlayers]catalogue.VehicleID
}
