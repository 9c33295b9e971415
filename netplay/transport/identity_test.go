package transport

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sampleIdentity = "voxelstrike-identity 1 fdbb9959810689e265b0faf2d87cfed18d9d4f61d2dc4b52c74b9cd427ce0c2bf3d578f957089246dffacaa0b35de184da0a24\n"

func TestACodeSurvivesARestart(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "identity")
	var starting sync.WaitGroup
	var ids [4]*Identity
	for i := range ids {
		starting.Go(func() { ids[i], _ = KeepIdentity(path) })
	}
	starting.Wait()
	again, err := KeepIdentity(path)
	require.NoError(t, err)
	for _, id := range ids {
		assert.Equal(t, again.Code(sample.Address), id.Code(sample.Address))
		assert.Equal(t, again.HomeCode(sample.Address), id.HomeCode(sample.Address))
	}
	assert.False(t, again.Secret.Equal(again.HomeSecret))
	assert.NotEqual(t, again.Fingerprint, fresh(t).Fingerprint)

	files, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	require.Len(t, files, 1)
	if info, _ := files[0].Info(); runtime.GOOS != "windows" {
		assert.Equal(t, os.FileMode(0o600), info.Mode())
	}
}

func TestAnIdentityOfVersion1Opens(t *testing.T) {
	id, err := decodeIdentity(sampleIdentity)
	require.NoError(t, err)
	assert.Equal(t, "13SXA-Y7SAW-494HH-G61XX-122TM-MDEBQ-6W7Q5-G0W87-MZHDG", id.Code(sample.Address).String())
}

func TestADamagedIdentityIsReportedAndKept(t *testing.T) {
	for text, want := range map[string]string{
		"":                  "damaged",
		"name = 'Anne'":     "damaged",
		sampleIdentity[:60]: "damaged",
		sampleIdentity[:30] + "00" + sampleIdentity[32:]: "damaged",
		strings.Replace(sampleIdentity, " 1 ", " 2 ", 1): "newer version",
	} {
		path := filepath.Join(t.TempDir(), "identity")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		_, err := KeepIdentity(path)
		assert.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, path)
		kept, _ := os.ReadFile(path)
		assert.Equal(t, text, string(kept))
	}
	_, err := KeepIdentity(t.TempDir())
	assert.ErrorContains(t, err, "not a plain file")
}

func TestPrintingAnIdentityTellsNoSecret(t *testing.T) {
	id := fresh(t)
	assert.Equal(t, "host "+id.Fingerprint.String()+" (secret)", fmt.Sprintf("%+v %v", id, id.Secret))
}

func FuzzIdentity(f *testing.F) {
	f.Add(sampleIdentity)
	f.Fuzz(func(t *testing.T, text string) {
		if id, err := decodeIdentity(text); err == nil {
			require.Equal(t, strings.Fields(id.encode())[2], strings.ToLower(strings.Fields(text)[2]))
		}
	})
}
