package store_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/store"
)

var saved = store.Format{Name: "war.save", Version: 2, MostBytes: 1 << 20}

func put(t *testing.T, path, text string) {
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}

func textOf(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func TestHomeIsAmongTheUsersConfigurationOrNowhere(t *testing.T) {
	config := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", config)
	t.Setenv("AppData", config)
	home, err := store.Home()
	require.NoError(t, err)
	assert.Equal(t, store.Folder(filepath.Join(config, "voxelstrike")), home)

	for _, name := range []string{"XDG_CONFIG_HOME", "AppData", "HOME"} {
		t.Setenv(name, "")
	}
	home, err = store.Home()
	assert.ErrorContains(t, err, "nothing will be saved")
	assert.ErrorContains(t, home.File(saved).Write(nil, nil), "cannot save war.save: there is no folder")
	_, faults := store.OpenProgress(home)
	assert.Empty(t, faults)
}

func TestABodyComesBackWithTheVersionThatWroteIt(t *testing.T) {
	folder, older := store.Folder(filepath.Join(t.TempDir(), "not yet", "Сохранения")), saved
	older.Version--
	_, _, err := folder.File(saved).Read()
	assert.ErrorIs(t, err, fs.ErrNotExist)

	body := []byte("\x00\xff\r\nversion = 9\n")
	require.NoError(t, folder.File(older).Write(body, nil))
	read, version, err := folder.File(saved).Read()
	require.NoError(t, err)
	assert.Equal(t, body, read)
	assert.Equal(t, 1, version)

	require.NoError(t, folder.File(saved).Write([]byte("new"), nil))
	_, _, err = folder.File(older).Read()
	assert.ErrorIs(t, err, store.ErrNewer)
	assert.ErrorIs(t, folder.File(older).Write(body, nil), store.ErrNewer)
	assert.Equal(t, "version = 2\nnew", textOf(t, folder.File(saved).Path))
}

func TestADamagedSaveIsKept(t *testing.T) {
	file := store.Folder(t.TempDir()).File(saved)
	put(t, file.Path, "rubbish")
	_, _, err := file.Read()
	assert.ErrorContains(t, err, "damaged")
	require.NoError(t, file.Write([]byte("cut sh"), nil))
	sound := func(body []byte, _ int) bool { return string(body) != "cut sh" }
	require.NoError(t, file.Write([]byte("whole"), sound))
	require.NoError(t, file.Write([]byte("later"), sound))
	assert.Equal(t, "rubbish", textOf(t, file.Path+".damaged"))
	assert.Equal(t, "version = 2\ncut sh", textOf(t, file.Path+".damaged-2"))
	assert.NoFileExists(t, file.Path+".damaged-3")
}

func TestAnOversizedFileIsRefusedUnreadAndLeft(t *testing.T) {
	const size = 64 << 20
	file := store.Folder(t.TempDir()).File(saved)
	assert.ErrorContains(t, file.Write(make([]byte, saved.MostBytes), nil), "would be over 1024 KB")
	put(t, file.Path, "version = 1\n")
	require.NoError(t, os.Truncate(file.Path, size))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, _, err := file.Read()
	runtime.ReadMemStats(&after)
	assert.ErrorContains(t, err, "over 1024 KB")
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(100<<10))
	assert.ErrorContains(t, file.Write(nil, nil), "over 1024 KB")
}

func TestWhatCannotBeWrittenIsAMessageAndLosesNothing(t *testing.T) {
	for how, obstruct := range map[string]func(path string) error{
		"read-only": func(path string) error { return os.Chmod(path, 0o400) },
		"no room":   func(path string) error { return os.Mkdir(path+".part", 0o700) },
	} {
		file := store.Folder(t.TempDir()).File(saved)
		require.NoError(t, file.Write([]byte("old"), nil))
		require.NoError(t, obstruct(file.Path))
		assert.ErrorContains(t, file.Write([]byte("new"), nil), "cannot save "+file.Path, how)
		assert.Equal(t, "version = 2\nold", textOf(t, file.Path), how)
	}
}

func TestALinkedFileStaysLinked(t *testing.T) {
	file, target := store.Folder(t.TempDir()).File(saved), filepath.Join(t.TempDir(), "kept")
	put(t, target, "")
	if err := os.Symlink(target, file.Path); err != nil || !file.Exists() {
		t.Skip("this user cannot make links")
	}
	require.NoError(t, file.Write([]byte("new"), nil))
	assert.Equal(t, "version = 2\nnew", textOf(t, target))
}
