// Package match gathers people for rounds of netplay. A [Host] admits them, keeps the lobby and serves one round after
// another; a [Guest] is one person's side of that.
//
// Nothing here reads a clock or opens a socket: links are handed in, and the caller ticks. Package online does both.
package match

import (
	"time"

	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

// The limits of a match.
const (
	MaxSpectators = 4
	MaxMembers    = sim.MaxPlayers + MaxSpectators
	// MaxLines is how many of the latest lines a [View] keeps.
	MaxLines = 32
)

// Phase is what a match is doing, as one guest finds it.
type Phase uint8

// The phases.
const (
	// Connecting lasts until the host first admits the guest.
	Connecting Phase = iota
	// Lobby is between rounds, and during a round that the guest cannot play.
	Lobby
	// Loading is while the land is made, and the others are waited for.
	Loading
	Playing
	// Ended is for good.
	Ended
)

// View is how a match stands. It never changes: a change makes a new View, so comparing two pointers tells of one. All of
// its text is plain.
type View struct {
	Phase Phase
	// Round is what to play. It is nil unless the phase is Playing, and a new Round is a new game.
	Round *Round
	// Reconnecting says that the connection is lost, and that the rest is as it last stood.
	Reconnecting bool
	// Err is why the match has Ended, in the player's words. It is a [Refusal] if the host gave the reason.
	Err error
	// Trouble is why the guest cannot play the round that is under way.
	Trouble string

	// Name is the match's.
	Name string
	// Sortie is that of the round under way, or else of the next. It is for showing, and lacks its War and its files' folders.
	Sortie sortie.Sortie
	// Seats is the most players that the match takes, and Locked says that it has a password.
	Seats  int
	Locked bool
	// Countdown is the seconds until a dedicated server starts a round, or 0.
	Countdown int
	// Members is in order of arrival, and Me is the guest among them.
	Members []Member
	Me      MemberID
	// Lines is the latest chat and notices, the oldest first.
	Lines []Line
}

// Self is the guest as a member. Before admission it is the zero Member.
func (v *View) Self() Member {
	for _, m := range v.Members {
		if m.ID == v.Me {
			return m
		}
	}
	return Member{}
}

// Seated finds the member who is a player of the round's game.
func (v *View) Seated(player sim.PlayerID) (Member, bool) {
	for _, m := range v.Members {
		if m.Player == player && player != netplay.Spectator {
			return m, true
		}
	}
	return Member{}, false
}

// MemberID tells the members of a match apart. It is never 0, and never used again.
type MemberID uint32

// Member is a person in a match.
type Member struct {
	ID   MemberID
	Name string
	// Team is Blue for everybody unless the sortie has sides.
	Team sim.Team
	// Vehicle is the key of what they start in, or empty for the sortie's usual one.
	Vehicle           string
	Ready, Spectating bool
	// Leader is the host's own player.
	Leader bool
	// Connected is false while the seat of someone who dropped out is kept.
	Connected bool
	// Player is who they are in the round's game, or [netplay.Spectator] while they are not in it.
	Player sim.PlayerID
	// Ping is their round trip to the host.
	Ping time.Duration `json:"-"`
}

// LineKind says whom a line is from, and for.
type LineKind uint8

// The kinds of line.
const (
	// Notice is from the match itself. No member can give one.
	Notice LineKind = iota
	Chat
	TeamChat
)

// Line is something said.
type Line struct {
	// Serial counts a guest's lines from 1, so that a reader can tell which are new.
	Serial int `json:"-"`
	Kind   LineKind
	// From is a member's name and Team theirs, unless the line is a Notice.
	From string
	Team sim.Team
	Text string
}

// String gives a line as one piece of text. Only a notice begins with a star, since no name does.
func (l Line) String() string {
	switch l.Kind {
	case Chat:
		return l.From + ": " + l.Text
	case TeamChat:
		return l.From + " [team]: " + l.Text
	}
	return "* " + l.Text
}
