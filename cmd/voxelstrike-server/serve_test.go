//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/cmd/flags"
)

// asProgram, in its environment, makes the test binary the program itself.
const asProgram = "VOXELSTRIKE_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

type transcript struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.text.String()
}

// await returns the first group of a pattern, or else all of it, once it has been written.
func (s *transcript) await(t *testing.T, pattern string) string {
	t.Helper()
	var found []string
	require.Eventually(t, func() bool {
		found = regexp.MustCompile(pattern).FindStringSubmatch(s.String())
		return found != nil
	}, time.Minute, 20*time.Millisecond, "no %s in:\n%s", pattern, s)
	return found[len(found)-1]
}

type process struct {
	*exec.Cmd
	in       io.WriteCloser
	out, log transcript
}

func launch(t *testing.T, password string, args ...string) *process {
	p := &process{Cmd: exec.CommandContext(t.Context(), os.Args[0], args...)}
	p.Env, p.Stdout, p.Stderr = append(os.Environ(), asProgram+"=1", flags.PasswordVariable+"="+password), &p.out, &p.log
	var err error
	p.in, err = p.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, p.Start())
	t.Cleanup(func() { _ = p.Wait() }) // the context has killed it
	return p
}

func launchServer(t *testing.T, listen string, more ...string) (p *process, code string) {
	p = launch(t, "", append([]string{"serve", "--listen", listen, "--no-list", "--mode", "deathmatch", "--world", "hills", "--computers", "0"}, more...)...)
	return p, p.out.await(t, `Join code: (\S+)\n`)
}

func TestTwoBotsPlayOnAServerUntilItIsTerminated(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "password")
	require.NoError(t, os.WriteFile(file, []byte("sesame\r\n"), 0o600))
	server, code := launchServer(t, "127.0.0.1:0", "--password-file", file, "--head-start", "10s")
	address := server.out.await(t, `leads to (\S+)\.`)
	server.out.await(t, `forward UDP port \d+`)

	for _, c := range [][3]string{{code, "", "has a password"}, {code, "barley", "not the match's password"}, {address, "sesame", "needs its join code"}} {
		stranger := launch(t, c[1], "bot", c[0])
		require.Error(t, stranger.Wait())
		assert.Contains(t, stranger.log.String(), c[2])
	}

	bots := launch(t, "sesame", "bot", code, "--count", "2")
	bots.out.await(t, `(?s)(playing after [\d.]+ s, at tick (?:[6-9]\d\d|\d{4,}).*){2}`)
	fmt.Fprintf(server.in, "%s\ndance\nkick nobody\nplayers\nsay supper\x1b time\nnext\n", strings.Repeat("x", 100_000))
	require.NoError(t, server.in.Close())
	server.out.await(t, `(?s)too long.*the orders are.*nobody here.*Bot \d +\w+ +playing`)
	bots.log.await(t, `\* Server: supper time`)
	server.log.await(t, `the round begins.* tick=0`)

	require.NoError(t, server.Process.Signal(syscall.SIGTERM))
	require.NoError(t, server.Wait())
	require.NoError(t, bots.Wait())
	assert.Equal(t, 2, strings.Count(bots.out.String(), "the host has closed the match"))
	assert.NotContains(t, bots.log.String(), "desync")
	assert.NotContains(t, server.log.String(), "sesame")
	assert.NotContains(t, server.log.String(), code)
}

func TestABotFindsItsWayBackToAServerThatWasRestartedAndIsKicked(t *testing.T) {
	t.Parallel()
	identity := filepath.Join(t.TempDir(), "identity")
	server, code := launchServer(t, "127.0.0.1:0", "--identity", identity)
	bot := launch(t, "", "bot", code, "--cautious")
	bot.out.await(t, "playing after")
	require.NoError(t, server.Process.Kill())
	require.Error(t, server.Wait())

	again, sameCode := launchServer(t, server.out.await(t, `leads to (\S+)\.`), "--identity", identity)
	assert.Equal(t, code, sameCode)
	again.log.await(t, "the round begins")
	fmt.Fprintln(again.in, "kick bot")
	require.Error(t, bot.Wait())
	assert.Contains(t, bot.log.String(), "removed you")
}

func TestAServerStopsInTheMiddleOfAHeadStart(t *testing.T) {
	t.Parallel()
	server := launch(t, "", "serve", "--listen", "127.0.0.1:0", "--no-list", "--mode", "deathmatch", "--world", "hills", "--head-start", "24h")
	server.log.await(t, "playing the head start")
	require.NoError(t, server.Process.Signal(os.Interrupt))
	require.NoError(t, server.Wait())
	assert.Empty(t, server.out.String())
}

func TestServeAndBotNameWhatIsWrongWithTheirArguments(t *testing.T) {
	const serve = "serve --listen 127.0.0.1:0 --no-list "
	for args, want := range map[string]string{
		serve + "--seats 17":                        "--seats must be from 1 to 16",
		serve + "--name " + strings.Repeat("é", 41): "--name has at most 40",
		serve + "--head-start=-1s":                  "--head-start must be from",
		serve + "--kills 5":                         "add --mode deathmatch",
		serve + "--mode deathmatch --computers 999": "from 0 to 128",
		serve + "--world nowhere":                   "nowhere",
		serve + "--password-file " + os.DevNull:     "first line",
		serve + "--password a --password-file b":    "can't be used together",
		"bot 127.0.0.1 --count 21":                  "--count must be from 1 to 20",
		"bot 127.0.0.1 --vehicle pram":              "pram",
	} {
		var out bytes.Buffer
		require.ErrorContains(t, run(strings.Fields(args), console{out: &out}), want)
		assert.Empty(t, out.String())
	}
}
