package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/zeebo/xxh3"

	"voxelstrike/audio/speech"
	"voxelstrike/game/foley"
)

const (
	rate = 16000 // samples a second, as flite makes them
	// trimming is sox's effects that take the silence off both ends.
	trimming = "silence 1 0.005 0.2% reverse silence 1 0.005 0.2% reverse pad 0.01 0.03"
	// transmitter is those of a radio: a narrow band with a peak for presence, a compressor, an overdrive of some decibels, and the
	// band again.
	transmitter = "gain -9 sinc -t 200 240 equalizer 2200 1q 5 gain -n -3 compand 0.003,0.08 6:-70,-70,-45,-38,-24,-15,0,-7 0 -20 0.003 " +
		"gain -n -6 overdrive %g 0 gain -6 sinc -t 200 240 lowpass 4800 lowpass 4800"
	encoding = "--quiet --speech --bitrate 12 --framesize 60 --padding 0 --serial 1 --raw --raw-chan 1 --raw-rate 16000 - -"
	// Every line is brought to loudness, its root mean square, and then its peaks are rounded off below ceiling.
	loudness, ceiling = 0.16, 0.7
	// mostHurry is how much faster than usual a line may be said.
	mostHurry = 1.35
)

// take is all that decides how a line is recorded.
type take struct {
	voice
	text string
	// mostSec is the longest that it may last, unless it is zero.
	mostSec float64
}

func takeOf(line foley.Scripted) (take, error) {
	v, found := cast[line.Speaker]
	if !found {
		return take{}, fmt.Errorf("%s has no voice; add one to cast in tools/voices/cast.go", line.Speaker)
	}
	text, err := pronounce(line.Words)
	return take{v, text, max(line.MostSec-speech.SquelchSec, 0)}, err
}

func (t take) fingerprint() string {
	recipe := fmt.Sprintf("%v %q %.3f %s %s %s %g %g", t.voice, t.text, t.mostSec, trimming, transmitter, encoding, loudness, ceiling)
	return fmt.Sprintf("%016x", xxh3.HashString(recipe))
}

// record gives an Ogg Opus file, spoken as little faster than usual as makes it fit.
func (t take) record() ([]byte, error) {
	const step = 1.03
	for hurry := 1.0; hurry <= mostHurry; hurry *= step {
		samples, err := t.speak(t.pace * hurry)
		if err != nil {
			return nil, err
		}
		if t.mostSec == 0 || float64(len(samples))/rate <= t.mostSec {
			return pipe(levelled(samples), "opusenc", strings.Fields(encoding)...)
		}
	}
	return nil, fmt.Errorf("it cannot be said clearly in %.1f s; shorten it", t.mostSec)
}

// speak gives the line as it leaves the transmitter.
func (t take) speak(pace float64) ([]float32, error) {
	folder, err := os.MkdirTemp("", "voices")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	dry := filepath.Join(folder, "dry.wav")
	if _, err := pipe(nil, "flite", "-voice", t.flite, "--setf", fmt.Sprintf("duration_stretch=%.4f", t.throat/pace),
		"--setf", fmt.Sprintf("f0_shift=%g", t.pitch), "-t", t.text, "-o", dry); err != nil {
		return nil, err
	}
	effects := fmt.Sprintf("-t f32 -L - gain -3 speed %g rate %d %s %s", t.throat, rate, trimming, fmt.Sprintf(transmitter, t.driveDB))
	raw, err := pipe(nil, "sox", append([]string{"-R", dry}, strings.Fields(effects)...)...)
	if err != nil {
		return nil, err
	}
	samples := make([]float32, len(raw)/binary.Size(float32(0)))
	_, err = binary.Decode(raw, binary.LittleEndian, samples)
	return samples, err
}

// levelled gives samples of 16 bits, as loud as every other line's.
func levelled(samples []float32) (raw []byte) {
	var energy float64
	for _, x := range samples {
		energy += float64(x * x)
	}
	gain := loudness / math.Sqrt(energy/float64(len(samples)))
	for _, x := range samples {
		raw = binary.LittleEndian.AppendUint16(raw, uint16(int16(math.MaxInt16*ceiling*math.Tanh(float64(x)*gain/ceiling))))
	}
	return raw
}

func pipe(in []byte, program string, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	command := exec.Command(program, args...)
	command.Stdin, command.Stderr = bytes.NewReader(in), &complaint
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w %s", program, err, complaint.Bytes())
	}
	return out, nil
}
