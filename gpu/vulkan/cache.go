package vulkan

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// maxCacheBytes bounds the file, which would otherwise keep the pipelines of every version of the program.
const maxCacheBytes = 64 << 20

// cacheFile holds a device's compiled pipelines after a checksum of them and of the driver's identity. Drivers
// have crashed on caches that were cut short or were another driver's, so none is handed one that fails it.
type cacheFile struct {
	path     string
	identity string
	held     []byte
}

func newCacheFile(folder string, h *Hardware) *cacheFile {
	return &cacheFile{
		path:     filepath.Join(folder, fmt.Sprintf("pipelines-%04x-%04x.cache", h.VendorID, h.DeviceID)),
		identity: fmt.Sprintf("%x %x %+v\n", h.VendorID, h.DeviceID, h.Driver),
	}
}

func (f *cacheFile) checksum(pipelines []byte) []byte {
	sum := sha256.Sum256(slices.Concat([]byte(f.identity), pipelines))
	return sum[:]
}

// load gives nothing for a file that is missing, damaged, too large or another driver's.
func (f *cacheFile) load() []byte {
	file, err := os.Open(f.path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxCacheBytes))
	if err == nil && len(data) > sha256.Size && bytes.Equal(data[:sha256.Size], f.checksum(data[sha256.Size:])) {
		f.held = data[sha256.Size:]
	}
	return f.held
}

func (f *cacheFile) store(pipelines []byte) error {
	if bytes.Equal(pipelines, f.held) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return err
	}
	// The part's name is fixed, so that kills leave no more than one. Two games that write it at once fail the checksum.
	part := f.path + ".part"
	if err := os.WriteFile(part, slices.Concat(f.checksum(pipelines), pipelines), 0o600); err != nil {
		return errors.Join(err, os.Remove(part))
	}
	return atomic.ReplaceFile(part, f.path)
}

// openCache does without one that the driver refuses.
func (d *Device) openCache(options Options) error {
	if options.CacheFolder == "" {
		return nil
	}
	d.cacheFile = newCacheFile(options.CacheFolder, &d.hardware)
	for _, data := range [][]byte{d.cacheFile.load(), nil} {
		if cache, _, err := d.vk.CreatePipelineCache(nil, vk.PipelineCacheCreateInfo{InitialData: data}); err == nil {
			d.cache, d.CachedBytes = &cache, len(data)
			d.undo.push(func() { d.vk.DestroyPipelineCache(cache, nil) })
			break
		}
	}
	return nil
}

// StorePipelines keeps those built so far for the next start, if there is a folder for them and any is new.
func (d *Device) StorePipelines() error {
	if d.cache == nil {
		return nil
	}
	pipelines, _, err := d.vk.GetPipelineCacheData(*d.cache)
	if err == nil {
		err = d.cacheFile.store(pipelines)
	}
	d.cacheFile.held = nil
	return err
}
