package vulkan

import (
	"encoding/binary"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// open gives a device, and the validation layer's complaints about it.
func open(t *testing.T) (*Device, *[]string) {
	complaints := new([]string)
	d, err := Open(Options{StagingBytes: 256, Validate: func(c string) { *complaints = append(*complaints, c) }})
	require.NoError(t, err)
	t.Cleanup(d.Close)
	return d, complaints
}

func TestValidationCatchesAMissingBarrierAndAcceptsOurs(t *testing.T) {
	d, complaints := open(t)
	buffer := &Buffer{Bytes: 16}
	require.NoError(t, d.Create(buffer))
	c := d.Begin()
	c.Zero(buffer)
	require.Empty(t, *complaints)

	buffer.hazard = hazard{}
	c.Zero(buffer)
	require.NoError(t, c.Submit())
	require.Len(t, *complaints, 1)
	assert.Contains(t, (*complaints)[0], "WRITE-AFTER-WRITE")
}

func TestAnUploadWrapsRoundAnImage(t *testing.T) {
	d, complaints := open(t)
	picture := &Image{Format: RGBA8, Roles: Sampled, Width: 4, Height: 4}
	require.NoError(t, d.Create(picture))
	c := d.Begin()
	memory := c.StageImage(picture, 0, image.Rect(-1, 4003, 2, 4005))
	for i := range memory {
		memory[i] = byte(1 + i/4)
	}
	c.Upload()
	assert.Equal(t, 24, c.UploadBytes)
	require.NoError(t, c.Submit())

	texels, err := d.ReadImage(picture)
	require.NoError(t, err)
	var reds []byte
	for i := 0; i < len(texels); i += 4 {
		reds = append(reds, texels[i])
	}
	assert.Equal(t, []byte{5, 6, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 0, 1}, reds)
	assert.Empty(t, *complaints)
}

func TestTimersAddUpByNameAcrossAWrap(t *testing.T) {
	const mask = 1<<36 - 1
	stamps, err := binary.Append(nil, binary.NativeEndian, []uint64{mask - 9, 5, 25, 26})
	require.NoError(t, err)
	assert.Equal(t, []Timing{{"a", 32}, {"b", 40}}, laps(nil, []string{"", "a", "b", "a"}, stamps, mask, 2))
}

func TestReadsWaitOnceForAWriteAndWritesWaitForAll(t *testing.T) {
	compute, vertex := vk.PipelineStageComputeShader, vk.PipelineStageVertexShader
	write, read := Use{stages: compute, access: shaderReadWrite}, Use{stages: vertex, access: vk.AccessShaderRead}
	var h hazard
	var waits []vk.PipelineStageFlags
	for _, use := range []Use{write, read, read, write, write} {
		stages, _ := h.enter(use)
		waits = append(waits, stages)
	}
	assert.Equal(t, []vk.PipelineStageFlags{0, compute, 0, compute | vertex, compute}, waits)
}
