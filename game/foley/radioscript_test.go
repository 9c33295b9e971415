package foley_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/audio"
	"voxelstrike/audio/audiotest"
	"voxelstrike/audio/speech"
	"voxelstrike/game/foley"
)

const rerecord = "run ./build.sh voices"

func TestEveryLineIsRecordedLevelAndShortEnough(t *testing.T) {
	script := foley.Script()
	assert.GreaterOrEqual(t, len(script), 127)
	for _, line := range script {
		clip, recorded := line.Clip()
		if !assert.True(t, recorded, "%s's %q has no recording: %s", line.Speaker, line.Words, rerecord) {
			continue
		}
		if line.MostSec > 0 {
			assert.LessOrEqual(t, len(clip), audio.Samples(line.MostSec), "%q outlasts its time: %s", line.Words, rerecord)
		}
		squelch := audio.Samples(speech.SquelchSec / 2)
		assert.InEpsilon(t, 0.14, audiotest.RMS(clip[squelch:len(clip)-squelch]), 0.2, line.Words)
		assert.Less(t, audiotest.Peak(clip), 1.0, line.Words)
		assert.Zero(t, clip[0]*clip[0]+clip[len(clip)-1]*clip[len(clip)-1], "%q clicks", line.Words)
	}
}

func TestEveryRecordingIsOfALineOfTheGame(t *testing.T) {
	script := foley.Script()
	var size uint64
	for _, file := range speech.Pack().File {
		size += file.CompressedSize64
		used := slices.ContainsFunc(script, func(line foley.Scripted) bool { return line.File() == file.Name })
		assert.True(t, used, "the game never says %s: %s", file.Name, rerecord)
	}
	assert.Less(t, size, uint64(1_500_000))
}

func TestEachSpeakerKeepsToARadiosBand(t *testing.T) {
	checked := map[string]bool{}
	for _, line := range foley.Script() {
		if !checked[line.Speaker] {
			checked[line.Speaker] = true
			clip, _ := line.Clip()
			assert.Greater(t, audiotest.SpectrumOf(clip).Share(220, 4500), 0.95, line.Speaker)
		}
	}
}
