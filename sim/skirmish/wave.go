package skirmish

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// waveOf returns the present wave, and how many units each of its platoons gains. After the last wave, all but the
// first come round again, stronger each time.
func waveOf(rules *catalogue.Platoon, p *sim.Platoons) (wave *catalogue.Wave, extra int) {
	waves := rules.Musters[p.Muster].Waves
	if p.Wave == 0 {
		return &waves[0], 0
	}
	later, round := int(p.Wave)-1, len(waves)-1
	return &waves[1+later%round], later / round
}

func platoonSize(platoon []catalogue.VehicleID, extra int) int {
	return min(len(platoon)+extra, catalogue.MaxPlatoon)
}

// press runs a tick of a wave. The next platoon comes while the last of the one before still fights.
func (f fight) press() {
	const stragglers = 1
	wave, _ := waveOf(f.rules, f.Platoons)
	fighting := f.count()
	switch {
	case f.Waiting > 0:
		random := f.g.State.Random(sim.ForDirecting, 0)
		f.deploy(&random)
	case int(f.Sent) < len(wave.Platoons) && fighting <= stragglers:
		f.sendPlatoon()
	case fighting == 0:
		f.beatWave()
	case f.now%sim.TicksPerSecond == 0:
		f.roundUp(fighting == stragglers)
		f.command()
	}
}

// count returns how many enemies are in the field, and notes whether they have been harmed.
func (f fight) count() (fighting int) {
	var strength int32
	for i := range f.g.State.Units {
		if u := &f.g.State.Units[i]; hostile(u) {
			fighting, strength = fighting+1, strength+u.Health
		}
	}
	if strength != f.Strength {
		f.Strength, f.Harmed = strength, f.now
	}
	return fighting
}

// sendPlatoon makes reserves of the wave's next platoon.
func (f fight) sendPlatoon() {
	wave, extra := waveOf(f.rules, f.Platoons)
	platoon := wave.Platoons[f.Sent]
	f.Sent++
	boss := wave.Boss && int(f.Sent) == len(wave.Platoons)
	for i := range platoonSize(platoon, extra) {
		// The extra units are more of the last, unless that is the boss.
		vehicle := platoon[min(i, len(platoon)-1)]
		if boss && i > 0 && len(platoon) == 1 {
			vehicle = f.muster().Waves[0].Platoons[0][0]
		}
		f.reserve(sim.Reserve{Vehicle: vehicle, Boss: boss && i == 0})
	}
	switch {
	case f.Sent == 1:
		f.say(waveCall)
	case boss:
		f.say(bossHere)
	default:
		f.say(moreComing)
	}
}

func (f fight) reserve(r sim.Reserve) {
	f.Reserves[f.Waiting] = r
	f.Waiting++
}

// deploy puts the first reserve in the field, or else its best stand-in that the land suits.
func (f fight) deploy(random *fixed.Stream) {
	next := f.Reserves[0]
	f.Waiting = uint8(len(slices.Delete(f.Reserves[:f.Waiting], 0, 1)))
	id := f.field(next.Vehicle, random)
	for _, standIn := range f.rules.StandIns(next.Vehicle) {
		if id == sim.NoUnit {
			id = f.field(standIn, random)
		}
	}
	u := f.g.State.Unit(id)
	if u == nil {
		f.Routed++
		return
	}
	whole := int64(f.g.Catalogue.Vehicles[next.Vehicle].Health)
	u.Health = max(int32(int64(u.Health)*(whole-int64(next.Hurt))/whole), 1)
	f.g.Spot(u)
	if next.Boss {
		f.Boss = id
	}
}

// field adds an enemy where the lead player can get at it, if there is such a place.
func (f fight) field(vehicle catalogue.VehicleID, random *fixed.Stream) sim.UnitID {
	player := lead(&f.g.State)
	site, found := findSite(f.g, vehicle, player, f.muster(), random)
	if !found {
		return sim.NoUnit
	}
	yaw := random.Between(-fixed.Pi, fixed.Pi)
	if f.now >= f.Wary {
		yaw = player.Position.Sub(site).Yaw()
	}
	return f.g.AddUnit(sim.Placement{Vehicle: vehicle, Team: sim.Red, X: site.X, Z: site.Z, Yaw: yaw, Orders: sim.Patrol})
}

// roundUp sends again those that have been left behind and, once the fight has stalled, those out of sight. The
// last of a wave flees instead, unless it is the boss.
func (f fight) roundUp(last bool) {
	player, stalled := *lead(&f.g.State), f.now-f.Harmed > f.rules.Patience && f.now >= f.Wary
	f.g.RemoveUnits(func(u *sim.Unit) bool {
		if !hostile(u) || int(f.Waiting) == len(f.Reserves) {
			return false
		}
		distance := u.Position.Sub(player.Position).Flat().Length()
		if distance < f.muster().LeftBehind && (!stalled || distance < f.muster().Farthest*3/2 && f.g.Sees(&player, u)) {
			return false
		}
		if last && u.ID != f.Boss && f.Routed > 0 {
			f.Routed++
		} else {
			f.reserve(sim.Reserve{Vehicle: startable(f.g.Catalogue, u.Vehicle), Boss: u.ID == f.Boss, Hurt: int32(f.g.Vehicle(u).Health) - u.Health})
		}
		return true
	})
}

// command sets the enemy on the lead player, or has it patrol where it is while it is not to attack. The enemy is
// always marked.
func (f fight) command() {
	player := lead(&f.g.State)
	for i := range f.g.State.Units {
		u := &f.g.State.Units[i]
		if !hostile(u) {
			continue
		}
		f.g.Spot(u)
		if player != nil && f.now >= f.Wary {
			u.Give(sim.Order{Orders: sim.Attack, Subject: player.ID, Post: player.Position})
		} else if u.Driver.Orders != sim.Patrol {
			u.Give(sim.Order{Orders: sim.Patrol, Post: u.Position})
		}
	}
	f.keepWingmenNear()
}

func (f fight) beatWave() {
	f.Score.SecondsSaved += int32(max(f.rules.Scoring.Par-(f.now-f.Began), 0) / sim.TicksPerSecond)
	f.Wave++
	f.restartWave(f.rules.Pause)
	if int(f.Wave) == len(f.muster().Waves) {
		f.Score.LivesSaved = f.Lives
		f.end(sim.Won, victory)
	} else {
		f.say(waveBeaten)
	}
}

// restartWave has the present wave come from its start, after a pause.
func (f fight) restartWave(pause sim.Tick) {
	f.Sent, f.Routed, f.Waiting, f.Boss, f.Began, f.Wary = 0, 0, 0, sim.NoUnit, f.now+pause, f.now
}

// rest runs a tick between waves, which mends the players and their wingmen and replaces those that are lost.
func (f fight) rest() {
	for i := range f.g.State.Units {
		if u := &f.g.State.Units[i]; u.Team == sim.Blue && u.Alive() {
			f.g.Service(u)
			u.Robot.Mend()
		}
	}
	if slot := int(f.Began-f.now) - 1; f.Wave > 0 && slot < len(f.muster().Wingmen) && !f.hasWingman(slot) {
		f.joinWingman(slot)
	}
}
