package vulkan

import vk "github.com/vkngwrapper/core/v3/core1_0"

// hazard is what the queue has done to a resource, as far as the next use must care. There is one
// queue, so it carries over from frame to frame.
type hazard struct {
	layout      vk.ImageLayout
	writeStages vk.PipelineStageFlags // of the last write or change of layout
	writeAccess vk.AccessFlags
	readStages  vk.PipelineStageFlags // that have read it since, and so can see that write
	readAccess  vk.AccessFlags
}

// enter records a use, and gives the stages and writes that it has to wait for.
func (h *hazard) enter(use Use) (stages vk.PipelineStageFlags, access vk.AccessFlags) {
	stages, access = h.writeStages, h.writeAccess
	switch {
	case use.access&writes != 0:
		stages |= h.readStages
		*h = hazard{layout: use.layout, writeStages: use.stages, writeAccess: use.access & writes}
	case use.layout != h.layout:
		stages |= h.readStages
		*h = hazard{layout: use.layout, writeStages: use.stages, readStages: use.stages, readAccess: use.access}
	case use.stages&^h.readStages == 0 && use.access&^h.readAccess == 0:
		return 0, 0
	default:
		h.readStages, h.readAccess = h.readStages|use.stages, h.readAccess|use.access
	}
	return stages, access
}

// barrier gathers all that some uses wait for into one pipeline barrier.
type barrier struct {
	from, to vk.PipelineStageFlags
	memory   vk.MemoryBarrier
	images   []vk.ImageMemoryBarrier
}

func (b *barrier) add(use Use) {
	r := use.resource
	was := r.hazard.layout
	stages, access := r.hazard.enter(use)
	switch {
	case was != use.layout:
		b.images = append(b.images, vk.ImageMemoryBarrier{
			SrcAccessMask: access, DstAccessMask: use.access, OldLayout: was, NewLayout: use.layout,
			Image: r.image, SubresourceRange: r.whole,
		})
	case stages != 0:
		b.memory.SrcAccessMask |= access
		b.memory.DstAccessMask |= use.access
	default:
		return
	}
	b.from, b.to = b.from|stages, b.to|use.stages
}

// await records the barrier, if any, that lets these uses follow all that came before.
func (c *Commands) await(uses ...Use) {
	b := &c.barrier
	for _, use := range uses {
		b.add(use)
	}
	if b.to != 0 {
		c.pipelineBarrier(b)
	}
	*b = barrier{images: b.images[:0]}
}
