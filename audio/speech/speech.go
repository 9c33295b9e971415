// Package speech holds the game's spoken lines, which tools/voices records ahead of time.
package speech

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/pion/opus"
	"github.com/pion/opus/pkg/oggreader"
	"github.com/zeebo/xxh3"

	"voxelstrike/audio"
)

//go:embed voices.zip
var packed []byte

// Pack holds an Ogg Opus file for each line that has been recorded.
var Pack = sync.OnceValue(func() *zip.Reader {
	pack, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		panic(err)
	}
	return pack
})

// Line is some words, and who says them.
type Line struct{ Speaker, Words string }

// File is its name in the [Pack].
func (l Line) File() string {
	return fmt.Sprintf("%s/%016x.opus", strings.ReplaceAll(strings.ToLower(l.Speaker), " ", "-"), xxh3.HashString(l.Words))
}

// Clip is the line as it comes over the radio, or a chirp if it has not been recorded. It takes longer than a frame can spare.
func (l Line) Clip() (clip audio.Clip, recorded bool) {
	voice, err := decode(Pack(), l.File())
	if err != nil {
		return transmit(chirp()), false
	}
	return transmit(voice), true
}

func decode(pack fs.FS, name string) (audio.Clip, error) {
	const longestPacketSec = 0.12
	file, err := fs.ReadFile(pack, name)
	if err != nil {
		return nil, err
	}
	ogg, header, err := oggreader.NewWith(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	decoder, err := opus.NewDecoderWithOutput(audio.Rate, 1)
	if err != nil {
		return nil, err
	}
	if _, _, err := ogg.ParseNextPacket(); err != nil { // the tags
		return nil, err
	}
	var voice audio.Clip
	var end uint64
	for room := make([]float32, audio.Samples(longestPacketSec)); ; {
		packet, page, err := ogg.ParseNextPacket()
		if errors.Is(err, io.EOF) {
			return voice[header.PreSkip:end], nil
		} else if err != nil {
			return nil, err
		}
		count, err := decoder.DecodeToFloat32(packet, room)
		if err != nil {
			return nil, err
		}
		voice, end = append(voice, room[:count]...), page.GranulePosition
	}
}
