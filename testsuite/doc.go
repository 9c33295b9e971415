// Package testsuite plays the game: its tests press keys and read pixels, through the real loop and the
// real renderer. Each runs under the Vulkan validation layer, and fails if the layer has anything to
// say. A machine with no Vulkan device fails them; none is skipped.
package testsuite
