package conquest

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// strength is how many units an army keeps. The tide makes equal armies move the front, and an army that is driven
// back calls out its guard.
func (d *director) strength(s *sim.State, team sim.Team) catalogue.Count {
	const drivenBack = middle - 1 // bases left
	r := d.rules
	strength := r.Strength + evening(s, team) + r.Rally*catalogue.Count(max(drivenBack-basesHeld(&s.War, team), 0))
	if attacker, flowing := d.tide(s, s.Tick); flowing && attacker == team {
		strength += r.Surge
	} else if flowing {
		strength -= r.Surge / 2
	}
	if !manned(s, team) {
		strength += r.Handicap*catalogue.Count(s.Difficulty) + catalogue.Count(d.number-1)
	}
	return min(strength, r.MostStrength)
}

// escalation is how often an army with some reserves has turned to heavier machines. The side that is losing does so first.
func (d *director) escalation(reserves int32) int {
	spent := max(fixed.One-fixed.Ratio(int(reserves), int(d.rules.Reserves)), 0)
	return min(int(d.number)-1+int(spent/d.rules.Escalation), catalogue.Escalations)
}

// manned reports whether a team has a player. Before any has joined, Blue is about to.
func manned(s *sim.State, team sim.Team) bool {
	return s.Manning(team) > 0 || team == sim.Blue && len(s.Players) == 0
}

// evening is what an army gains or loses for the players on each side. Every player after a side's first takes the
// place of one of its units, and gives one to the enemy.
func evening(s *sim.State, team sim.Team) catalogue.Count {
	return catalogue.Count(max(s.Manning(team.Enemy()), 1) - max(s.Manning(team), 1))
}

// tide says which army has the offensive at a tick. After the opening they have one each, in an order that is drawn
// anew for every pair, so that neither is favoured.
func (d *director) tide(s *sim.State, tick sim.Tick) (attacker sim.Team, flowing bool) {
	turn := uint64((tick + d.rules.Offensive/2) / d.rules.Offensive)
	dice := fixed.NewStream(s.Seed, uint64(d.number), (turn+1)/2)
	return sim.Team((dice.Uint64() + turn) % 2), turn > 0
}

// heraldTide tells both armies when the offensive passes to one.
func (d *director) heraldTide(s *sim.State) {
	was, flowed := d.tide(s, s.Tick-1)
	if attacker, flowing := d.tide(s, s.Tick); flowing && (attacker != was || !flowed) {
		call(s, attacker, offensive, 0)
		call(s, attacker.Enemy(), onslaught, int(s.War.Armies[attacker].Target))
	}
}
