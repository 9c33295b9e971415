package save

import (
	"bytes"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/store"
	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

var (
	house  = worldtest.Build(structure.House, worldtest.At(0, 0, 120), 10, 6, 10)
	hamlet = worldtest.Plot{Built: []structure.Structure{house}}
)

// sample is a file that the first release wrote. It is never to be made again.
func sample(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/version1.save")
	require.NoError(t, err)
	return data
}

func folderWith(t *testing.T, data []byte) store.Folder {
	t.Helper()
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, format.Name), data, 0o600))
	return store.Folder(folder)
}

// sealed puts a true checksum on some contents.
func sealed(contents []byte) []byte {
	return order.AppendUint32(slices.Clone(contents), crc32.ChecksumIEEE(contents))
}

func contentsOf(file []byte) []byte {
	_, body, _ := bytes.Cut(file, []byte("\n"))
	return body[:len(body)-crc32.Size]
}

func TestAFileOfVersion1OpensWhole(t *testing.T) {
	c, err := Read(folderWith(t, sample(t)))
	require.NoError(t, err)
	assert.Equal(t, Choices{"world": "hamlet", "hour": "16.5"}, c.Choices)
	g, err := c.Resume(hamlet)
	require.NoError(t, err)

	s, r := simtest.Stage{Game: g}, sim.Report{}
	g.Director.Report(&g.State, 0, &r)
	assert.Equal(t, sim.Hard, g.State.Difficulty)
	assert.Equal(t, "Conquest: front 3", r.Title)
	assert.Equal(t, "Sample Keep", r.Beacons[6].Label)
	assert.Equal(t, []sim.Team{sim.Blue, sim.Blue, sim.Red}, []sim.Team{r.Beacons[5].Team, r.Beacons[6].Team, r.Beacons[7].Team})
	assert.EqualValues(t, 90*sim.TicksPerSecond, g.State.War.Holdings[6].Securing)
	assert.Equal(t, fixed.One/4, r.Beacons[7].Share)
	assert.Equal(t, []int32{2, 5, 41, 3}, []int32{r.Tally[0].Count, r.Tally[1].Count, r.Tally[2].Count, r.Tally[3].Count})
	assert.EqualValues(t, 75, r.Objectives[len(r.Objectives)-1].Count)
	assert.Len(t, g.State.Units, len(c.War.Units)+1)
	assert.Equal(t, "gnat", g.Vehicle(s.Me()).Key)
	assert.InDelta(t, 0.5, float64(s.Me().Health)/float64(g.Vehicle(s.Me()).Health), 0.01)
	assert.InDelta(t, 55, s.Altitude(), 3)
	assert.True(t, s.Fallen(house))
	assert.InDelta(t, worldtest.Level-2, simtest.Float(g.Land.Height(fixed.Int(50), fixed.Int(60))), 0.1)
}

func TestWhatIsWrittenIsWhatIsRead(t *testing.T) {
	g, err := conquest.Start(hamlet, sim.Setup{Seed: 1<<64 - 1, Gloom: fixed.One / 3})
	require.NoError(t, err)
	g.Land.Harm(house, 10_000, 1)
	for range 15 * sim.TicksPerSecond {
		g.Step(nil)
	}
	folder, taken := store.Folder(t.TempDir()), Take(g, Choices{"heightmap": "C:\\maps\\é\n.png"})
	_, err = Read(folder)
	require.ErrorIs(t, err, fs.ErrNotExist)
	require.False(t, Exists(folder))

	require.NoError(t, taken.Write(folder))
	read, err := Read(folder)
	require.NoError(t, err)
	assert.True(t, Exists(folder))
	assert.Equal(t, taken, read)
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	good := sample(t)
	edited := func(from, to string) []byte {
		require.Contains(t, string(good), from)
		return append([]byte("version = 1\n"), sealed(bytes.Replace(contentsOf(good), []byte(from), []byte(to), 1))...)
	}
	for cause, data := range map[string][]byte{
		"no version":               {},
		"cut short or changed":     good[:len(good)-editBytes],
		"has been cut short":       bytes.Replace(good, []byte("gnat"), []byte("gnaw"), 1),
		"too big":                  append(slices.Clone(good), make([]byte, format.MostBytes)...),
		"holds no war":             edited(`"war":`, `"peace":`),
		"the front is -3":          edited(`"front":3`, `"front":-3`),
		"is outside":               edited(`"x_m":"-`, `"x_m":"-99999999999`),
		"must be blue or red":      edited(`"side":"red"`, `"side":"green"`),
		"a few plain words":        edited("Sample Keep", `Sample\u001b[2J`),
		"parts are the wrong size": edited("}\n", "}\n?"),
	} {
		_, err := Read(folderWith(t, data))
		assert.ErrorContains(t, err, cause)
		assert.ErrorContains(t, err, format.Name)
	}
}

func TestANewerFileIsKeptAndADamagedOneSetAside(t *testing.T) {
	c, err := Read(folderWith(t, sample(t)))
	require.NoError(t, err)
	assert.ErrorIs(t, c.Write(folderWith(t, []byte("version = 2\nanything"))), store.ErrNewer)

	damaged := sample(t)[:500]
	folder := folderWith(t, damaged)
	require.NoError(t, c.Write(folder))
	aside, err := os.ReadFile(filepath.Join(string(folder), format.Name+".damaged"))
	require.NoError(t, err)
	assert.Equal(t, damaged, aside)
}

// The checksum is made good, or nothing would get past it.
func FuzzWhatIsReadPlays(f *testing.F) {
	f.Add(contentsOf(sample(f)))
	f.Fuzz(func(t *testing.T, contents []byte) {
		c, err := decode(sealed(contents))
		if err != nil {
			return
		}
		g, err := c.Resume(hamlet)
		require.NoError(t, err)
		for range 3 {
			g.Step(nil)
		}
		g.Director.Report(&g.State, 0, &sim.Report{})
	})
}

func BenchmarkAHundredThousandEdits(b *testing.B) {
	g, err := conquest.Start(hamlet, sim.Setup{Seed: 1})
	require.NoError(b, err)
	dice, reach := fixed.NewStream(1), fixed.Int(1500)
	for range 100_000 {
		g.Land.Dig(world.Crater{X: dice.Between(-reach, reach), Z: dice.Between(-reach, reach), Radius: 3 * fixed.One, Depth: fixed.Half})
	}
	folder, taken := store.Folder(b.TempDir()), Take(g, nil)
	b.Run("take", func(b *testing.B) {
		for b.Loop() {
			Take(g, nil)
		}
	})
	b.Run("write", func(b *testing.B) {
		for b.Loop() {
			taken.War.Seed++
			require.NoError(b, taken.Write(folder))
		}
	})
	b.Run("continue", func(b *testing.B) {
		require.NoError(b, taken.Write(folder))
		for b.Loop() {
			c, err := Read(folder)
			require.NoError(b, err)
			_, err = c.Resume(hamlet)
			require.NoError(b, err)
		}
	})
}
