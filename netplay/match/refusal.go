package match

// Refusal is a host's reason for closing a link, in the player's words. The words are what crosses the link, so
// [errors.Is] knows each of these on the guest's side too.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	ErrOtherBuild     Refusal = "the host runs another build of the game, or other mods; install the same version and mods as the host, or start with --no-mods"
	ErrNoSecret       Refusal = "this match needs its join code, not just its address; ask the host for the code"
	ErrWrongSecret    Refusal = "this join code is wrong or out of date; ask the host for the code again"
	ErrPasswordNeeded Refusal = "this match has a password; ask the host for it"
	ErrWrongPassword  Refusal = "that is not the match's password; ask the host for it"
	ErrGuessing       Refusal = "there have been too many wrong codes or passwords from your address; wait a minute and try again"
	ErrKnocking       Refusal = "there have been too many connections from your address; wait a minute and try again"
	ErrFull           Refusal = "the match is full; try again when somebody has left, or join as a spectator"
	ErrGalleryFull    Refusal = "the match has no room for another spectator; try again when one has left"
	ErrRemoved        Refusal = "the host has removed you from this match"
	ErrReplaced       Refusal = "you have joined this match again by another connection"
	ErrSilent         Refusal = "the host heard no greeting in time; try again"
	ErrOversized      Refusal = "your game sent a message that is too long; install the same version as the host"
	ErrMalformed      Refusal = "your game sent a message that makes no sense; install the same version as the host"
	ErrTooFrequent    Refusal = "your game sent too many messages; join again"
	ErrClosed         Refusal = "the host has closed the match"
)
