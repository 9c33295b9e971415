//go:build !linux

package device

// quieten has nothing to do: only ALSA prints.
func quieten() {}
