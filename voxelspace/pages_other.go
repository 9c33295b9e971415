//go:build !linux

package voxelspace

// makeLarge is make for a large grid that is read out of order. Only Linux gives huge pages to any program that asks.
func makeLarge[T any](count int) []T { return make([]T, count) }
