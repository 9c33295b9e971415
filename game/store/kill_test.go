package store_test

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/store"
	"voxelstrike/sim"
)

const folderVariable, keyVariable, bodyBytes = "STORE_TEST_FOLDER", "STORE_TEST_KEY", 300 << 10

// TestMain makes the test's program a copy of the game, when a test starts it as one.
func TestMain(m *testing.M) {
	if folder := os.Getenv(folderVariable); folder != "" {
		fmt.Fprintln(os.Stderr, saveForEver(store.Folder(folder), os.Getenv(keyVariable)))
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// saveForEver prints each score once it is saved. It ends when nobody reads that.
func saveForEver(folder store.Folder, key string) error {
	p, _ := store.OpenProgress(folder)
	for score := int32(1); ; score++ {
		if _, err := p.Record(store.Mission, key, sim.Easy, score); err != nil {
			return err
		}
		if _, err := fmt.Println(score); err != nil {
			return err
		}
		if err := folder.File(saved).Write(bytes.Repeat([]byte{byte(score)}, bodyBytes), nil); err != nil {
			return err
		}
	}
}

// running is such a copy.
type running struct {
	*exec.Cmd
	key    string
	scores *bufio.Scanner
}

func start(t *testing.T, folder store.Folder, key string) running {
	program, err := os.Executable()
	require.NoError(t, err)
	cmd := exec.Command(program)
	cmd.Env, cmd.Stderr = append(os.Environ(), folderVariable+"="+string(folder), keyVariable+"="+key), os.Stderr
	output, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Kill() })
	return running{cmd, key, bufio.NewScanner(output)}
}

// kill gives the last score that the copy said was saved, having said 1 already.
func (r running) kill(t *testing.T) (last int) {
	require.NoError(t, r.Process.Kill())
	for last = 1; r.scores.Scan(); {
		last, _ = strconv.Atoi(r.scores.Text())
	}
	require.Error(t, r.Wait())
	return last
}

func TestTwoCopiesKilledAtRandomLoseNothingThatWasSaved(t *testing.T) {
	folder, chance, promised := store.Folder(t.TempDir()), rand.New(rand.NewPCG(1, 2)), map[string]int{}
	require.NoError(t, folder.File(saved).Write(make([]byte, bodyBytes), nil))
	for round := range 30 {
		copies := []running{start(t, folder, fmt.Sprint("first-", round)), start(t, folder, fmt.Sprint("second-", round))}
		for _, c := range copies {
			require.True(t, c.scores.Scan())
		}
		for _, c := range copies {
			time.Sleep(time.Duration(chance.Int64N(int64(15 * time.Millisecond))))
			promised[c.key] = c.kill(t)
		}
		p := open(t, folder)
		for key, score := range promised {
			require.GreaterOrEqual(t, int(best(p, store.Mission, key, sim.Easy)), score, key)
		}
		body, _, err := folder.File(saved).Read()
		require.NoError(t, err)
		require.Equal(t, bodyBytes, bytes.Count(body, body[:min(len(body), 1)]), "the save is one whole one")
	}
	left, err := os.ReadDir(string(folder))
	require.NoError(t, err)
	assert.LessOrEqual(t, len(left), 5, "two files, their parts and the lock")
}
