package vulkan

import vk "github.com/vkngwrapper/core/v3/core1_0"

// Draw runs a graphics pass, unless it has nothing to draw.
func (c *Commands) Draw(p *Pass, vertices, instances int) {
	if vertices*instances == 0 {
		return
	}
	c.beginDraw(p)
	c.vk.CmdDraw(c.buffer, vertices, instances, 0, 0)
	c.endDraw(p)
}

// Indexed is a draw of a stretch of a pass's indices, laid out as DrawIndirect reads it.
type Indexed struct {
	Indices, Instances, FirstIndex uint32
	VertexOffset                   int32 // is added to each index
	_                              uint32
}

// DrawIndexed runs a graphics pass, unless it has nothing to draw or to clear.
func (c *Commands) DrawIndexed(p *Pass, draw Indexed) {
	if draw.Instances == 0 && !p.Raster.ClearDepth {
		return
	}
	c.beginDraw(p)
	c.vk.CmdDrawIndexed(c.buffer, int(draw.Indices), int(draw.Instances), draw.FirstIndex, int(draw.VertexOffset), 0)
	c.endDraw(p)
}

// DrawIndirect runs a graphics pass by the Indexed that a shader has left at an offset in a buffer.
func (c *Commands) DrawIndirect(p *Pass, draws *Buffer, offset int) {
	c.await(Use{resource: &draws.resource, stages: vk.PipelineStageDrawIndirect, access: vk.AccessIndirectCommandRead})
	c.beginDraw(p)
	c.vk.CmdDrawIndexedIndirect(c.buffer, draws.buffer, offset, 1, 0)
	c.endDraw(p)
}

func (c *Commands) beginDraw(p *Pass) {
	c.await(p.all...)
	p.fitArea()
	c.beginRenderPass(p.begin)
	c.bind(p, vk.PipelineBindPointGraphics)
	if p.Raster.Indices != nil {
		c.vk.CmdBindIndexBuffer(c.buffer, p.Raster.Indices.buffer, 0, vk.IndexTypeUInt16)
	}
	c.vk.CmdSetViewport(c.buffer, p.viewport[:]...)
	c.vk.CmdSetScissor(c.buffer, p.scissor[:]...)
}

func (c *Commands) endDraw(p *Pass) {
	c.vk.CmdEndRenderPass(c.buffer)
	c.Draws++
	c.timer.lap(c, p.Name)
}
