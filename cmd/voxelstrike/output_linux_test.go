package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// withRoomFor has no file grow past some bytes while a deed is done, as on a disk that is nearly full.
func withRoomFor(t *testing.T, bytes uint64, deed func() error) error {
	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: bytes, Max: usual.Max}))
	defer func() { require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	return deed()
}

func TestAFullDiskLeavesTheOldFileOrWholeWritesOfTheNew(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	holds := func(want string) {
		t.Helper()
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, want, string(text))
		assert.NoFileExists(t, path+".part")
	}
	trace := &lateFile{path: path}
	write := func(text string) func() error {
		return func() error { _, err := trace.Write([]byte(text)); return err }
	}
	require.NoError(t, save(path, []byte("old")))
	require.ErrorContains(t, withRoomFor(t, 4, func() error { return save(path, []byte("a picture")) }), path)
	require.Error(t, withRoomFor(t, 4, write("a setup")))
	holds("old")

	require.NoError(t, write("one,")())
	require.NoError(t, write("two,")())
	require.Error(t, withRoomFor(t, 10, write("three,")))
	require.NoError(t, trace.close())
	holds("one,two,")
}

func TestADeviceIsWrittenToAndNotReplaced(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(pipe, 0o600))
	end, err := os.OpenFile(pipe, os.O_RDWR, 0)
	require.NoError(t, err)
	trace, heard := &lateFile{path: pipe}, make([]byte, 2)
	require.NoError(t, save(pipe, []byte("a")))
	_, err = trace.Write([]byte("b"))
	require.NoError(t, err)
	require.True(t, isStream(pipe))
	_, err = end.Read(heard)
	require.NoError(t, err)
	assert.Equal(t, "ab", string(heard))
	assert.NoError(t, trace.close())
	assert.NoError(t, end.Close())
}
