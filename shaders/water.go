package shaders

var waterDefines = map[string]int{}
