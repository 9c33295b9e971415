package shaders

var particleDefines = map[string]int{}
