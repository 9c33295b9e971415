package sortie

import (
	"flag"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

var everything = flag.Bool("everything", false, "have parties play every mission and a whole conquest, which takes minutes")

const second, minute = sim.TicksPerSecond, 60 * sim.TicksPerSecond

// party is a game, and pilots for whoever is in it.
type party struct {
	*sim.Game
	pilots [sim.MaxPlayers]ace.Pilot
}

func inMode(mode Mode) Sortie {
	s := Usual()
	s.Mode = mode
	return s
}

func inMission(t require.TestingT, key string) Sortie {
	m, err := mission.Find(key)
	require.NoError(t, err)
	return Of(m, sim.Normal)
}

// everyMode ends with the first mission of the campaign.
func everyMode(t require.TestingT) []Sortie {
	return []Sortie{inMode(Instant), inMode(Roam), inMode(Conquest), inMode(Deathmatch), inMission(t, mission.OfKind(mission.Campaign)[0].Key)}
}

// gather starts a sortie on some land or, if that is nil or the sortie a mission, on its own.
func gather(t require.TestingT, s Sortie, land world.Source) *party {
	var err error
	if land == nil || s.Mode == Mission {
		land, err = s.Land()
		require.NoError(t, err)
	}
	g, err := s.StartOn(land)
	require.NoError(t, err)
	return &party{Game: g}
}

// order plays a tick in which some players give a command.
func (p *party) order(c sim.Command, players ...sim.PlayerID) {
	var controls [sim.MaxPlayers]sim.Control
	for _, id := range players {
		controls[id].Command = c
	}
	p.Step(controls[:])
}

func (p *party) wait(ticks sim.Tick) {
	for range ticks {
		p.Step(nil)
	}
}

// kill has a player's machine blow up.
func (p *party) kill(id sim.PlayerID) {
	u := p.State.PlayerUnit(id)
	u.Immune, u.Doomed = 0, p.State.Tick
	p.wait(1)
}

func (p *party) report(id sim.PlayerID) (r sim.Report) {
	p.Director.Report(&p.State, id, &r)
	return r
}

// fill has player 0 leave, and so many join in one tick from the last slot down, in turn in each machine and team.
func (p *party) fill(s Sortie, players int) {
	p.order(sim.Command{Kind: sim.Leave}, 0)
	var controls [sim.MaxPlayers]sim.Control
	for i, vehicles := 0, s.Vehicles(); i < players; i++ {
		controls[sim.MaxPlayers-1-i].Command = sim.JoinAs(sim.Team(i%2), vehicles[i/2%len(vehicles)])
	}
	p.Step(controls[:])
}

// play has the pilots play until there is a verdict, or for some time.
func (p *party) play(longest sim.Tick) {
	var controls [sim.MaxPlayers]sim.Control
	for p.State.Tick < longest && (p.State.Tick%second != 0 || p.report(0).Verdict == sim.Undecided) {
		for id := range sim.PlayerID(sim.MaxPlayers) {
			if p.pilots[id].Player = id; p.State.Player(id).Present {
				controls[id] = p.pilots[id].Control(p.Game)
			}
		}
		p.Step(controls[:])
	}
}

func (p *party) assertApart(t assert.TestingT) {
	for id := range sim.PlayerID(sim.MaxPlayers) {
		for i, u := 0, p.State.PlayerUnit(id); u != nil && i < len(p.State.Units); i++ {
			if other := &p.State.Units[i]; other != u && p.Vehicle(other).Deck == nil {
				assert.Greater(t, u.Position.Sub(other.Position).Length(), (p.Vehicle(u).Radius+p.Vehicle(other).Radius)*3/4, "player %d and unit %x", id, other.ID)
			}
		}
	}
}

func TestPartiesPlayWholeGames(t *testing.T) {
	duel := inMode(Deathmatch)
	duel.Rules = deathmatch.Rules{Kills: 10}
	games := []Sortie{inMode(Instant), duel, everyMode(t)[4]}
	if *everything {
		games = append(games[:2], inMode(Conquest))
		for _, m := range mission.OfKind(mission.Campaign) {
			games = append(games, Of(m, sim.Normal))
		}
	}
	for _, s := range games {
		sizes := []int{2, 4, sim.MaxPlayers}
		if s.Mode == Instant && !*everything {
			sizes = sizes[:2] // the largest costs more than all the rest
		}
		for _, players := range sizes {
			t.Run(fmt.Sprint(s.Title(), " for ", players), func(t *testing.T) {
				p := gather(t, s, nil)
				p.fill(s, players)
				require.Equal(t, players, p.State.LivingPlayers())
				p.assertApart(t)
				p.play(60 * minute)
				var kills, deaths uint32
				for _, player := range p.State.Players {
					kills, deaths = kills+player.Kills, deaths+player.Deaths
				}
				first, next := p.report(sim.MaxPlayers-1), p.report(sim.MaxPlayers-2)
				t.Logf("%d s, %d kills, %d deaths: %s", p.State.Tick/second, kills, deaths, first.Reason)
				require.NotEqual(t, sim.Undecided, first.Verdict)
				if s.Sided() {
					assert.ElementsMatch(t, []sim.Verdict{sim.Won, sim.Lost}, []sim.Verdict{first.Verdict, next.Verdict})
				} else if assert.Equal(t, first.Verdict, next.Verdict); !*everything {
					assert.Equal(t, sim.Won, first.Verdict)
				}
			})
		}
	}
}

func TestSixteenRoamApartEachWithTheirOwnLandmarks(t *testing.T) {
	p := gather(t, inMode(Roam), nil)
	p.fill(inMode(Roam), sim.MaxPlayers)
	require.Equal(t, sim.MaxPlayers, p.State.LivingPlayers())
	p.assertApart(t)
	traveller := p.State.PlayerUnit(9)
	traveller.Position = traveller.Position.Add(fixed.Vec3{X: fixed.Int(30_000), Y: fixed.Int(3000)})
	p.wait(2 * second)
	assert.NotEqual(t, p.report(8).Beacons, p.report(9).Beacons)
	assert.Condition(t, func() bool {
		for _, garrison := range p.State.Roaming.Garrisons {
			if garrison.First != sim.NoUnit && p.State.NearestPlayer(garrison.At).Holder == 9+1 {
				return true
			}
		}
		return false
	}, "the land is peopled round one who has gone off alone")
}

func TestLivesAreSharedAndNeitherLostNorEarnedByComingAndGoing(t *testing.T) {
	for _, s := range []Sortie{inMode(Instant), everyMode(t)[4]} {
		p := gather(t, s, simtest.Plain)
		each, join := p.report(0).Lives, sim.JoinAs(sim.Red, s.Vehicles()[0])
		for range 3 {
			p.order(join, 5)
			assert.Equal(t, sim.Blue, p.State.PlayerUnit(5).Team)
			assert.Less(t, fixed.Apart(p.State.PlayerUnit(5).Position, p.State.PlayerUnit(0).Position), fixed.Int(200))
			p.order(sim.Command{Kind: sim.Leave}, 5)
			assert.Equal(t, 2*each, p.report(0).Lives)
		}
		p.order(join, 5)
		for range 2*each - 1 {
			p.kill(5)
			p.order(sim.Command{Kind: sim.Respawn, Vehicle: join.Vehicle}, 5)
		}
		assert.Nil(t, p.State.PlayerUnit(5), "the last machine is taken")
		assert.Equal(t, sim.NoSpare, p.report(5).Prompt)
		assert.Empty(t, p.report(5).Vehicles)
		assert.Equal(t, sim.Undecided, p.report(5).Verdict)
		p.kill(0)
		assert.Equal(t, sim.Lost, p.report(5).Verdict)
	}
}

func TestAPlayerWhoFliesTooHighInCompanyLosesOnlyTheirMachine(t *testing.T) {
	s := inMission(t, "lights-out")
	p := gather(t, s, nil)
	p.order(sim.JoinAs(sim.Blue, s.Vehicles()[0]), 1)
	for p.State.Tick < 30*second && p.State.Players[1].Deaths == 0 {
		p.Step([]sim.Control{1: {Input: pilot.Input{Up: pilot.FullAxis}}})
		assert.NotContains(t, p.report(0).Prompt, "Too high")
	}
	assert.EqualValues(t, 1, p.State.Players[1].Deaths)
	assert.Equal(t, sim.Undecided, p.report(0).Verdict)
}

func TestALargerPartyMeetsAStrongerEnemy(t *testing.T) {
	met := func(s Sortie, players int) *party {
		p := gather(t, s, simtest.Plain)
		for id := range sim.PlayerID(players) {
			p.order(sim.JoinAs(sim.Blue, s.Vehicles()[0]), id)
		}
		return p
	}
	wave := func(players int) int32 { return met(inMode(Instant), players).report(0).Objectives[1].Of }
	assert.Greater(t, wave(4), wave(1))
	assert.Greater(t, wave(16), 2*wave(4))
	assert.Equal(t, 2*fixed.One, met(everyMode(t)[4], 4).State.Toughness)
	army := func(players int) (units int) {
		p := met(inMode(Conquest), players)
		p.wait(50 * second)
		for _, u := range p.State.Units {
			if u.Team == sim.Red {
				units++
			}
		}
		return units
	}
	assert.Greater(t, army(16), army(1))
}

func TestAGameWaitsForItsFirstPlayer(t *testing.T) {
	for _, s := range everyMode(t) {
		if s.Mode == Conquest {
			continue // its armies fight on
		}
		s.Rules = deathmatch.Rules{Computers: 1, Kills: 1, Minutes: 1}
		p := gather(t, s, simtest.Plain)
		p.order(sim.Command{Kind: sim.Leave}, 0)
		p.wait(6 * minute)
		p.order(sim.JoinAs(sim.Blue, 255), 7)
		assert.NotNil(t, p.State.PlayerUnit(7), s.Title())
		p.wait(5 * second)
		assert.Equal(t, sim.Undecided, p.report(7).Verdict, s.Title())
	}
}
