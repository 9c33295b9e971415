package vulkan

import (
	"fmt"
	"slices"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// The parts of SPIR-V that are read.
const (
	headerWords = 5

	opExecutionMode, opCapability                  = 16, 17
	opTypeBool, opTypeInt, opTypeFloat             = 20, 21, 22
	opTypeVector, opTypeMatrix, opTypeImage        = 23, 24, 25
	opTypeArray, opTypeStruct, opTypePointer       = 28, 30, 32
	opConstant, opVariable, opDecorate             = 43, 59, 71
	modeLocalSize, decorationBinding, imageStorage = 17, 33, 2
	inWorkgroup, inPushConstants                   = 4, 9
)

// coreCapabilities are those that Vulkan 1.0 gives with no feature or extension: Matrix, Shader, ImageQuery and
// DerivativeControl. Without another, a shader cannot learn the size of a subgroup, nor use a storage image whose
// format it has not declared.
var coreCapabilities = []uint32{0, 1, 50, 51}

// operandsRead is how many each instruction must have to be read.
var operandsRead = map[uint32]int{
	opCapability: 1, opExecutionMode: 5, opDecorate: 3, opTypeImage: 8, opTypePointer: 3, opVariable: 3, opConstant: 3,
	opTypeBool: 1, opTypeInt: 1, opTypeFloat: 1, opTypeVector: 3, opTypeMatrix: 3, opTypeArray: 3, opTypeStruct: 1,
}

// demands are what a shader asks of a device's limits.
type demands struct {
	groupSize                           [3]int
	invocations, sharedBytes, pushBytes int
}

func (d *demands) raise(to demands) {
	for axis, size := range to.groupSize {
		d.groupSize[axis] = max(d.groupSize[axis], size)
	}
	d.invocations, d.sharedBytes, d.pushBytes = max(d.invocations, to.invocations), max(d.sharedBytes, to.sharedBytes), max(d.pushBytes, to.pushBytes)
}

// reflection is what a shader's SPIR-V says about it.
type reflection struct {
	demands
	capabilities []uint32
	bindings     map[uint32]int    // by variable
	stored       map[uint32]uint32 // the format of each storage image: its type, pointers to that, and its variables
	sizes        map[uint32]int    // of each type, pointers counting as what they point to; and each constant's value
}

func reflect(words []uint32) reflection {
	r := reflection{bindings: map[uint32]int{}, stored: map[uint32]uint32{}, sizes: map[uint32]int{}}
	for at := headerWords; at < len(words); {
		end := min(at+max(int(words[at]>>16), 1), len(words))
		if op, operands := words[at]&0xFFFF, words[at+1:end]; len(operands) >= operandsRead[op] {
			r.read(op, operands)
		}
		at = end
	}
	return r
}

func (r *reflection) read(op uint32, w []uint32) {
	switch {
	case op == opCapability:
		r.capabilities = append(r.capabilities, w[0])
	case op == opExecutionMode && w[1] == modeLocalSize:
		r.groupSize, r.invocations = [3]int{int(w[2]), int(w[3]), int(w[4])}, int(w[2]*w[3]*w[4])
	case op == opDecorate && w[1] == decorationBinding:
		r.bindings[w[0]] = int(w[2])
	case op == opTypeImage && w[6] == imageStorage:
		r.stored[w[0]] = w[7]
	case op == opTypePointer:
		r.alias(w[0], w[2])
	case op == opVariable:
		r.alias(w[1], w[0])
		switch w[2] {
		case inWorkgroup:
			r.sharedBytes += r.sizes[w[0]]
		case inPushConstants:
			r.pushBytes += r.sizes[w[0]]
		}
	default:
		r.readSize(op, w)
	}
}

func (r *reflection) alias(id, of uint32) {
	r.sizes[id] = r.sizes[of]
	if format, is := r.stored[of]; is {
		r.stored[id] = format
	}
}

// readSize errs on the large side, as a driver's layout may: three numbers take the room of four, and a struct's
// members are each aligned to their size, up to that of four.
func (r *reflection) readSize(op uint32, w []uint32) {
	const word, widest = 4, 16
	roundUp := func(n, to int) int { return (n + to - 1) / to * to }
	switch op {
	case opTypeBool, opTypeInt, opTypeFloat:
		r.sizes[w[0]] = word
	case opTypeVector, opTypeMatrix:
		r.sizes[w[0]] = r.sizes[w[1]] * roundUp(int(w[2]), 2)
	case opConstant:
		r.sizes[w[1]] = int(w[2])
	case opTypeArray:
		r.sizes[w[0]] = r.sizes[w[1]] * r.sizes[w[2]]
	case opTypeStruct:
		size, alignment := 0, word
		for _, member := range w[1:] {
			own := min(max(r.sizes[member], word), widest)
			size, alignment = roundUp(size, own)+r.sizes[member], max(alignment, own)
		}
		r.sizes[w[0]] = roundUp(size, alignment)
	}
}

// check refuses a shader that one driver would forgive and another be taken down by.
func (p *Pass) check(words []uint32) error {
	r := reflect(words)
	for _, capability := range r.capabilities {
		if !slices.Contains(coreCapabilities, capability) {
			return fmt.Errorf("it needs SPIR-V capability %d, which not every device has", capability)
		}
	}
	if r.pushBytes > 0 {
		return fmt.Errorf("it reads %d bytes of push constants, and no pass has any", r.pushBytes)
	}
	for variable, binding := range r.bindings {
		at := slices.IndexFunc(p.Uses, func(use Use) bool { return use.binding == binding })
		if at < 0 {
			return fmt.Errorf("it uses binding %d, which the %s pass does not declare", binding, p.Name)
		}
		use := p.Uses[at]
		if format, is := r.stored[variable]; is && (use.descriptor != vk.DescriptorTypeStorageImage || format != use.format.spirv) {
			return fmt.Errorf("it does not declare the storage image at binding %d as the %s pass does", binding, p.Name)
		}
	}
	return nil
}
