package gpu

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/world"
)

// surveyOf looks at one device with a change made to it.
func surveyOf(edit func(*vulkan.Hardware)) (vulkan.Survey, error) {
	return Survey(Options{Fake: vulkan.Fake{Devices: func(all []vulkan.Hardware) []vulkan.Hardware {
		edit(&all[0])
		return all[:1]
	}}})
}

func TestADeviceThatIsShortOfALimitOrAFormatIsRefusedByName(t *testing.T) {
	type hardware = vulkan.Hardware
	for lack, edit := range map[string]func(*hardware){
		"256 invocations in a workgroup (it has 128)": func(h *hardware) { h.Limits.MaxComputeWorkGroupInvocations = 128 },
		"invocations across a workgroup":              func(h *hardware) { h.Limits.MaxComputeWorkGroupSize[0] = 128 },
		"bytes of shared memory":                      func(h *hardware) { h.Limits.MaxComputeSharedMemorySize = 10_000 },
		"16 samplers in a stage (it has 15)":          func(h *hardware) { h.Limits.MaxPerStageDescriptorSamplers = 15 },
		"samplers in a stage":                         func(h *hardware) { h.Limits.MaxPerStageDescriptorSampledImages = 15 },
		"storage images in a stage":                   func(h *hardware) { h.Limits.MaxPerStageDescriptorStorageImages = 2 },
		"storage buffers in a stage":                  func(h *hardware) { h.Limits.MaxPerStageDescriptorStorageBuffers = 4 },
		"bytes in a storage buffer":                   func(h *hardware) { h.Limits.MaxStorageBufferRange = 1 << 24 },
		"RGBA16F images": func(h *hardware) {
			h.Forbid("RGBA16F", "blended")
		},
		"D32 or D24 images": func(h *hardware) {
			h.Forbid("D32", "drawn to")
			h.Forbid("D24", "sampled")
		},
	} {
		s, err := surveyOf(edit)
		require.ErrorIs(t, err, vulkan.ErrNoDevice, lack)
		require.ErrorContains(t, err, lack)
		assert.Contains(t, s.Devices[0].Lacks(), lack)
	}
}

func TestThePassesNeedOnlyTwoThingsBeyondVulkansMinimum(t *testing.T) {
	_, err := surveyOf(func(h *vulkan.Hardware) {
		l := &h.Limits
		l.MaxComputeWorkGroupInvocations, l.MaxComputeWorkGroupSize, l.MaxPerStageDescriptorStorageBuffers = 256, [3]int{256, 128, 64}, 9

		l.MaxComputeSharedMemorySize, l.MaxPushConstantsSize, l.MaxImageDimension2D, l.MaxImageArrayLayers = 16384, 128, 4096, 256
		l.MaxPerStageDescriptorSamplers, l.MaxPerStageDescriptorSampledImages, l.MaxPerStageResources = 16, 16, 128
		l.MaxPerStageDescriptorStorageImages, l.MaxPerStageDescriptorUniformBuffers = 4, 12
		l.MaxUniformBufferRange, l.MaxStorageBufferRange = 16384, 1<<27
		for _, format := range []string{"R32F", "D32", "D24", "D16"} {
			h.Forbid(format, "filtered")
		}
		h.Forbid("D32", "drawn to")
	})
	assert.NoError(t, err)
}

// seabed is enough of a world to make windows over.
type seabed struct{ world.Source }

func (seabed) Floor() world.Height { return 0 }

func TestEmptyLandOrAnEmptyPictureIsAnErrorAndNoPanic(t *testing.T) {
	small := world.Single(world.Rect{X1: 16, Z1: 16}, fixed.One, 100*fixed.One)
	for _, c := range []struct {
		layout world.Layout
		side   int
		want   string
	}{{world.Layout{}, 8, "cannot be drawn"}, {small, 0, "has no texels"}, {small, 1 << 20, "texels along an image"}} {
		options := Options{Width: c.side, Height: c.side, Validate: func(complaint string) { t.Error(complaint) }}
		_, err := New(options, world.NewWindows(seabed{}, c.layout, 0), scene.Assets{Glyphs: image.NewGray(image.Rect(0, 0, 4, 4))})
		require.ErrorContains(t, err, c.want)
	}
}
