package terminal

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// closingTime is how long the game has to close before another signal ends it outright. One Ctrl-C may arrive twice: from the
// terminal, and from a script that passes it on.
const closingTime = 5 * time.Second

// UntilClosed is done on Ctrl-C, on a request to terminate, when the terminal goes, or when it is cancelled.
func UntilClosed() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	signalled, release := signal.NotifyContext(context.Background(), signals...)
	open, cancel := context.WithCancel(signalled)
	context.AfterFunc(open, func() { time.AfterFunc(closingTime, release) })
	return open, cancel
}
