package audio

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
)

// wavHeader is a RIFF file's, up to its samples.
type wavHeader struct {
	Riff                     [4]byte
	RiffSize                 uint32
	WaveFormat               [8]byte
	FormatSize               uint32
	Encoding, Channels       uint16
	Rate, BytesPerSecond     uint32
	FrameSize, BitsPerSample uint16
	Data                     [4]byte
	DataSize                 uint32
}

// WriteWAV writes 16-bit stereo. What passes full scale is clipped, and NaN is silence.
func WriteWAV(w io.Writer, sound []Stereo) error {
	const frameSize, headerSize, pcm = 4, 44, 1
	if len(sound) > (math.MaxUint32-headerSize)/frameSize {
		return errors.New("a WAV file holds at most six hours: write a shorter sound")
	}
	size := uint32(len(sound) * frameSize)
	file, err := binary.Append(make([]byte, 0, headerSize+size), binary.LittleEndian, wavHeader{
		[4]byte([]byte("RIFF")), headerSize - 8 + size, [8]byte([]byte("WAVEfmt ")), 16, pcm, 2, Rate, Rate * frameSize,
		frameSize, 16, [4]byte([]byte("data")), size,
	})
	if err != nil {
		return err
	}
	for _, ears := range sound {
		for _, x := range ears {
			if math.IsNaN(float64(x)) {
				x = 0
			}
			file = binary.LittleEndian.AppendUint16(file, uint16(int16(math.Round(float64(within(x, -1, 1))*math.MaxInt16))))
		}
	}
	_, err = w.Write(file)
	return err
}

// Stereo is a clip in both ears.
func (c Clip) Stereo() []Stereo {
	sound := make([]Stereo, len(c))
	for i, x := range c {
		sound[i] = Stereo{x, x}
	}
	return sound
}
