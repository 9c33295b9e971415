package skirmish

import (
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
)

// Instant returns a game of waves that suit the player's machine, with the first in the field. It fails if the
// vehicle is unknown, or the world has no place for it.
func Instant(source world.Source, setup sim.Setup) (*sim.Game, error) {
	g := tactics.NewGame(source, setup)
	if err := g.Begin(setup); err != nil {
		return nil, err
	}
	g.Director = instant{g.Catalogue}
	rules, player := &g.Catalogue.Platoon, g.State.PlayerUnit(0)
	g.State.Platoons = sim.Platoons{Muster: musterFor(g.Catalogue, player.Vehicle), Lives: int32(rules.Lives), Crowd: 1, Wary: rules.Opening + 1}
	g.State.Platoons.Machines[0] = player.Vehicle
	f := fightOf(g)
	f.sendPlatoon()
	for random := g.State.Random(sim.ForDirecting, 1); f.Waiting > 0; {
		f.deploy(&random)
	}
	return g, nil
}

// instant is the director of instant action.
type instant struct{ catalogue *catalogue.Catalogue }

// fight is a game of instant action, for the length of a call.
type fight struct {
	*sim.Platoons
	g     *sim.Game
	rules *catalogue.Platoon
	now   sim.Tick
}

func fightOf(g *sim.Game) fight {
	return fight{Platoons: &g.State.Platoons, g: g, rules: &g.Catalogue.Platoon, now: g.State.Tick}
}

func musterFor(c *catalogue.Catalogue, vehicle catalogue.VehicleID) uint8 {
	return uint8(c.MusterFor(vehicle))
}

func (f fight) muster() *catalogue.Muster { return &f.rules.Musters[f.Muster] }

// lead returns the first living player's unit, or nil.
func lead(s *sim.State) *sim.Unit {
	for id := range sim.PlayerID(len(s.Players)) {
		if u := s.PlayerUnit(id); u != nil {
			return u
		}
	}
	return nil
}

func hostile(u *sim.Unit) bool { return u.Team == sim.Red && u.Alive() }

func (instant) Direct(g *sim.Game, events []sim.Event) {
	f := fightOf(g)
	if f.Verdict != sim.Undecided {
		return
	}
	for i := range events {
		if events[i].Kind == sim.Destroyed {
			f.mourn(&events[i])
		}
	}
	switch {
	case f.Verdict != sim.Undecided:
	case g.State.Headcount() == 0:
		f.Began, f.Thinned, f.Wary = f.Began+1, f.Thinned+1, max(f.Wary, f.now+f.rules.Grace)
		f.command()
	case f.now >= deadline(f.rules, f.Platoons):
		f.end(sim.Lost, tooSlow)
	case lead(&g.State) == nil:
		f.Wary = max(f.Wary, f.now+f.rules.Grace)
		f.command()
	case f.now < f.Began:
		f.rest()
	default:
		f.press()
	}
}

// deadline returns when the game is lost, unless the enemy loses a unit first.
func deadline(rules *catalogue.Platoon, p *sim.Platoons) sim.Tick {
	return max(p.Began, p.Thinned) + rules.Limit
}

// mourn deals with the loss of a unit of either side.
func (f fight) mourn(death *sim.Event) {
	victim := f.g.State.Unit(death.Victim)
	switch {
	case victim.Team == sim.Red:
		f.Routed, f.Thinned, f.Wary = f.Routed+1, f.now, min(f.Wary, f.now+f.rules.Grace)
		if killer := f.g.State.Unit(death.Shooter); killer != nil && killer.Holder != 0 {
			f.reward(killer, victim)
		}
	case victim.Holder == 0:
		if f.isWingman(victim.ID) {
			f.say(wingmanDown)
		}
	case f.Lives > 1:
		f.Lives, f.Score.Streak = f.Lives-1, 0
		if f.Lives == 1 && f.g.State.LivingPlayers() == 0 {
			f.say(lastLife)
		}
	default:
		f.Lives = 0
		f.end(sim.Lost, wipedOut)
	}
}

func (f fight) end(verdict sim.Verdict, why line) {
	f.Verdict = verdict
	f.say(why)
}

func (instant) Obey(g *sim.Game, player sim.PlayerID, control sim.Control) {
	switch f, command := fightOf(g), control.Command; {
	case command.Kind == sim.PlayOn && f.Verdict == sim.Won:
		f.Verdict, f.Endless, f.Began = sim.Undecided, true, f.now+f.rules.Pause
		f.say(encore)
	case command.Kind == sim.Join:
		f.welcome(player, command.Vehicle)
	case command.Kind == sim.Respawn && mayReturn(&g.State, player) && g.Catalogue.Allows(command.Vehicle):
		f.respawn(player, command.Vehicle)
	}
}
