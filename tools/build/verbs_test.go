package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRunBuildsInTheCheckoutAndPlaysWhereTheCallerIs(t *testing.T) {
	f := linuxWithout()
	require.NoError(t, f.do(t, "run", "shot", "--out", "my shot.png"))

	game, server := filepath.Join(f.checkout, "build", "voxelstrike"), filepath.Join(f.checkout, "build", "voxelstrike-server")
	assert.Equal(t, []command{
		{args: []string{"go", "build", "-o", game, "./cmd/voxelstrike"}, env: []string{"CGO_ENABLED=1"}, dir: f.checkout},
		{args: []string{"go", "build", "-o", server, "./cmd/voxelstrike-server"}, env: []string{"CGO_ENABLED=0"}, dir: f.checkout},
		{args: []string{game, "shot", "--out", "my shot.png"}},
	}, f.ran)
	assert.Empty(t, f.out.String(), "standard output is the game's")
}

func TestAFailedBuildDoesNotStartAnOldGame(t *testing.T) {
	broken := errors.New("syntax error")
	f := linuxWithout()
	f.onRun = func(command) error { return broken }
	assert.ErrorIs(t, f.do(t, "run"), broken)
	assert.Len(t, f.ran, 1)
}

func TestOnlyAGameThatChoseToExitIsLeftToExplainItself(t *testing.T) {
	for explained, failing := range map[bool][]string{true: {"go", "no-such-verb"}, false: {"no-such-program"}} {
		f := linuxWithout()
		f.onRun = func(c command) error {
			if c.args[0] == "go" {
				return nil
			}
			return command{args: failing}.run()
		}
		err := f.do(t, "run")
		require.Error(t, err)
		assert.Equal(t, explained, errors.Is(err, errGameFailed))
	}
}

func TestVerbsRunTheGoTools(t *testing.T) {
	for _, c := range []struct{ args, want []string }{
		{[]string{"test", "-run", "Crater"}, []string{"go test -count=1 -shuffle=on -vet=off -timeout=45m ./testsuite ./... -run Crater"}},
		{[]string{"test", "./sim", "-v"}, []string{"go test -count=1 -shuffle=on -vet=off -timeout=45m ./sim -v"}},
		{[]string{"lint"}, []string{"go vet ./...", "go run " + golangciLint + " run"}},
		{[]string{"shaders"}, []string{"go run ./tools/shaders"}},
		{[]string{"voices"}, []string{"go run ./tools/voices"}},
	} {
		f := linuxWithout()
		require.NoError(t, f.do(t, c.args...))
		assert.Equal(t, c.want, f.lines())
	}
}

func TestWindowsBuildsLinkAnEmptyVulkanLibrary(t *testing.T) {
	native := &fake{windows: true, has: []string{"stdlib.h"}}
	for _, c := range []struct {
		on        *fake
		verb, dir string
		env       []string
	}{
		{native, "build", "ROOT/build", nil},
		{linuxWithout(), "windows", "ROOT/build/windows", []string{"GOOS=windows", "GOARCH=amd64", "CC=x86_64-w64-mingw32-gcc"}},
	} {
		require.NoError(t, c.on.do(t, c.verb))
		require.Equal(t, []string{
			"go build -o " + c.dir + "/voxelstrike.exe -ldflags=-H=windowsgui ./cmd/voxelstrike",
			"go build -o " + c.dir + "/voxelstrike-server.exe ./cmd/voxelstrike-server",
		}, c.on.lines())

		link := filepath.ToSlash(c.on.checkout) + "/build/link"
		assert.Equal(t, append(c.env, "CGO_ENABLED=1", `CGO_LDFLAGS="-L`+link+`"`), c.on.ran[0].env)
		archive, err := os.ReadFile(link + "/libvulkan.a")
		require.NoError(t, err)
		assert.Equal(t, "!<arch>\n", string(archive))
		script, err := os.ReadFile(strings.Replace(c.dir, "ROOT", c.on.checkout, 1) + "/bench.bat")
		require.NoError(t, err)
		assert.Contains(t, string(script), "@echo off\r\n")
	}
}

func TestMistakesAndHelpRunNothing(t *testing.T) {
	f := linuxWithout("stdlib.h").with("apt-get", "sudo")
	assert.ErrorContains(t, f.do(t, "fly"), "unknown verb \"fly\"\nUsage:")
	assert.ErrorContains(t, f.do(t, "build", "--fast"), "build takes no arguments")
	require.NoError(t, f.do(t))
	assert.Contains(t, f.out.String(), "run [game arguments]")
	assert.Empty(t, f.ran)
}

func TestBothScriptsPinTheToolchainOfTheModule(t *testing.T) {
	for _, script := range []string{"build.sh", "build.ps1"} {
		text, err := os.ReadFile(filepath.Join("..", "..", script))
		require.NoError(t, err)
		assert.Regexp(t, `GOTOOLCHAIN[ =']+go`+moduleGoVersion(t), string(text), script)
	}
}

func moduleGoVersion(t *testing.T) string {
	t.Helper()
	module, err := os.ReadFile(filepath.Join("..", "..", "go.mod"))
	require.NoError(t, err)
	line := regexp.MustCompile(`(?m)^go (\S+)`).FindSubmatch(module)
	require.NotNil(t, line)
	return string(line[1])
}
