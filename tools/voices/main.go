// Command voices records every line that the game can say into audio/speech/voices.zip. It runs in the root of the checkout,
// needs flite, sox and opusenc, and remakes only the lines whose words, voice or treatment have changed.
package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"voxelstrike/audio/speech"
	"voxelstrike/game/foley"
)

const packPath = "audio/speech/voices.zip"

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "voices:", err)
		os.Exit(1)
	}
}

func run() error {
	script := foley.Script()
	pack, made, err := repack(speech.Pack(), script, take.record)
	if err != nil {
		return err
	}
	fmt.Printf("%s: %d lines in %d bytes, %d of them recorded just now\n", packPath, len(script), len(pack), made)
	return atomic.WriteFile(packPath, bytes.NewReader(pack))
}

// repack makes a pack of a script, and records what an old one lacks. Each file's comment is the fingerprint of its take.
func repack(old *zip.Reader, script []foley.Scripted, record func(take) ([]byte, error)) (pack []byte, made int, err error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	byFile := func(a, b foley.Scripted) int { return strings.Compare(a.File(), b.File()) }
	for _, line := range slices.SortedFunc(slices.Values(script), byFile) {
		t, err := takeOf(line)
		if err != nil {
			return nil, 0, err
		}
		var sound []byte
		if holds(old, line.File(), t) {
			sound, err = fs.ReadFile(old, line.File())
		} else {
			sound, err = record(t)
			made++
		}
		if err == nil {
			err = store(archive, line.File(), t.fingerprint(), sound)
		}
		if err != nil {
			return nil, 0, fmt.Errorf("%s's %q: %w", line.Speaker, line.Words, err)
		}
	}
	err = archive.Close()
	return out.Bytes(), made, err
}

func holds(pack *zip.Reader, name string, t take) bool {
	return slices.ContainsFunc(pack.File, func(f *zip.File) bool { return f.Name == name && f.Comment == t.fingerprint() })
}

// store adds a file as it is, with no date.
func store(archive *zip.Writer, name, comment string, sound []byte) error {
	size := uint64(len(sound))
	file, err := archive.CreateRaw(&zip.FileHeader{
		Name: name, Comment: comment, CRC32: crc32.ChecksumIEEE(sound), CompressedSize64: size, UncompressedSize64: size,
	})
	if err == nil {
		_, err = file.Write(sound)
	}
	return err
}
