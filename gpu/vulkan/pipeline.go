package vulkan

import (
	"fmt"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// Pipeline is a pass's shaders, compiled for the device.
type Pipeline struct {
	handle   vk.Pipeline
	brokenIn bool
}

// Build compiles the pass's shaders without touching the pipeline in use. Any goroutine may call it.
func (p *Pass) Build(code Code) (Pipeline, error) {
	d := p.device
	kinds := []vk.ShaderStageFlags{vk.StageCompute}
	if p.Raster != nil {
		kinds = []vk.ShaderStageFlags{vk.StageVertex, vk.StageFragment}
	}
	var stages []vk.PipelineShaderStageCreateInfo
	for i, shader := range p.Shaders {
		words := code(shader)
		if err := p.check(words); err != nil {
			return Pipeline{}, fmt.Errorf("%s: %w", shader, err)
		}
		module, _, err := d.vk.CreateShaderModule(nil, vk.ShaderModuleCreateInfo{Code: words})
		if err != nil {
			return Pipeline{}, fmt.Errorf("%s: %w", shader, err)
		}
		defer d.vk.DestroyShaderModule(module, nil) // the modules must outlive the loop
		stage := vk.PipelineShaderStageCreateInfo{Name: "main", Stage: kinds[i], Module: module}
		if p.Variant != 0 {
			stage.SpecializationInfo = map[uint32]any{0: p.Variant} //nolint:forbidigo // the binding's own type
		}
		stages = append(stages, stage)
	}
	var made []vk.Pipeline
	var err error
	if p.Raster == nil {
		made, _, err = d.vk.CreateComputePipelines(d.cache, nil, vk.ComputePipelineCreateInfo{Stage: stages[0], Layout: p.layout, BasePipelineIndex: -1})
	} else {
		made, _, err = d.vk.CreateGraphicsPipelines(d.cache, nil, p.graphicsInfo(stages))
	}
	if err != nil {
		return Pipeline{}, fmt.Errorf("%s: %w", p.Shaders[0], err)
	}
	d.pipelines.Add(1)
	return Pipeline{handle: made[0]}, nil
}

// Pipelines counts all that have been built.
func (d *Device) Pipelines() int { return int(d.pipelines.Load()) }

// Swap waits for the frames in flight, and puts a built pipeline in the place of the one in use.
func (p *Pass) Swap(built Pipeline) {
	p.device.waitIdle()
	p.Discard(p.pipeline)
	p.pipeline = built
}

// Discard frees a built pipeline that is not in use.
func (p *Pass) Discard(built Pipeline) { p.device.vk.DestroyPipeline(built.handle, nil) }

func (p *Pass) graphicsInfo(stages []vk.PipelineShaderStageCreateInfo) vk.GraphicsPipelineCreateInfo {
	r := p.Raster
	info := vk.GraphicsPipelineCreateInfo{
		Stages: stages, Layout: p.layout, RenderPass: p.renderPass, BasePipelineIndex: -1,
		VertexInputState:   &vk.PipelineVertexInputStateCreateInfo{},
		InputAssemblyState: &vk.PipelineInputAssemblyStateCreateInfo{Topology: vk.PrimitiveTopologyTriangleList},
		ViewportState:      &vk.PipelineViewportStateCreateInfo{Viewports: make([]vk.Viewport, 1), Scissors: make([]vk.Rect2D, 1)},
		RasterizationState: &vk.PipelineRasterizationStateCreateInfo{FrontFace: vk.FrontFaceCounterClockwise, LineWidth: 1},
		MultisampleState:   &vk.PipelineMultisampleStateCreateInfo{RasterizationSamples: vk.Samples1},
		DynamicState:       &vk.PipelineDynamicStateCreateInfo{DynamicStates: []vk.DynamicState{vk.DynamicStateViewport, vk.DynamicStateScissor}},
		DepthStencilState: &vk.PipelineDepthStencilStateCreateInfo{
			DepthTestEnable: r.Depth != nil, DepthWriteEnable: !r.Blend, DepthCompareOp: vk.CompareOpGreaterOrEqual,
		},
		ColorBlendState: &vk.PipelineColorBlendStateCreateInfo{},
	}
	if r.Strips {
		info.InputAssemblyState.Topology = vk.PrimitiveTopologyTriangleStrip
	}
	if r.CullBacks {
		info.RasterizationState.CullMode = vk.CullModeBack
	}
	if r.Colour != nil {
		info.ColorBlendState.Attachments = []vk.PipelineColorBlendAttachmentState{{
			BlendEnabled:        r.Blend,
			SrcColorBlendFactor: vk.BlendFactorOne, DstColorBlendFactor: vk.BlendFactorOneMinusSrcAlpha,
			SrcAlphaBlendFactor: vk.BlendFactorOne, DstAlphaBlendFactor: vk.BlendFactorOneMinusSrcAlpha,
			ColorWriteMask: vk.ColorComponentRed | vk.ColorComponentGreen | vk.ColorComponentBlue,
		}}
		if !r.KeepAlpha {
			info.ColorBlendState.Attachments[0].ColorWriteMask |= vk.ColorComponentAlpha
		}
	}
	return info
}
