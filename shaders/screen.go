package shaders

var screenDefines = map[string]int{}
