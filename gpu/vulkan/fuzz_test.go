package vulkan

import (
	"bytes"
	"encoding/binary"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAShaderIsRefusedIfItAsksForTooMuch(f *testing.F) {
	sound := module([]uint32{opTypeFloat, 1, 32}, []uint32{opTypeStruct, 2, 1, 1}, []uint32{opVariable, 2, 3, inWorkgroup})
	whole, err := binary.Append(nil, binary.LittleEndian, sound[headerWords:])
	require.NoError(f, err)
	f.Add(whole)
	f.Add(whole[:len(whole)-8])
	f.Fuzz(func(t *testing.T, rest []byte) {
		const subgroups = 61
		words := module([]uint32{opCapability, subgroups})
		for ; len(rest) >= 4; rest = rest[4:] {
			words = append(words, binary.LittleEndian.Uint32(rest))
		}
		require.ErrorContains(t, new(Pass).check(words), "capability 61")
	})
}

func FuzzADriverIsHandedOnlyTheCacheThatItMade(f *testing.F) {
	folder := f.TempDir()
	kept := newCacheFile(folder, &Hardware{})
	require.NoError(f, kept.store([]byte("pipelines")))
	whole, err := os.ReadFile(kept.path)
	require.NoError(f, err)
	f.Add(whole)
	f.Add(whole[:len(whole)-1])
	f.Fuzz(func(t *testing.T, file []byte) {
		require.NoError(t, os.WriteFile(kept.path, file, 0o600))
		require.Equal(t, bytes.Equal(file, whole), newCacheFile(folder, &Hardware{}).load() != nil)
	})
}
