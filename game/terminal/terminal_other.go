//go:build !windows

package terminal

// Heard reports whether standard error leads anywhere.
func Heard() bool { return true }

// Alert shows a message box on Windows, and does nothing here.
func Alert(string) {}
