package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio/speech"
	"voxelstrike/game/foley"
)

func mute(take) ([]byte, error) { return nil, errors.New("it is out of date: run ./build.sh voices") }

func scripted(speaker, words string) foley.Scripted {
	return foley.Scripted{Line: speech.Line{Speaker: speaker, Words: words}}
}

func TestThePackIsUpToDateAndComesOutTheSameAgain(t *testing.T) {
	script := foley.Script()
	slices.Reverse(script)
	pack, _, err := repack(speech.Pack(), script, mute)
	require.NoError(t, err)
	committed, err := os.ReadFile("../../" + packPath)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(committed, pack), "run ./build.sh voices")
}

func TestOnlyWhatHasChangedIsRecorded(t *testing.T) {
	script := foley.Script()[:3]
	script[0].MostSec = 60
	script[1] = scripted("Pip", "Five tonnes, with {primary}.")
	var said []string
	pack, made, err := repack(speech.Pack(), script, func(t take) ([]byte, error) {
		said = append(said, t.text)
		return nil, nil
	})
	require.NoError(t, err)
	assert.Equal(t, 2, made)
	assert.ElementsMatch(t, []string{script[0].Words, "Five tons, with your primary."}, said)
	files, err := zip.NewReader(bytes.NewReader(pack), int64(len(pack)))
	require.NoError(t, err)
	assert.Len(t, files.File, 3)
}

func TestALineThatCannotBeSaidIsRefusedWithTheRemedy(t *testing.T) {
	for remedy, line := range map[string]foley.Scripted{
		"add one to cast":    scripted("Aunt", "Hello."),
		"add one to respelt": scripted("Pip", "Press {zoom}."),
	} {
		_, _, err := repack(speech.Pack(), []foley.Scripted{line}, mute)
		assert.ErrorContains(t, err, remedy)
	}
}

func TestEachSpeakerHasLinesAndAVoiceOfTheirOwn(t *testing.T) {
	speakers := map[voice]string{}
	for _, line := range foley.Script() {
		speakers[cast[line.Speaker]] = line.Speaker
	}
	assert.Len(t, speakers, len(cast))
}
