package vulkan

import (
	"unsafe"

	"github.com/CannibalVox/cgoparam"
	"github.com/vkngwrapper/core/v3/common"
	vk "github.com/vkngwrapper/core/v3/core1_0"
	"github.com/vkngwrapper/core/v3/loader"
)

// The binding's wrappers for these four calls put their arguments in interfaces, which takes dozens of
// heap allocations a frame. Here its own marshalling feeds its loader directly, and takes none.

// marshal writes values as an array of their C type in an arena.
func marshal[C any, V common.Options](c *Commands, arena *cgoparam.Allocator, values ...V) *C {
	if len(values) == 0 {
		return nil
	}
	var item C
	array := arena.Malloc(len(values) * int(unsafe.Sizeof(item)))
	for i := range values {
		_, err := values[i].PopulateCPointer(arena, unsafe.Add(array, i*int(unsafe.Sizeof(item))), nil)
		c.note(err)
	}
	return (*C)(array)
}

func (c *Commands) beginBuffer() {
	arena := cgoparam.GetAlloc()
	defer cgoparam.ReturnAlloc(arena)
	info := vk.CommandBufferBeginInfo{Flags: vk.CommandBufferUsageOneTimeSubmit}
	_, err := c.vk.Loader().VkBeginCommandBuffer(c.buffer.Handle(), marshal[loader.VkCommandBufferBeginInfo](c, arena, info))
	c.note(err)
}

func (c *Commands) beginRenderPass(info vk.RenderPassBeginInfo) {
	arena := cgoparam.GetAlloc()
	defer cgoparam.ReturnAlloc(arena)
	c.vk.Loader().VkCmdBeginRenderPass(c.buffer.Handle(), marshal[loader.VkRenderPassBeginInfo](c, arena, info),
		loader.VkSubpassContents(vk.SubpassContentsInline))
}

func (c *Commands) pipelineBarrier(b *barrier) {
	arena := cgoparam.GetAlloc()
	defer cgoparam.ReturnAlloc(arena)
	c.vk.Loader().VkCmdPipelineBarrier(c.buffer.Handle(),
		loader.VkPipelineStageFlags(b.from|vk.PipelineStageTopOfPipe), loader.VkPipelineStageFlags(b.to), 0,
		1, marshal[loader.VkMemoryBarrier](c, arena, b.memory), 0, nil,
		loader.Uint32(len(b.images)), marshal[loader.VkImageMemoryBarrier](c, arena, b.images...))
}

func (c *Commands) queueSubmit(batch vk.SubmitInfo, fence vk.Fence) {
	arena := cgoparam.GetAlloc()
	defer cgoparam.ReturnAlloc(arena)
	c.note(typed(c.vk.Loader().VkQueueSubmit(c.device.queue.Handle(), 1, marshal[loader.VkSubmitInfo](c, arena, batch), fence.Handle())))
}
