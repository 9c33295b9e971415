package vulkan

import (
	"strings"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Format is what a texel holds. A device is asked whether it can do with one all that the passes will.
type Format struct {
	vk       vk.Format
	fallback vk.Format // of the same size, for a device that cannot
	bytes    int
	spirv    uint32 // how a shader declares a storage image of it
}

// The formats. Vulkan promises what is said beside each.
var (
	R8      = Format{vk: vk.FormatR8UnsignedNormalized, bytes: 1}                 // filtered
	RG8     = Format{vk: vk.FormatR8G8UnsignedNormalized, bytes: 2}               // filtered
	RGBA8   = Format{vk: vk.FormatR8G8B8A8UnsignedNormalized, bytes: 4, spirv: 4} // filtered, stored, drawn to
	RGBA16F = Format{vk: vk.FormatR16G16B16A16SignedFloat, bytes: 8, spirv: 2}    // filtered, stored, drawn to
	R32F    = Format{vk: vk.FormatR32SignedFloat, bytes: 4, spirv: 3}             // fetched, stored
	R32U    = Format{vk: vk.FormatR32UnsignedInt, bytes: 4, spirv: 33}            // stored, atomically
	RG32U   = Format{vk: vk.FormatR32G32UnsignedInt, bytes: 8}                    // fetched, drawn to without blending
	Depth16 = Format{vk: vk.FormatD16UnsignedNormalized, bytes: 2}                // fetched, drawn to
	// FineDepth is floating point where that can be drawn to, and 24 bits elsewhere.
	FineDepth = Format{vk: vk.FormatD32SignedFloat, fallback: vk.FormatD24X8UnsignedNormalizedPacked, bytes: 4}
)

var formatNames = map[vk.Format]string{
	R8.vk: "R8", RG8.vk: "RG8", RGBA8.vk: "RGBA8", RGBA16F.vk: "RGBA16F", R32F.vk: "R32F", R32U.vk: "R32U", RG32U.vk: "RG32U",
	Depth16.vk: "D16", FineDepth.vk: "D32", FineDepth.fallback: "D24",
}

func (f Format) aspect() vk.ImageAspectFlags {
	if f == Depth16 || f == FineDepth {
		return vk.ImageAspectDepth
	}
	return vk.ImageAspectColor
}

// Role is a way in which an image may be used. Any may also be copied from, and a colour image copied to.
type Role = vk.ImageUsageFlags

// The roles.
const (
	Sampled     = vk.ImageUsageSampled
	Stored      = vk.ImageUsageStorage
	ColourDrawn = vk.ImageUsageColorAttachment
	DepthDrawn  = vk.ImageUsageDepthStencilAttachment
)

// abilities are what a format may be needed for.
var abilities = [...]struct {
	name    string
	feature vk.FormatFeatureFlags
	role    Role
}{
	{"sampled", vk.FormatFeatureSampledImage, Sampled},
	{"filtered", vk.FormatFeatureSampledImageFilterLinear, 0},
	{"stored", vk.FormatFeatureStorageImage, Stored},
	{"drawn to", vk.FormatFeatureColorAttachment, ColourDrawn},
	{"blended", vk.FormatFeatureColorAttachmentBlend, 0},
	{"drawn to", vk.FormatFeatureDepthStencilAttachment, DepthDrawn},
}

func featuresFor(roles Role) (features vk.FormatFeatureFlags) {
	for _, a := range abilities {
		if roles&a.role != 0 {
			features |= a.feature
		}
	}
	return features
}

// formatNeed is a format, and all that is done with it.
type formatNeed struct {
	Format
	features vk.FormatFeatureFlags
}

// on gives the format or its fallback, whichever a device can do all that with.
func (f formatNeed) on(h *Hardware) (format vk.Format, met bool) {
	if h.Formats[f.vk]&f.features == f.features {
		return f.vk, true
	}
	return f.fallback, f.fallback != 0 && h.Formats[f.fallback]&f.features == f.features
}

func (f formatNeed) String() string {
	name := formatNames[f.vk]
	if f.fallback != 0 {
		name += " or " + formatNames[f.fallback]
	}
	var uses []string
	for _, a := range abilities {
		if f.features&a.feature != 0 {
			uses = append(uses, a.name)
		}
	}
	return name + " images (" + strings.Join(uses, ", ") + ")"
}
