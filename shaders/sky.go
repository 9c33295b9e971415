package shaders

var skyDefines = map[string]int{}
