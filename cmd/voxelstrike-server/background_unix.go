//go:build unix

package main

import (
	"os/signal"
	"syscall"
)

// outliveStreams keeps a server going when it is put in a shell's background, where reading the terminal would stop it,
// and when whatever read its output has gone.
func outliveStreams() { signal.Ignore(syscall.SIGTTIN, syscall.SIGPIPE) }
