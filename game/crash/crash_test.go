package crash_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/crash"
)

const secret = 0x5ec2e75ec2e7

//go:noinline
func dial(key [2]uint64, at *uint64) { *at = key[0] }

// endings are how this program may end, when it is run again to stand in for the game.
var endings = map[string]func(*crash.Watch){
	"clean":  (*crash.Watch).Finish,
	"panic":  func(*crash.Watch) { go dial([2]uint64{secret, secret}, nil); select {} },
	"fatal":  func(*crash.Watch) { var m sync.Mutex; m.Unlock() },
	"silent": func(*crash.Watch) { self, _ := os.FindProcess(os.Getpid()); _ = self.Kill() },
}

func TestMain(m *testing.M) {
	if end := endings[os.Getenv("ENDING")]; end != nil {
		watch := crash.Start(os.Getenv("FOLDER"))
		watch.Describe("preset = low")
		watch.Describe("preset = high\nvsync = true")
		end(watch)
		return
	}
	m.Run()
}

func play(t *testing.T, folder, temporary, ending string) (said string) {
	game := exec.Command(os.Args[0], "--password", "swordfish")
	game.Env = append(os.Environ(), "ENDING="+ending, "FOLDER="+folder, "TMPDIR="+temporary, "TMP="+temporary, "VOXELSTRIKE_PASSWORD=swordfish")
	output, err := game.CombinedOutput()
	require.Equal(t, ending == "clean", err == nil, "%s", output)
	return string(output)
}

func TestACrashLeavesAReportAndSaysWhere(t *testing.T) {
	for ending, cause := range map[string]string{"panic": "crash_test.dial(...)", "fatal": "sync.(*Mutex).Unlock", "silent": "was killed"} {
		folder := filepath.Join(t.TempDir(), "my игры")
		said := play(t, folder, t.TempDir(), ending)
		path, found := crash.TakeUnseen(folder)
		require.True(t, found, said)
		assert.Contains(t, said, "There is a report in "+path)
		report, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, wanted := range []string{cause, "Version: ", " cores", "preset = high\nvsync = true"} {
			assert.Contains(t, string(report), wanted)
		}
		for _, unwanted := range []string{"preset = low", "swordfish", fmt.Sprintf("%x", secret)} {
			assert.NotContains(t, string(report), unwanted)
		}
		_, found = crash.TakeUnseen(folder)
		assert.False(t, found, "it is told once")
	}
}

func TestACleanRunLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	assert.Empty(t, play(t, folder, folder, "clean"))
	left, _ := os.ReadDir(folder)
	assert.Empty(t, left)
}

func TestReportsAreBoundedAndGoElsewhereIfTheyMust(t *testing.T) {
	temporary := t.TempDir()
	notFolder := filepath.Join(temporary, "mine.txt")
	require.NoError(t, os.WriteFile(notFolder, nil, 0o600))
	for range crash.MostReports + 2 {
		assert.Contains(t, play(t, notFolder, temporary, "panic"), "There is a report in "+temporary)
	}
	left, _ := os.ReadDir(temporary)
	assert.Len(t, left, crash.MostReports+1)
	assert.FileExists(t, notFolder)
}
