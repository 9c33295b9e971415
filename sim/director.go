package sim

// Mind is the computer's pilot of every unit that has orders and no player. All that it remembers is in the state.
type Mind interface {
	// Drive sets a unit's Input and Aim, after all have moved and before it fires.
	Drive(g *Game, u *Unit)
}

// Director is the rules of one kind of game: what appears, what must be done, and who has won. It never changes once the
// game has begun, and all that it remembers is in the state, so it survives a rollback and any goroutine may ask it for
// a report.
type Director interface {
	// Direct runs at the end of each tick, with that tick's events. It may add and remove units.
	Direct(g *Game, events []Event)
	// Obey carries out a player's command, or ignores it. The player is present. At a [Join] they have no unit, and are to
	// be given one whatever they ask for. A [Leave] is the kernel's business alone.
	Obey(g *Game, player PlayerID, control Control)
	// Report fills a cleared report from the state alone. It allocates nothing once the report's lists have room.
	// The player may be absent, or a spectator with any id.
	Report(state *State, player PlayerID, into *Report)
}
