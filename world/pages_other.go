//go:build !linux

package world

// MakeLarge is make for a large table that is read out of order. Only Linux gives huge pages to any program that asks.
func MakeLarge[T any](count int) []T { return make([]T, count) }
