package store_test

import (
	"os"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/store"
)

// leaveRoot makes the test somebody whom a folder's mode binds.
func leaveRoot(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() != 0 {
		return
	}
	if err := syscall.Seteuid(nobody); err != nil {
		t.Skip("there is no user here but root:", err)
	}
	t.Cleanup(func() { require.NoError(t, syscall.Seteuid(0)) })
}

func TestAReadOnlyFolderIsReadAndSavingInItIsAMessage(t *testing.T) {
	t.Chdir(t.TempDir()) // since the folders above may be root's alone
	file := store.Folder(".").File(saved)
	put(t, file.Path, "version = 1\nold")
	require.NoError(t, os.Chmod(file.Path, 0o666))
	require.NoError(t, os.Chmod(".", 0o555))
	t.Cleanup(func() { assert.NoError(t, os.Chmod(".", 0o700)) })
	leaveRoot(t)
	assert.EqualError(t, file.Write([]byte("new"), nil), "cannot save "+file.Path+": permission denied")
	body, _, err := file.Read()
	assert.NoError(t, err)
	assert.Equal(t, "old", string(body))
}
