// Package crash leaves a report when the game crashes, and tells the player where it is.
//
// A process that has crashed can do nothing more, so a second copy of the program watches it through a pipe. Down the pipe
// go notes, each a zero byte and a quoted line, and whatever Go's runtime prints as the process dies.
package crash

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"

	"voxelstrike/game/terminal"
)

// role marks the watcher's environment, and says how it is to tell the player.
const (
	role            = "VOXELSTRIKE_CRASH_WATCHER"
	printing, boxed = "print", "box"
)

// Watch is the game's end of the pipe. A nil Watch does nothing.
type Watch struct {
	pipe    *os.File
	watcher *exec.Cmd
}

// Start has this process watched, with its reports kept in a player's folder, or gives nil if it cannot. It must come first
// in main: in the watcher it never returns.
func Start(folder string) *Watch {
	if how := os.Getenv(role); how != "" {
		watch(folder, how)
		os.Exit(0)
	}
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil
	}
	defer func() { _ = theirs.Close() }()
	watcher, how := exec.Command(program), boxed
	if terminal.Heard() {
		watcher.Stderr, how = os.Stderr, printing
	}
	watcher.Stdin, watcher.Env = theirs, append(os.Environ(), role+"="+how)
	if watcher.Start() != nil || debug.SetCrashOutput(ours, debug.CrashOptions{}) != nil {
		_ = ours.Close()
		return nil
	}
	return &Watch{ours, watcher}
}

// Describe replaces what a report will say of the game, which must hold no secret. From now until Finish, even an end that
// Go's runtime does not see is reported, as a fault on a driver's own thread is.
func (w *Watch) Describe(facts string) {
	if w != nil {
		fmt.Fprintf(w.pipe, "\x00%q\n", facts)
	}
}

// Finish ends the watcher, as the program is about to end as it should. It waits, because Windows lets no script reopen a file
// that the watcher has as its standard error. It must not be deferred, since a panic would run it.
func (w *Watch) Finish() {
	if w != nil {
		_, _ = w.watcher.Process.Kill(), w.watcher.Wait()
	}
}

// watch outlasts the signals that a terminal sends to the game and the watcher alike, and ends when the game does.
func watch(folder, how string) {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	facts, trace := listen(os.Stdin)
	if facts == "" && trace == "" {
		return
	}
	path, err := keep(folder, compose(facts, trace))
	news := "The game has crashed. There is a report in " + path
	if err != nil {
		news = fmt.Sprintf("The game has crashed, and no report could be saved: %v", err)
	}
	if how == boxed {
		terminal.Alert(news)
	} else {
		terminal.Tell(news)
	}
}

// listen gives the last note and the start of the runtime's words, once the game has ended.
func listen(pipe io.Reader) (facts, trace string) {
	const mostTraceBytes = 256 << 10
	var said strings.Builder
	for lines := bufio.NewReader(pipe); ; {
		line, err := lines.ReadString('\n')
		words, note, _ := strings.Cut(line, "\x00")
		said.WriteString(words[:min(len(words), mostTraceBytes-said.Len())])
		if text, err := strconv.Unquote(strings.TrimSpace(note)); err == nil {
			facts = text
		}
		if err != nil {
			return facts, said.String()
		}
	}
}
