package catalogue

// Action is what lies between a weapon's trigger and its shots. The zero Action fires for as long as it is held.
type Action struct {
	// SpinUp is how long the trigger is held before the first shot. It runs down as slowly.
	SpinUp Ticks `toml:"spin_up_s" limits:"0 10"`
	// Charge is how long the trigger is held for each shot.
	Charge Ticks   `toml:"charge_s" limits:"0 10"`
	Heat   *Heat   `toml:"heat"`
	Ripple *Ripple `toml:"ripple"`
}

// Windup returns how long the trigger of an idle weapon is held before it fires.
func (a *Action) Windup() Ticks { return a.SpinUp + a.Charge }

// Heat cuts a weapon out after it has fired for Endurance. It is then dead until it is cold, which takes Cooling.
type Heat struct {
	Endurance Ticks `toml:"endurance_s" limits:"0.1 60"`
	Cooling   Ticks `toml:"cooling_s" limits:"0.1 60"`
}

// Ripple makes one press fire a number of Shots, an interval apart, and then rest for Pause.
type Ripple struct {
	Shots Count `toml:"shots" limits:"2 64"`
	Pause Ticks `toml:"pause_s" limits:"0 60"`
}

func (w *Weapon) checkAction(l *lint) {
	demand(l, w.SpinUp == 0 || w.Charge == 0, &w.Charge, "does not go with spin_up_s")
	demand(l, w.Ray == nil || w.Action == Action{Charge: w.Charge}, &w.Ray, "does not go with spin_up_s, heat or ripple")
}
