package shell_test

import (
	"bytes"
	"image"
	"image/png"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/game/shell"
	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/transport"
	"voxelstrike/sim"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/sortie"
	"voxelstrike/world/heightmap"
)

func TestTwoFriendsMeetThroughTheMenusAndFightUntilOneIsRemoved(t *testing.T) {
	c, unnamed := &company{t: t}, usual(t)
	ann, bob := c.seat(named(t, "Ann"), keyboard), c.seat(unnamed, mouse)
	ann.choose("Multiplayer", "Host a match")
	ann.write("Password", "was ist das")
	ann.choose("Open the lobby")
	c.until("the lobby", func() bool { return ann.Match().Phase == match.Lobby })
	c.see(ann, "Lobby")
	ann.choose("Copy the join code")
	c.useClipboard(ann)

	bob.choose("Multiplayer")
	bob.write("Your name", "Bob")
	bob.choose("Join by code", "Paste")
	c.useClipboard(bob)
	bob.choose("Join")
	c.see(bob, "Password")
	bob.enter("Password", "sesame")
	c.see(bob, "Password")
	assert.Contains(t, bob.reads(), "not the match's password")
	bob.enter("Password", "was ist das")
	c.see(bob, "Lobby")
	bob.enter("Chat", "hello")
	c.heard(ann, "Bob: hello")
	assert.Equal(t, "Bob: hello", ann.Notice(), "the code's card hides her chat")
	bob.choice("Machine", "bulwark")
	if bob.item("Team").Value != "Red" {
		c.flip(bob, "Team", "Red")
	}
	c.flip(bob, "Ready", "Yes")
	c.until("Bob's readiness", func() bool { return ann.item("Start").Value == "1 / 1 ready" })

	ann.choose("Start")
	c.begin(ann, bob)
	assert.Equal(t, "bulwark", bob.vehicle())
	assert.Equal(t, sim.Red, bob.unit().Team)
	bobAtAnns := func() *sim.Unit { return ann.Game().State.PlayerUnit(bob.Player()) }
	bob.Controls.Press(input.MouseLeft)
	c.until("his shot on her screen", func() bool { return bobAtAnns() != nil && bobAtAnns().Shots > 0 })

	bob.tap(input.KeyY)
	bob.Controls.Type("wasd")
	bob.Controls.Press(input.KeyW)
	c.until("his hands to come off", func() bool { return !bobAtAnns().Input.Holds(pilot.FirePrimary) })
	assert.Zero(t, bobAtAnns().Input.Forward)
	bob.tap(input.KeyEnter)
	c.heard(ann, "Bob: wasd")

	ann.tap(input.KeyEscape)
	ann.Controls.Focus(false)
	opened := ann.Game().State.Tick
	c.until("the game to go on", func() bool { return ann.Game().State.Tick > opened+second/2 })
	ann.Controls.Focus(true)
	ann.choose("Remove a player", "Bob", "Remove")
	c.see(bob, "Removed")
	c.until("his tank to go", func() bool { return ann.Game().State.Headcount() == 1 })
	bob.choose("Go back")
	assert.Equal(t, "Multiplayer", bob.title())
	require.NoError(t, bob.quit())
	assert.Equal(t, "Bob", sit(t, unnamed, keyboard).Settings().Name)
}

func TestALatecomerWatchesThenPlaysForEitherSideUntilTheMatchCloses(t *testing.T) {
	c := &company{t: t}
	ann := c.host(named(t, "Ann"))
	ann.choose("Start")
	c.begin(ann)

	options := named(t, "Cy")
	options.Network.Join = &shell.Invitation{Code: c.code, Spectating: true}
	cy := c.seat(options, pad)
	c.until("the round", cy.playing)
	require.Equal(t, netplay.Spectator, cy.Player())
	cy.tap(input.KeyRightBracket)
	ann.Controls.SetAim(2, 0)
	c.until("his gaze to follow her aim", func() bool { yawRad, _ := cy.Controls.Aim(); return yawRad > 1.99 && yawRad < 2.01 })
	cy.tap(input.PadStart)
	assert.Equal(t, "Ann", cy.item("Watch").Value)

	ann.tap(input.KeyF5)
	assert.Contains(t, ann.Notice(), "once the round is decided")
	live := cy.Game().State.Tick
	cy.choose("Instant replay")
	cy.tap(input.PadA)
	cy.tap(input.KeyComma)
	replayed := cy.Shown().Tick
	c.until("the match to go on", func() bool { return cy.Game().State.Tick > live+5 })
	assert.Equal(t, replayed, cy.Shown().Tick)
	assert.Less(t, replayed, live)
	cy.back()
	assert.Greater(t, cy.Shown().Tick, live)

	cy.choose("Spectate")
	c.begin(cy)
	first := cy.unit().Team
	cy.tap(input.PadStart)
	cy.choose("Team")
	c.until("the other side", func() bool { return cy.playing() && cy.unit() != nil && cy.unit().Team != first })

	ann.tap(input.KeyEscape)
	ann.choose("End the round", "End the round")
	c.see(cy, "Lobby")
	c.see(ann, "Lobby")
	ann.choose("Close the match", "Close the match")
	c.see(cy, "The match is over")
	assert.Equal(t, "Multiplayer", ann.title())
}

func TestARoundEndsInADebriefingAndTheLeaderStartsTheNext(t *testing.T) {
	c, options := &company{t: t}, named(t, "Ann")
	options.Sortie.Rules = deathmatch.Rules{Computers: 12, Kills: 1, Machines: deathmatch.Helicopters}
	ann := c.host(options)
	ann.choose("Start")
	c.until("a verdict", func() bool { return ann.find("Next round") >= 0 })
	c.see(ann, ann.title())
	assert.Contains(t, []string{"Victory", "Defeat"}, ann.title())
	assert.Regexp(t, `Blue \d+, Red \d+`, ann.reads())
	ann.choose("Instant replay")
	assert.Less(t, ann.Shown().Tick, ann.Game().State.Tick-second)
	ann.back()
	ann.choose("Play on new ground")
	c.until("the next", func() bool { return ann.playing() && ann.Game().State.Seed == 2 })
}

func TestAMatchIsNotTracedAndLeavesTheSavedWarAlone(t *testing.T) {
	var trace bytes.Buffer
	c, options := &company{t: t}, named(t, "Ann")
	options.Sortie.Mode, options.Recorder = sortie.Conquest, netplay.NewRecorder(&trace)
	ann := c.host(options)
	ann.choose("Start")
	c.begin(ann)
	require.NoError(t, ann.quit())
	assert.Zero(t, trace.Len())
	assert.NoFileExists(t, fileOf(options, "conquest.save"))
}

func TestAGuestWhoLacksTheHeightMapIsToldWhereToPutIt(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 40))))
	c, hosts, guests := &company{t: t}, named(t, "Ann"), named(t, "Bob")
	hosts.Sortie.Mode, hosts.Sortie.Map = sortie.Roam, heightmap.Files{Heights: fileOf(hosts, "plain.png"), Cell: new(100 * fixed.One)}
	require.NoError(t, os.WriteFile(hosts.Sortie.Map.Heights, file.Bytes(), 0o600))
	ann := c.host(hosts)
	ann.choose("Start")
	c.begin(ann)

	bob, maps := c.join(guests), fileOf(guests, "maps")
	c.until("the trouble", func() bool { return bob.find("Try again") >= 0 })
	c.see(bob, "Lobby")
	assert.Contains(t, bob.reads(), "you lack plain.png; put it in "+maps)
	require.NoError(t, os.Mkdir(maps, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(maps, "plain.png"), file.Bytes(), 0o600))
	bob.choose("Try again")
	c.begin(bob)
}

func TestMatchesAtHomeAreLookedForOnlyWhileTheirListIsOpen(t *testing.T) {
	c, options, network := &company{t: t}, named(t, "Bob"), &home{}
	options.Network.Browse = network.browse
	bob := c.seat(options, pad)
	bob.choose("Multiplayer")
	assert.Zero(t, network.looking)
	bob.choose("Matches at home")
	assert.Equal(t, 1, network.looking)
	bob.back()
	assert.Zero(t, network.looking)

	bob.choose("Matches at home")
	c.host(named(t, "Ann"))
	network.listings = []transport.Listing{
		{Advert: transport.Advert{Name: "Old match", Seats: 16}, Code: c.code},
		{Advert: transport.Advert{Name: "Ann's match", Seats: 16, Rules: netplay.Rules()}, Code: c.code},
	}
	bob.wait(second / 2)
	bob.choose("Old match")
	assert.Contains(t, bob.reads(), "another build")
	bob.choose("Go back")
	bob.wait(second / 2)
	bob.choose("Ann's match")
	c.see(bob, "Lobby")
	assert.Zero(t, network.looking)
}

// deaf holds a port on loopback, and never answers.
func deaf(t testing.TB) (socket net.PacketConn, port string) {
	socket, err := net.ListenPacket("udp4", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = socket.Close() })
	return socket, strconv.Itoa(socket.LocalAddr().(*net.UDPAddr).Port)
}

func TestThePortIsHeldOnlyWhileThePlayerHosts(t *testing.T) {
	socket, port := deaf(t)
	c, options := &company{t: t}, named(t, "Ann")
	options.Network.Listen = "127.0.0.1:" + port
	ann := c.seat(options, keyboard)
	ann.choose("Multiplayer", "Host a match", "Open the lobby")
	assert.Contains(t, ann.reads(), "the port is in use")
	require.NoError(t, socket.Close())
	ann.choose("Go back", "Open the lobby")
	c.until("the lobby", func() bool { return ann.Match().Phase == match.Lobby })
	c.see(ann, "Lobby")

	ann.choose("Invite from afar")
	assert.Contains(t, ann.reads(), "forward UDP port "+port)
	ann.write("Public address", "games.example.org")
	ann.choose("Copy the join code")
	c.useClipboard(ann)
	code, err := transport.Parse(c.clipboard.text)
	require.NoError(t, err)
	assert.Equal(t, "games.example.org:"+port, code.Address.String())

	ann.back()
	ann.choose("Close the match")
	socket, err = net.ListenPacket("udp4", options.Network.Listen)
	require.NoError(t, err)
	require.NoError(t, socket.Close())
}

func TestABadCodeIsExplainedAndConnectingCanBeCancelled(t *testing.T) {
	_, port := deaf(t)
	p := sit(t, usual(t), keyboard)
	p.choose("Multiplayer", "Join by code")
	p.enter("Code", "12345-12345-12345-12345-1234")
	assert.Contains(t, p.reads(), "mistyped")
	p.choose("Go back")
	p.item("Code").Field.Set("")
	p.enter("Code", "127.0.0.1:"+port)
	assert.Equal(t, "Connecting", p.title())
	p.back()
	assert.Equal(t, "Join by code", p.title())
	assert.Nil(t, p.Match())
}

func TestARefusalEndsAShellThatBeganByJoining(t *testing.T) {
	c := &company{t: t}
	c.host(named(t, "Ann"))
	c.code.Secret[0]++
	bob := c.join(named(t, "Bob"))
	c.until("the end", bob.Quitting)
	assert.ErrorIs(t, bob.quit(), match.ErrWrongSecret)
}

func TestDeathmatchIsPlayedAloneAndPauses(t *testing.T) {
	p := sit(t, usual(t), keyboard)
	p.choose("Multiplayer", "Deathmatch alone")
	p.turn("Fought in", "Ground")
	p.turn("Computers a side", "2")
	p.choose("Start")
	p.until("both sides' tanks", 20*second, func() bool { return p.playing() && len(p.Game().State.Units) == 6 })
	assert.Nil(t, p.Match())
	p.pause()
	paused := p.Game().State.Tick
	p.wait(5)
	assert.Equal(t, paused, p.Game().State.Tick)
}
