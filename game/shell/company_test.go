package shell_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/transport"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/sortie"
)

// clipboard is one that players share.
type clipboard struct{ text string }

func (c *clipboard) GetClipboardString() string     { return c.text }
func (c *clipboard) SetClipboardString(text string) { c.text = text }

// company is players whose matches are on loopback, and keep real time.
type company struct {
	t         testing.TB
	players   []*player
	clipboard clipboard
	code      transport.Code // of the match that host began
}

// named is the options of a player who hosts a quiet deathmatch.
func named(t *testing.T, name string) shell.Options {
	options := usual(t)
	options.Sortie.Mode, options.Sortie.Rules = sortie.Deathmatch, deathmatch.Rules{}
	options.Override = func(s *settings.Settings) { s.Name = name }
	return options
}

func (c *company) seat(options shell.Options, d device) *player {
	c.players = append(c.players, sit(c.t, options, d))
	return c.players[len(c.players)-1]
}

// host and join begin as the command line does.
func (c *company) host(options shell.Options) *player {
	options.Network.Hosted = func(code transport.Code) { c.code = code }
	p := c.seat(options, keyboard)
	c.until("the host's seat", func() bool { return p.Match().Phase == match.Lobby })
	c.see(p, "Lobby")
	return p
}

func (c *company) join(options shell.Options) *player {
	options.Network.Join = &shell.Invitation{Code: c.code}
	return c.seat(options, keyboard)
}

// until steps everybody, at no more than the pace of a match.
func (c *company) until(what string, done func() bool) {
	c.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !done(); time.Sleep(game.TickTime) {
		var pages []string
		for _, p := range c.players {
			if !p.closed {
				p.wait(1)
				pages = append(pages, p.title()+" "+p.Menu.Page().Lead)
			}
		}
		require.True(c.t, time.Now().Before(deadline), "waiting for %s, at %q", what, pages)
	}
}

// see waits for a page, and until it may be worked.
func (c *company) see(p *player, title string) {
	c.t.Helper()
	c.until(title, func() bool { return p.title() == title })
	p.wait(second / 2)
	require.Equal(c.t, title, p.title())
}

// begin waits until each has a machine.
func (c *company) begin(players ...*player) {
	c.t.Helper()
	c.until("play", func() bool {
		return !slices.ContainsFunc(players, func(p *player) bool { return !p.playing() || p.unit() == nil })
	})
	for _, p := range players {
		p.wait(second / 2)
	}
}

// heard waits for a line of chat.
func (c *company) heard(p *player, line string) {
	c.t.Helper()
	c.until(line, func() bool { return p.hasHeard(line) })
}

// flip turns an item once, and waits for the host to agree.
func (c *company) flip(p *player, label, to string) {
	c.t.Helper()
	p.choose(label)
	c.until(label, func() bool { return p.item(label).Value == to })
}

func (c *company) useClipboard(p *player) {
	p.Controls.Serve(&c.clipboard)
	p.wait(1)
}

func (p *player) hasHeard(line string) bool {
	return slices.ContainsFunc(p.Match().Lines, func(l match.Line) bool { return l.String() == line })
}

// write types in a field.
func (p *player) write(label, text string) {
	p.t.Helper()
	p.reach(label)
	p.Controls.Type(text)
	p.wait(1)
}

// enter types in a field, and presses Enter there.
func (p *player) enter(label, text string) {
	p.t.Helper()
	p.write(label, text)
	p.tap(input.KeyEnter)
}

// home is a network with some matches on it, which counts those who are looking.
type home struct {
	listings []transport.Listing
	looking  int
}

func (h *home) browse() shell.Browser         { h.looking++; return h }
func (h *home) Listings() []transport.Listing { return h.listings }
func (h *home) Close()                        { h.looking-- }
