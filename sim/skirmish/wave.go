package skirmish

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// waveOf returns the present wave, and how many of the very first unit each of its platoons gains. After the last
// wave, all but the first come round again, stronger each time.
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
	case int(f.Sent) < len(wave.Platoons) && fighting <= stragglers+company(&f.g.State, stragglers):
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
	boss := wave.Boss > 0 && int(f.Sent) == len(wave.Platoons)
	for i, vehicle := range platoon {
		next := sim.Reserve{Vehicle: vehicle, Boss: boss && i == 0}
		if next.Boss {
			next.Hurt = int32(((fixed.One - wave.Boss) * fixed.Num(f.g.Catalogue.Vehicles[vehicle].Health)).Floor())
		}
		f.reserve(next)
	}
	for range platoonSize(platoon, extra) - len(platoon) {
		f.reserve(sim.Reserve{Vehicle: f.muster().Waves[0].Platoons[0][0]})
	}
	escort := platoon
	if boss {
		escort = f.muster().Waves[0].Platoons[0]
	}
	for i := range company(&f.g.State, platoonSize(platoon, extra)) {
		f.reserve(sim.Reserve{Vehicle: escort[i%len(escort)]})
	}
	f.Called += int32(f.Waiting)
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
	f.Sent, f.Routed, f.Called, f.Waiting, f.Boss, f.Began, f.Wary = 0, 0, 0, 0, sim.NoUnit, f.now+pause, f.now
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
