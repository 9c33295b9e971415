// Package shaders holds the game's GLSL, its compiled SPIR-V, and the constants that they share with
// Go. The SPIR-V is committed and embedded, so only those who change a shader need a compiler.
package shaders

import (
	"embed"
	"encoding/binary"
)

//go:embed spirv/*.spv spirv/stamp.txt
var compiled embed.FS

// Code gives the embedded SPIR-V of a shader, such as "march.comp". An unknown name is a bug, and
// panics.
func Code(name string) []uint32 {
	spirv, err := compiled.ReadFile("spirv/" + name + ".spv")
	if err != nil {
		panic(err)
	}
	return words(spirv)
}

func words(spirv []byte) []uint32 {
	code := make([]uint32, len(spirv)/4)
	for i := range code {
		code[i] = binary.LittleEndian.Uint32(spirv[4*i:])
	}
	return code
}
