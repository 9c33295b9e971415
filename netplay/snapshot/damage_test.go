package snapshot

import (
	"bytes"
	"encoding/binary"
	"math"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func TestAStateThatNoGameMakesIsRefusedByName(t *testing.T) {
	m := newBrawl(4, 1)
	m.State.Bullets = []sim.Bullet{{ID: 1, Weapon: simtest.Weapon("cannon")}, {ID: 2, Weapon: simtest.Weapon("cannon")}}
	var s sim.State
	for want, spoil := range map[string]func(){
		"Units[1].Vehicle is 200":                 func() { s.Units[1].Vehicle = 200 },
		"Units[1].Team is 2":                      func() { s.Units[1].Team = 2 },
		"Units[1].Holder is 2":                    func() { s.Units[1].Holder = 2 },
		"Units[1].ID is out of order":             func() { s.Units[1].ID = s.Units[0].ID },
		"Units[1].Position.X is":                  func() { s.Units[1].Position.X = -fixed.Max - 1 },
		"Units[1].Velocity is over 20 km/s":       func() { s.Units[1].Velocity.Z = 30_000 * fixed.One },
		"Units[1].Mounts.Muzzle is 99":            func() { s.Units[1].Mounts[0].Muzzle = 99 },
		"Units[1].Wounds[5].Mark is 3":            func() { s.Units[1].Wounds[5].Mark = 3 },
		"Units[1].Driver.Path.Taken is 1":         func() { s.Units[1].Driver.Path.Taken = 1 },
		"Players[0].Unit is not held by them":     func() { s.Players[0].Unit = s.Units[0].ID },
		"Bullets[1].Weapon is 255":                func() { s.Bullets[1].Weapon = 255 },
		"Bullets[1].ID is out of order":           func() { s.Bullets[0].ID = 3 },
		"Ordnance[0].Weapon fires no ordnance":    func() { s.Ordnance = []sim.Ordnance{{Weapon: s.Bullets[0].Weapon}} },
		"Globals[0].War.Victor is 7":              func() { s.War.Victor = 7 },
		"Tick is -1":                              func() { s.Tick = -1 },
		"its edits are not those of its state":    func() { s.Land.Hash++ },
		"it has 17 Players, and the limit is 16":  func() { s.Players = make([]sim.Player, 17) },
		"no game makes an edit such as {Edit:{Cr": func() { m.Land.Dig(world.Crater{Radius: -1}); s.Land = m.Land.Mark() },
	} {
		s.CopyFrom(&m.State)
		spoil()
		_, err := Read(Append(nil, &s, m.Land), m.Catalogue)
		assert.ErrorContains(t, err, want)
	}
}

func TestBytesThatAreNoSnapshotAreRefused(t *testing.T) {
	m := newBrawl(2, 0)
	whole, packed := Append(nil, &m.State, m.Land), pack(&m.State, nil)
	flipped := bytes.Clone(whole)
	flipped[len(flipped)/2] ^= 1
	claiming := func(size uint32) []byte {
		return binary.LittleEndian.AppendUint32([]byte{0x28, 0xb5, 0x2f, 0xfd, 0xa0}, size)
	}
	for _, c := range []struct {
		want  string
		bytes []byte
	}{
		{"cannot be unpacked", nil},
		{"claims 4294967295 bytes", claiming(math.MaxUint32)},
		{"and the limit is", claiming(uint32(mostPackedBytes) + 1)},
		{"not of version 1", compress(nil, []byte{2})},
		{"cannot be unpacked", whole[:len(whole)-1]},
		{"cannot be unpacked", flipped},
		{"cannot be unpacked", bytes.Repeat(compress(nil, make([]byte, 1<<20)), 1<<12)},
		{"cut short in its Units", compress(nil, packed[:len(packed)-100])},
		{"1 bytes follow its end", compress(nil, append(packed, 0))},
	} {
		_, err := Read(c.bytes, m.Catalogue)
		assert.ErrorContains(t, err, c.want)
	}
}

func FuzzRead(f *testing.F) {
	m := newBrawl(4, 1)
	m.play(sim.TicksPerSecond)
	f.Add(Append(nil, &m.State, m.Land))
	f.Add(compress(nil, []byte{version, 1, 0, 0, 0}))
	f.Fuzz(func(_ *testing.T, from []byte) { _, _ = Read(from, catalogue.Builtin()) })
}

// FuzzPlayOn changes two bytes of a real game's snapshot, under its compression, and may cut it short. Whatever is
// then let through must play on, or at worst overflow.
func FuzzPlayOn(f *testing.F) {
	var games []*sim.Game
	var snapshots [][]byte
	for i, s := range everyMode() {
		m := host(f, s)
		m.play(2 * sim.TicksPerSecond)
		games, snapshots = append(games, m.Game), append(snapshots, pack(&m.State, m.Land.Log(m.State.Land)))
		f.Add(uint8(i), uint32(60), byte(255), uint32(20_000), byte(3), uint16(0))
	}
	f.Fuzz(func(t *testing.T, mode uint8, at uint32, to byte, andAt uint32, andTo byte, cut uint16) {
		g, packed := games[int(mode)%len(games)], bytes.Clone(snapshots[int(mode)%len(games)])
		packed[int(at)%len(packed)], packed[int(andAt)%len(packed)] = to, andTo
		require.NoError(t, playOn(g, packed[:max(len(packed)-int(cut), 0)], sim.TicksPerSecond/2))
	})
}

// playOn returns the runtime's panic, if a snapshot that passes brings one about.
func playOn(g *sim.Game, packed []byte, ticks int) (fault error) {
	s, err := unpack(packed)
	if err != nil || s.check(g.Catalogue) != nil || g.CheckRules(&s.State) != nil {
		return nil
	}
	defer func() {
		if caught, is := recover().(runtime.Error); is {
			fault = caught
		}
	}()
	s.Restore(g)
	var report sim.Report
	for range ticks {
		report.Clear()
		g.Director.Report(&g.State, 0, &report)
		g.Step(nil)
	}
	return nil
}
