package vulkan

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	vk "github.com/vkngwrapper/core/v3/core1_0"
	"pgregory.net/rapid"
)

// edited fakes a change to every device.
func edited(edit func(*Hardware)) func([]Hardware) []Hardware {
	return func(all []Hardware) []Hardware {
		for i := range all {
			edit(&all[i])
		}
		return all
	}
}

func openWith(t *testing.T, options Options) *Device {
	options.StagingBytes, options.Validate = 250, func(complaint string) { t.Error(complaint) }
	d, err := Open(options)
	require.NoError(t, err)
	t.Cleanup(d.Close)
	return d
}

// roundTrip uploads some bytes and reads them back.
func roundTrip(d *Device) (string, error) {
	buffer := &Buffer{Bytes: 4}
	if err := d.Create(buffer); err != nil {
		return "", err
	}
	c := d.Begin()
	copy(c.StageBuffer(buffer, 0, 4), "land")
	c.Upload()
	if err := c.Submit(); err != nil {
		return "", err
	}
	read, err := d.ReadBuffer(buffer)
	return string(read), err
}

func TestALostDeviceIsErrLostAndStaysLost(t *testing.T) {
	for _, call := range []Call{CallWait, CallSubmit, CallAllocate} {
		lost := false
		d := openWith(t, Options{Fake: Fake{Result: func(c Call) Result {
			if lost && c == call {
				return DeviceLost
			}
			return Success
		}}})
		lost = true
		_, err := roundTrip(d)
		require.ErrorIs(t, err, ErrLost, call)
		lost = false
		require.ErrorIs(t, d.Wait(), ErrLost, call)
	}
}

func TestMemoryThatIsNotCoherentIsFlushed(t *testing.T) {
	for _, drop := range []vk.MemoryPropertyFlags{0, coherent} {
		flushes := 0
		d := openWith(t, Options{Fake: Fake{
			Devices: edited(func(h *Hardware) {
				for i := range h.MemoryTypes {
					h.MemoryTypes[i].PropertyFlags &^= drop
				}
			}),
			Result: func(c Call) Result {
				if c == CallFlush {
					flushes++
				}
				return Success
			},
		}})
		read, err := roundTrip(d)
		require.NoError(t, err)
		assert.Equal(t, "land", read)
		assert.Equal(t, drop != 0, flushes > 0)
	}
}

func TestMemoryTypesAreTriedFromTheBest(t *testing.T) {
	const local, visible, amdDebugging = vk.MemoryPropertyDeviceLocal, vk.MemoryPropertyHostVisible, 0xC0
	var types []vk.MemoryType
	for _, flags := range []vk.MemoryPropertyFlags{0, local | amdDebugging, local, visible | cached, visible | coherent} {
		types = append(types, vk.MemoryType{PropertyFlags: flags})
	}
	assert.Equal(t, []int{2, 0, 3, 4}, onDevice.among(types, 0b11111))
	assert.Equal(t, []int{0, 4}, onDevice.among(types, 0b10011))
	assert.Equal(t, []int{4, 3}, forUploads.among(types, 0b11111))
	assert.Equal(t, []int{3, 4}, forReading.among(types, 0b11111))
}

func TestAFullHeapSpillsAndThenIsErrNoRoom(t *testing.T) {
	d := openWith(t, Options{})
	d.hardware.MemoryTypes = append(d.hardware.MemoryTypes, vk.MemoryType{}) // the system's memory
	var tried int
	d.fake.Result = func(c Call) Result {
		if c != CallAllocate {
			return Success
		}
		tried++
		return OutOfDeviceMemory
	}
	_, err := d.allocate(&d.undo, &vk.MemoryRequirements{Size: 1 << 20, MemoryTypeBits: 1 | 1<<(len(d.hardware.MemoryTypes)-1)}, onDevice)
	require.ErrorIs(t, err, ErrNoRoom)
	assert.Equal(t, 2, tried)
	require.ErrorContains(t, d.Create(&Image{Format: RGBA8, Roles: Sampled, Width: 4, Height: 4}), "try a smaller size")
	require.ErrorIs(t, d.Wait(), ErrNoRoom, "no frame may use what was half made")
}

func TestTimersFollowTheQueuesValidBits(t *testing.T) {
	for bits, mask := range map[uint32]uint64{0: 0, 36: 1<<36 - 1, 64: 1<<64 - 1} {
		d := openWith(t, Options{Fake: Fake{Devices: edited(func(h *Hardware) { h.Queues[h.family()].TimestampBits = bits })}})
		assert.Equal(t, mask, d.tickMask)
		c := d.Begin()
		c.Upload()
		require.NoError(t, c.Submit())
		require.NoError(t, d.Finish())
		assert.Equal(t, bits > 0, d.Survey.Devices[d.Survey.Chosen].Timestamps)
		assert.Equal(t, bits > 0, len(d.Timings()) > 0)
		assert.True(t, bits > 0 || d.WorkTime() == 0)
	}
}

func TestOnlyAnUnharmedCacheOfTheSameDriverIsLoaded(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "a cache", "ü")
	rapid.Check(t, func(t *rapid.T) {
		h, pipelines := card("Card", Discrete, 2, 4), rapid.SliceOfN(rapid.Byte(), 1, 99).Draw(t, "pipelines")
		file := newCacheFile(folder, &h)
		require.NoError(t, file.store(pipelines))
		require.Equal(t, pipelines, newCacheFile(folder, &h).load())

		data, err := os.ReadFile(file.path)
		require.NoError(t, err)
		switch at := rapid.IntRange(0, len(data)-1).Draw(t, "at"); rapid.IntRange(0, 3).Draw(t, "harm") {
		case 0:
			data[at] ^= 1
		case 1:
			data = data[:at]
		case 2:
			h.Driver.Version++
		default:
			h.Driver.CacheUUID[at%16]++
		}
		require.NoError(t, os.WriteFile(file.path, data, 0o600))
		require.Empty(t, newCacheFile(folder, &h).load())
	})
	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, left, 1, "no temporary file stays")
}

func TestPipelinesOutliveTheDevice(t *testing.T) {
	options := Options{CacheFolder: t.TempDir()}
	first := openWith(t, options)
	assert.Zero(t, first.CachedBytes)
	require.NoError(t, first.StorePipelines())
	assert.Positive(t, openWith(t, options).CachedBytes)

	options.Fake.Devices = edited(func(h *Hardware) { h.Driver.Version++ })
	assert.Zero(t, openWith(t, options).CachedBytes)
}

func TestASwapchainIsPlannedFromWhatTheSurfaceOffers(t *testing.T) {
	window := image.Pt(900, 50)
	s := Surface{
		Size: image.Pt(-1, -1), Least: image.Pt(64, 64), Most: image.Pt(800, 800), MinImages: 1, CopiedTo: true,
		Formats: []vk.Format{vk.FormatB8G8R8A8SRGB, vk.FormatR8G8B8A8UnsignedNormalized}, Modes: []PresentMode{FIFO},
	}
	plan := func(vsync bool) chainPlan {
		p, err := s.plan(window, vsync)
		require.NoError(t, err)
		return p
	}
	assert.Equal(t, chainPlan{size: image.Pt(800, 64), images: 2, format: vk.FormatR8G8B8A8UnsignedNormalized, mode: FIFO}, plan(false))
	s.Modes = append(s.Modes, Mailbox)
	assert.Equal(t, []PresentMode{FIFO, Mailbox}, []PresentMode{plan(true).mode, plan(false).mode})
	assert.Equal(t, 3, plan(false).images)
	s.MaxImages = 2
	assert.Equal(t, 2, plan(false).images)
	s.Modes = append(s.Modes, Immediate)
	assert.Equal(t, Immediate, plan(false).mode)

	s.Formats = []vk.Format{vk.FormatR16G16B16A16SignedFloat}
	_, err := s.plan(window, true)
	assert.ErrorIs(t, err, ErrNoDevice)
}

// module assembles SPIR-V from instructions, each an opcode and its operands.
func module(instructions ...[]uint32) []uint32 {
	words := make([]uint32, headerWords)
	for _, i := range instructions {
		words = append(append(words, uint32(len(i))<<16|i[0]), i[1:]...)
	}
	return words
}

func TestAShaderThatNotEveryDeviceCanRunIsRefused(t *testing.T) {
	const unknownFormat, subgroups = 0, 61
	stored := func(format, binding uint32) []uint32 {
		return module([]uint32{opDecorate, 4, decorationBinding, binding}, []uint32{opTypeImage, 2, 1, 1, 0, 0, 0, imageStorage, format},
			[]uint32{opTypePointer, 3, 0, 2}, []uint32{opVariable, 3, 4, 0})
	}
	p := &Pass{Uses: []Use{(&Image{Binding: 5, Format: R32F}).Write()}}
	require.NoError(t, p.check(stored(R32F.spirv, 5)))
	require.ErrorContains(t, p.check(stored(R32F.spirv, 6)), "binding 6")
	require.ErrorContains(t, p.check(stored(unknownFormat, 5)), "storage image")
	require.ErrorContains(t, p.check(stored(RGBA8.spirv, 5)), "storage image")
	require.ErrorContains(t, p.check(module([]uint32{opCapability, subgroups})), "capability 61")
	require.ErrorContains(t, p.check(module([]uint32{opTypeFloat, 1, 32}, []uint32{opTypeVector, 2, 1, 4},
		[]uint32{opTypePointer, 3, inPushConstants, 2}, []uint32{opVariable, 3, 4, inPushConstants})), "16 bytes of push constants")
}
