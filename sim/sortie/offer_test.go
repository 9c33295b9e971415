package sortie

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/simtest"
)

func write(t testing.TB, folder, name string, data []byte) string {
	path := filepath.Join(folder, name)
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

// sent is a sortie's offer as it crosses the network.
func sent(t testing.TB, s Sortie) []byte {
	offer, err := s.Offer()
	require.NoError(t, err)
	text, err := json.Marshal(offer)
	require.NoError(t, err)
	return text
}

func received(t testing.TB, s Sortie) (o Offer) {
	require.NoError(t, json.Unmarshal(sent(t, s), &o))
	return o
}

func assertSameGame(t *testing.T, host Sortie, folders ...string) {
	guest, err := received(t, host).Accept(folders...)
	require.NoError(t, err)
	traced, err := FromWords(guest.Words(), guest.War)
	require.NoError(t, err)
	theirs, ours := gather(t, host, nil), gather(t, traced, nil)
	assert.Equal(t, theirs.State.Hash(), ours.State.Hash(), host.Title())
	assert.Equal(t, theirs.report(0), ours.report(0), host.Title())
}

var slope = bytes.Repeat([]byte{0, 10, 0, 20, 0, 30, 0, 40}, 4)

func onMap(t testing.TB, folder string) Sortie {
	s := inMode(Roam)
	s.Map.Heights = write(t, folder, "valley.r16", slope)
	return s
}

func onRecipe(t testing.TB, folder string) Sortie {
	s := inMode(Roam)
	s.World = write(t, folder, "mine.toml", []byte("\xef\xbb\xbfseed = 7\n"))
	return s
}

func afterAFront(t testing.TB) Sortie {
	p := gather(t, inMode(Conquest), simtest.Plain)
	p.order(sim.Command{Kind: sim.Leave}, 0)
	p.State.War.Armies[sim.Red].Reserves = 0
	p.wait(1)
	return inMode(Conquest).NextFront(p.Game)
}

func TestAGuestStartsTheHostsGameAndLearnsNoPath(t *testing.T) {
	private := t.TempDir()
	for _, s := range append(everyMode(t), onRecipe(t, private), afterAFront(t)) {
		assertSameGame(t, s)
	}
	for _, s := range []Sortie{onRecipe(t, private), onMap(t, private)} {
		assert.NotContains(t, string(sent(t, s)), filepath.Base(filepath.Dir(private)))
	}
	assert.Equal(t, "Conquest: front 2", gather(t, afterAFront(t), simtest.Plain).report(0).Title)
}

func TestAGuestNeedsTheSameMapUnderAnyName(t *testing.T) {
	host, maps := onMap(t, t.TempDir()), t.TempDir()
	_, err := received(t, host).Accept(maps, filepath.Join(maps, "missing"))
	require.EqualError(t, err, "you lack valley.r16; put it in "+maps)
	write(t, maps, "valley.r16", make([]byte, len(slope)))
	_, err = received(t, host).Accept(maps)
	require.ErrorContains(t, err, "your valley.r16 differs from the host's")
	write(t, maps, "download (1)", slope)
	assertSameGame(t, host, maps)
}

func TestAnOfferCannotReachOutsideTheFolders(t *testing.T) {
	outside := t.TempDir()
	maps := filepath.Join(outside, "maps")
	require.NoError(t, os.Mkdir(maps, 0o700))
	host, recipe := onMap(t, outside), onRecipe(t, outside).World
	for fault, spoil := range map[string]func(*Offer){
		"you lack":          func(*Offer) {},
		"plain file name":   func(o *Offer) { o.Heights.Name = "../valley.r16" },
		"by its path":       func(o *Offer) { o.Words["heightmap"] = "valley.r16" },
		"no world called":   func(o *Offer) { o.Words["world"] = "../" + filepath.Base(recipe) },
		"no mission called": func(o *Offer) { o.Words["mission"] = "mine.toml" },
		"too long":          func(o *Offer) { o.Words["hour"] = strings.Repeat("0", 1<<20) },
		"too large":         func(o *Offer) { o.Heights.Size = 1 << 40 },
		"from 0 to 128":     func(o *Offer) { o.Words["computers"] = "1000000" },
		"recipe":            func(o *Offer) { o.Recipe = "seed = " },
		"decided":           func(o *Offer) { o.War = "null" },
	} {
		offer := received(t, host)
		spoil(&offer)
		_, err := offer.Accept(maps)
		assert.ErrorContains(t, err, fault)
	}
}

func TestAWarInProgressIsNotHosted(t *testing.T) {
	s := inMode(Conquest)
	s.War = conquest.Save(gather(t, s, simtest.Plain).Game)
	_, err := s.Offer()
	assert.ErrorContains(t, err, "begin a new one")
}

func FuzzOffer(f *testing.F) {
	maps := f.TempDir()
	for _, s := range append(everyMode(f), onRecipe(f, maps), onMap(f, maps), afterAFront(f)) {
		f.Add(sent(f, s))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var offer Offer
		if json.Unmarshal(text, &offer) != nil {
			return
		}
		s, err := offer.Accept(maps)
		if err != nil {
			return
		}
		require.True(t, isBuiltin(s.World))
		for _, path := range []string{s.Map.Heights, s.Map.Colours} {
			require.True(t, path == "" || filepath.Dir(path) == maps, path)
		}
		if g, err := s.StartOn(simtest.Plain); err == nil {
			g.Step(nil)
		}
	})
}
