package sim

import "voxelstrike/fixed"

// Bases is how many a front of conquest has.
const Bases = 13

// War is all that changes in a conquest. Where its bases stand never does, and belongs to the [Director].
type War struct {
	// Holdings runs from Blue's headquarters to Red's.
	Holdings [Bases]Holding
	// Armies is indexed by Team, and Deeds by PlayerID.
	Armies [2]Army
	Deeds  [MaxPlayers]Deeds
	// Ending is zero until there is a Victor.
	Ending uint8
	Victor Team
}

// Holding is how a base stands.
type Holding struct {
	// Team holds it, unless it is Neutral. Taker has done a Share of its capture.
	Team, Taker Team
	Neutral     bool
	Share       fixed.Num
	// Inside is the weight of each team on its ground, and Near counts their units within sight of it.
	Inside, Near [2]uint8
	// Securing is the time left before its neighbours can be taken from it. Alarmed is when it last called for help.
	Securing, Alarmed Tick
}

// HeldBy reports whether a team holds the base.
func (h *Holding) HeldBy(team Team) bool { return !h.Neutral && h.Team == team }

// Army is one side of a war.
type Army struct {
	Reserves int32
	// Target is the base that it attacks. It defends Guard, if it is Guarding.
	Target, Guard uint8
	Guarding      bool
	// Raised counts the units that it has raised.
	Raised uint32
	// Radio is what its players hear, the oldest first.
	Radio [4]Call
}

// Call is a line over the radio, which may be about a base.
type Call struct {
	Line, Base uint8
	// Until is the tick at which it ends.
	Until Tick
}

// Deeds is what a player has done in a war, beside their kills.
type Deeds struct {
	Captures, Losses int32
	// Vehicle is one more than the id of the vehicle that they last chose, or zero.
	Vehicle uint16
}

// Enemy returns the other team.
func (t Team) Enemy() Team { return t ^ 1 }
