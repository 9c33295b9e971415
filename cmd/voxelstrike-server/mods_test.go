package main

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim/mods"
)

func TestABattleIsFoughtWithTheModsThatAreGiven(t *testing.T) {
	hash := func(flags ...string) string {
		defer mods.Remove()
		var out bytes.Buffer
		var got report
		require.NoError(t, run(append(flags, "simulate", "--units", "8", "--ticks", "1"), console{out: &out}))
		require.NoError(t, json.Unmarshal(out.Bytes(), &got))
		return got.Hash
	}
	folder := t.TempDir()
	stock := hash("--mods", folder)
	require.NoError(t, os.CopyFS(folder, fstest.MapFS{"vehicles/a.toml": {Data: []byte("[[vehicle]]\nkey = 'bulwark'\nhealth = 7")}}))
	assert.NotEqual(t, stock, hash("--mods", folder))
	assert.Equal(t, stock, hash())
}
