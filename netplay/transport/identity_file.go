package transport

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/natefinch/atomic"
)

// An identity's file is one line: its heading, its version, and in hexadecimal the key's seed, the secret, the home
// secret and their checksum.
const (
	identityHeading  = "voxelstrike-identity"
	identityVersion  = 1
	maxIdentityBytes = 4096
)

var errDamagedIdentity = errors.New("it is damaged, or is not an identity; restore it from a backup, " +
	"or move it away to get a new one, with new join codes")

// KeepIdentity returns the identity that is kept in a file, so that a host's codes survive a restart. Where there is no
// file it makes one that only its owner can read. A file that is there is never changed.
func KeepIdentity(path string) (*Identity, error) {
	id, err := readIdentity(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = createIdentity(path); err == nil {
			id, err = readIdentity(path)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep the host's identity in %s: %w", path, err)
	}
	return id, nil
}

func readIdentity(path string) (*Identity, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a plain file; name another")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(file, maxIdentityBytes))
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	return decodeIdentity(string(text))
}

// createIdentity makes the file appear whole or not at all. If two hosts start at once, the first one's file stands.
func createIdentity(path string) error {
	id, err := NewIdentity()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".identity-*") // its mode is 0600
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.WriteString(id.encode())
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Link(draft.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return nil
	}
	return atomic.ReplaceFile(draft.Name(), path) // the file system has no hard links
}

func (id *Identity) encode() string {
	return fmt.Sprintf("%s %d %x\n", identityHeading, identityVersion, sealed(slices.Concat(id.parts()...)))
}

func decodeIdentity(text string) (*Identity, error) {
	words := strings.Fields(text)
	if len(words) < 2 || words[0] != identityHeading {
		return nil, errDamagedIdentity
	}
	version, err := strconv.Atoi(words[1])
	if err == nil && version > identityVersion {
		return nil, errors.New("it is from a newer version of the game; update the game, or name another file")
	}
	if version != identityVersion || len(words) != 3 {
		return nil, errDamagedIdentity
	}
	id := new(Identity)
	data, err := hex.DecodeString(words[2])
	rest := data
	for _, part := range id.parts() {
		rest = rest[copy(part, rest):]
	}
	if err != nil || !bytes.Equal(data, sealed(slices.Concat(id.parts()...))) {
		return nil, errDamagedIdentity
	}
	return id, id.certify()
}
