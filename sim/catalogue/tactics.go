package catalogue

import "voxelstrike/fixed"

// MaxAttackers is the most that any difficulty lets fire at one player at once.
const MaxAttackers = 6

// Driver is how the computer fights, at any difficulty.
type Driver struct {
	// On patrol it overlooks a unit beyond NoticeRange, unless that unit fired within Memory. Under any orders it
	// overlooks such a unit behind it, unless its team knows of it.
	NoticeRange fixed.Metres `toml:"notice_range_m" limits:"1 2000"`
	Memory      Ticks        `toml:"memory_s" limits:"0 600"`
	// A patrol wanders PatrolRadius from its post at PatrolPace. It, or an escort, goes no more than Leash of its
	// own top speed farther to fight.
	PatrolRadius fixed.Metres  `toml:"patrol_radius_m" limits:"1 2000"`
	PatrolPace   fixed.Num     `toml:"patrol_pace" limits:"0.05 1"`
	Leash        fixed.Seconds `toml:"leash_s" limits:"1 120"`
	// StandOff is the share of its main weapon's engage_m at which it likes to fight, and Artillery that for a lobbed one.
	StandOff  fixed.Num `toml:"stand_off_share" limits:"0.05 1"`
	Artillery fixed.Num `toml:"artillery_stand_off_share" limits:"0.05 1"`
	// Hold is how long it stands to fire, and Move the longest that it spends on a manoeuvre.
	Hold Ticks `toml:"hold_s" limits:"0.5 60"`
	Move Ticks `toml:"move_s" limits:"0.5 60"`
	// With less than the share BadlyHurt of its health, one that retreats does so once, for Retreat.
	BadlyHurt fixed.Num `toml:"badly_hurt_share" limits:"0 1"`
	Retreat   Ticks     `toml:"retreat_s" limits:"1 120"`
	// A change of Jink in a target's velocity undoes all that exposure has done for the aim.
	Jink fixed.MetresPerSecond `toml:"jink_mps" limits:"1 200"`
	// Turn is how long it may fire at a player before it gives way to another.
	Turn Ticks `toml:"turn_s" limits:"1 60"`
	// Steadiness is how often, by class, it stands to fire when it could manoeuvre.
	Steadiness Steadiness `toml:"steadiness"`
}

// Steadiness is a share for each class that can stand still.
type Steadiness struct {
	Helicopter fixed.Num `toml:"helicopter" limits:"0 1"`
	Ground     fixed.Num `toml:"ground" limits:"0 1"`
	Ship       fixed.Num `toml:"ship" limits:"0 1"`
	Robot      fixed.Num `toml:"robot" limits:"0 1"`
	Soldier    fixed.Num `toml:"soldier" limits:"0 1"`
}

// Of returns a class's share.
func (s *Steadiness) Of(class Class) fixed.Num {
	return [...]fixed.Num{Helicopters: s.Helicopter, GroundVehicles: s.Ground, Ships: s.Ship, Robots: s.Robot, Infantry: s.Soldier, Emplacements: fixed.One}[class]
}

// Difficulties are the three degrees of sharpness.
type Difficulties struct {
	Easy   Sharpness `toml:"easy"`
	Normal Sharpness `toml:"normal"`
	Hard   Sharpness `toml:"hard"`
}

// Sharpness is how well the computer fights.
type Sharpness struct {
	// Rethink is the time between its decisions, and Reaction that for which it must see a target before it fires.
	Rethink  Ticks `toml:"rethink_s" limits:"0.1 10"`
	Reaction Ticks `toml:"reaction_s" limits:"0.1 10"`
	// Retreating is the share of units that retreat when they are badly hurt.
	Retreating fixed.Num `toml:"retreat_share" limits:"0 1"`
	// Its aim is out by up to Wide at first, and by Tight after Settle of exposure. It is also out by as far as the
	// target crosses its view in Lag.
	Wide   Degrees       `toml:"wide_deg" limits:"0 20"`
	Tight  Degrees       `toml:"tight_deg" limits:"0 20"`
	Settle Ticks         `toml:"settle_s" limits:"0.5 60"`
	Lag    fixed.Seconds `toml:"lag_s" limits:"0 5"`
	// It fires for Burst, and then waits for Pause.
	Burst Ticks `toml:"burst_s" limits:"0.1 10"`
	Pause Ticks `toml:"pause_s" limits:"0.1 10"`
	// Salvo is the least time between its missiles, and between any two at one player. A lock warns for Warning first.
	Salvo   Ticks `toml:"missile_pause_s" limits:"0.1 120"`
	Warning Ticks `toml:"warning_s" limits:"0 10"`
	// Wariness is the chance, three times a second, that it answers a missile with flares or smoke.
	Wariness fixed.Num `toml:"wariness" limits:"0 1"`
	// Damage is the share of its harm that a player takes, from no more than Attackers at once.
	Damage    fixed.Num `toml:"damage_share" limits:"0.01 10"`
	Attackers Count     `toml:"attackers" limits:"1 6"`
	// Grace is the least time from its first hit in which it kills a whole player who moves. One who sits has half.
	Grace Ticks `toml:"grace_s" limits:"0 120"`
}
