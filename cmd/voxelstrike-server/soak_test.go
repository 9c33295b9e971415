package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/netplay/soak"
)

func TestAShortSoakStaysInStepAndPlaysTheSameTwice(t *testing.T) {
	play := func(flags string) (report soak.Report) {
		var out bytes.Buffer
		require.NoError(t, run(strings.Fields("soak --players 3 --units 10 --length 8s "+flags), console{out: &out}))
		require.NoError(t, json.Unmarshal(out.Bytes(), &report))
		return report
	}
	report := play("")
	assert.Empty(t, report.Desyncs)
	assert.Greater(t, report.Compared, 300)
	assert.InDelta(t, 13, report.Units, 1)
	assert.InDelta(t, 18, report.RollbackTicks.P50, 4)
	assert.InDelta(t, 250, report.InputBytes, 230)
	assert.Equal(t, report.Hash, play("").Hash)
	assert.NotEqual(t, report.Hash, play("--round-trip 20ms").Hash)
}

func TestSoakRefusesWhatCannotBePlayed(t *testing.T) {
	for flag, message := range map[string]string{
		"--players 17": "--players must be from 1 to 16, not 17", "--loss NaN": "--loss must be", "--length 0s": "--length must be",
	} {
		assert.ErrorContains(t, run(strings.Fields("soak "+flag), console{}), message)
	}
}
