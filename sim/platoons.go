package sim

// Platoons keeps player 0 supplied with enemies. Every Red
// unit counts as one of the present platoon.
type Platoons struct {
	// Sent counts the platoons so far.
	Sent uint32
	// Due is the tick from which the next may appear. It keeps moving on while the
	// present one lasts.
	Due Tick
}
