package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// loaded reports whether a mount has something to fire and is cool enough to.
func (m *Mount) loaded(weapon *catalogue.Weapon) bool {
	return (weapon.Magazine == 0 || m.Rounds > 0) && !m.Overheated
}

// pull works a mount's action for a tick, and reports whether it would fire. One that does must then cycle.
func (m *Mount) pull(weapon *catalogue.Weapon, held bool, now Tick) bool {
	// A robot that folds hands its mounts to other weapons, which may neither heat nor ripple.
	if weapon.Heat == nil && weapon.Ray == nil {
		m.Heat, m.Overheated = 0, false
	}
	if held = held && m.loaded(weapon); !m.loaded(weapon) || weapon.Ripple == nil {
		m.Owed = 0
	}
	if weapon.Heat != nil && now > m.Ready {
		m.cool(weapon.Heat.Cooling)
	}
	windup := uint16(weapon.Windup())
	switch {
	case m.Owed > 0:
		return now >= m.Ready
	case held && (weapon.Charge == 0 || now >= m.Ready):
		m.Windup = min(m.Windup+1, windup)
	case m.Windup > 0:
		m.Windup--
	}
	return held && now >= m.Ready && m.Windup == windup
}

// cycle follows the shots of one pull: it spends the charge, heats the barrel and counts off the ripple.
func (m *Mount) cycle(weapon *catalogue.Weapon, now Tick) {
	if weapon.Charge > 0 {
		m.Windup = 0
	}
	if weapon.Heat != nil {
		m.warm(weapon.Interval, weapon.Heat.Endurance)
	}
	if ripple := weapon.Ripple; ripple != nil {
		if m.Owed == 0 {
			m.Owed = uint8(ripple.Shots)
		}
		if m.Owed--; m.Owed == 0 {
			m.Ready = max(m.Ready, now+ripple.Pause)
		}
	}
}

// warm adds the heat of some ticks of firing.
func (m *Mount) warm(ticks, endurance Tick) {
	m.Heat = uint16(min(Tick(m.Heat)+ticks*(catalogue.FullHeat/endurance+1), catalogue.FullHeat))
	m.Overheated = m.Heat == catalogue.FullHeat
}

// cool takes away a tick's heat.
func (m *Mount) cool(cooling Tick) {
	m.Heat = uint16(max(Tick(m.Heat)-catalogue.FullHeat/cooling-1, 0))
	m.Overheated = m.Overheated && m.Heat > 0
}

// WindupShare returns how far a mount is spun up or charged, from 0 to 1.
func (m *Mount) WindupShare(weapon *catalogue.Weapon) fixed.Num {
	return min(fixed.Ratio(int(m.Windup), int(max(weapon.Windup(), 1))), fixed.One)
}
