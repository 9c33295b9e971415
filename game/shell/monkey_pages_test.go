package shell_test

import (
	"cmp"
	"net"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/shell"
	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/transport"
	"voxelstrike/sim"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

// A way leads to the page with a title: from the title or from a game of some mode, by items and by deeds.
type way struct {
	title string
	from  sortie.Mode
	by    string
}

var ways = []way{
	{"VoxelStrike", "", ""},
	{"Campaign", "", "Campaign"},
	{"Lessons", "", "Lessons"},
	{mission.OfKind(mission.Lesson)[0].Title, "", "Lessons > " + mission.OfKind(mission.Lesson)[0].Title},
	{"Conquest", "", "Conquest"},
	{"Instant action", "", "Custom action"},
	{"Hangar", "", "Hangar"},
	{"Multiplayer", "", "Multiplayer"},
	{deathmatch.Title, "", "Multiplayer > Deathmatch alone"},
	{"Host a match", "", "Multiplayer > Host a match"},
	{"Join by code", "", "Multiplayer > Join by code"},
	{"Cannot join", "", "Multiplayer > Join by code > Join"},
	{"Matches at home", "", "Multiplayer > Matches at home"},
	{"Password", "", "Multiplayer > Matches at home > Locked"},
	{"Connecting", "", "Multiplayer > Matches at home > Deaf"},

	{"Paused", sortie.Roam, "pause"},
	{"Change machine", sortie.Roam, "pause > Change machine"},
	{"Options", sortie.Roam, "pause > Options"},
	{"Picture", sortie.Roam, "pause > Options > Picture"},
	{"Display", sortie.Roam, "pause > Options > Display"},
	{"Hardware", sortie.Roam, "pause > Options > Hardware"},
	{"Sound", sortie.Roam, "pause > Options > Sound"},
	{"Controls", sortie.Roam, "pause > Options > Controls"},
	{"Game", sortie.Roam, "pause > Options > Game"},
	{"Keys and buttons", sortie.Roam, "pause > Controls"},
	{"", sortie.Instant, "replay"},
	{"", sortie.Conquest, "photo"},
	{"Victory", sortie.Instant, "win"},
	{"Defeat", sortie.Instant, "lose"},
	{"Victory", sortie.Mission, "win"},
	{"Defeat", sortie.Mission, "lose"},
	{"Victory", sortie.Conquest, "win"},
	{"Step into a friend", sortie.Conquest, "pause > Step into a friend"},
	{"Begin a new war?", sortie.Conquest, "pause > Restart"},
	{"Destroyed", sortie.Conquest, "die"},
	{"Another war is saved", sortie.Conquest, "start again"},

	{"Lobby", sortie.Deathmatch, "host"},
	{"Invite from afar", sortie.Deathmatch, "host > Invite from afar"},
	{"Change the game", sortie.Deathmatch, "host > Change the game"},
	{"Remove a player", sortie.Deathmatch, "host > Remove a player"},
	{"Loading", sortie.Deathmatch, "host > load"},
	{deathmatch.Title, sortie.Deathmatch, "host > Start > play > pause"},
	{deathmatch.Title, sortie.Deathmatch, "host > Start > play > watch > pause"},
	{"", sortie.Deathmatch, "host > Start > play > replay"},
	{"Lobby", sortie.Deathmatch, "host > join"},
	{"The match is over", sortie.Deathmatch, "host > join > be left"},
}

// deadEnds lists matches on a socket of the test's own, which never answers.
func deadEnds(t *testing.T) func() shell.Browser {
	socket, _ := deaf(t)
	code := transport.Code{Address: transport.Address{Host: "127.0.0.1", Port: uint16(socket.LocalAddr().(*net.UDPAddr).Port)}}
	return (&home{listings: []transport.Listing{
		{Advert: transport.Advert{Name: "Deaf", Seats: 2, Rules: netplay.Rules()}, Code: code},
		{Advert: transport.Advert{Name: "Locked", Password: true, Rules: netplay.Rules()}, Code: code},
	}}).browse
}

func decide(state *sim.State, mode sortie.Mode, verdict sim.Verdict) {
	switch mode {
	case sortie.Mission:
		state.Mission.Verdict = verdict
	case sortie.Conquest:
		state.War.Ending, state.War.Victor = 1, sim.Blue
	default:
		state.Platoons.Verdict = verdict
	}
}

func (w way) follow(t *testing.T) *monkey {
	c, options := &company{t: t}, monkeysOptions(usual(t))
	if options.Network.Browse = deadEnds(t); w.from != "" {
		options.Sortie.Mode, options.Straight = w.from, true
	}
	if w.from == sortie.Mission {
		options.Sortie = sortie.Of(mission.OfKind(mission.Lesson)[0], sim.Normal)
	} else if w.title == "Hardware" {
		options = new(laptop).fit(options) // with no GPU
	}
	var p *player
	if strings.HasPrefix(w.by, "host") {
		p = c.host(options)
	} else {
		p = c.seat(options, keyboard)
	}
	for step := range strings.SplitSeq(w.by, " > ") {
		switch step {
		case "", "host":
		case "pause":
			p.tap(input.KeyEscape)
		case "replay", "photo":
			p.wait(2 * second)
			p.tap(map[string]input.Key{"replay": input.KeyF5, "photo": input.KeyF6}[step])
		case "win", "lose":
			decide(&p.Game().State, w.from, map[string]sim.Verdict{"win": sim.Won, "lose": sim.Lost}[step])
			p.await(w.title)
		case "die":
			p.die()
			p.await(w.title)
		case "start again":
			require.NoError(t, p.quit())
			p = c.seat(options, keyboard)
		case "load":
			c.join(monkeysOptions(named(t, "Bob")))
			p.tap(input.KeyEnter)
			c.until("the loading", func() bool { return p.Match().Phase != match.Lobby })
		case "join", "watch":
			options = monkeysOptions(named(t, "Bob"))
			options.Network.Join = &shell.Invitation{Code: c.code, Spectating: step == "watch"}
			p = c.seat(options, keyboard)
			c.until("the way in", func() bool { return p.playing() || p.Match().Phase == match.Lobby })
			p.wait(second / 2)
		case "be left":
			require.NoError(t, c.players[0].quit())
			c.see(p, w.title)
		case "play":
			c.begin(p)
		default:
			p.choose(step)
		}
	}
	require.Equal(t, w.title, p.title())
	return loose(p, options)
}

// begin presses an item of the page, and is slow to get what that asks for.
func (m *monkey) begin(item int) {
	for tries := 0; tries < 100 && m.Menu.IsOpen() && m.Menu.Focus() != item; tries++ {
		m.Controls.Tap(input.KeyDown)
		m.Stall(1, func() {})
	}
	m.Controls.Tap(input.KeyEnter)
	m.Stall(m.dice.IntN(second/2), m.fumble)
}

func TestAMonkeyOnAnyPageBreaksNothing(t *testing.T) {
	const stride, mostItems = 5, 12
	count := 0
	for _, w := range ways {
		sample(t, &count, stride, cmp.Or(w.by, w.title), func(t *testing.T) {
			for item, items := 0, 1; item < items; item++ {
				t.Run(strconv.Itoa(item), func(t *testing.T) {
					m := w.follow(t)
					items = min(cmp.Or(len(m.Menu.Page().Items), mostItems), lengthOf(1, mostItems))
					m.begin(item)
					m.flail(lengthOf(20, 50))
					m.goHome()
					m.leave()
				})
			}
		})
	}
}

// The match keeps real time, so a seed does not fix all that happens.
func TestTwoMonkeysInAMatchBreakNothing(t *testing.T) {
	c, hosts, guests := &company{t: t}, monkeysOptions(named(t, "Ann")), monkeysOptions(named(t, "Bob"))
	hosts.Sortie.Rules = deathmatch.Rules{Computers: lengthOf(0, 12), Kills: 1, Machines: deathmatch.Helicopters}
	ann := loose(c.host(hosts), hosts)
	guests.Network.Browse = (&home{listings: []transport.Listing{{Advert: transport.Advert{Name: "Ann's", Seats: 2, Rules: netplay.Rules()}, Code: c.code}}}).browse
	bob := loose(c.join(guests), guests)
	c.see(bob.player, "Lobby")
	ann.choose("Start")
	c.begin(ann.player, bob.player)
	flail := func(frames int) {
		c.until("the monkeys to tire", func() bool { ann.frame(); bob.frame(); frames--; return frames == 0 })
	}
	if *monkeySeed != 0 {
		ann.keen, bob.keen = true, true
		c.until("the scores", func() bool { bob.frame(); return ann.find("Next round") >= 0 })
		ann.keen, bob.keen = false, false
	}
	flail(lengthOf(30, 600))
	for _, m := range []*monkey{bob, ann} {
		m.flail(0)
		m.goHome()
		m.leave()
	}
}
