package model

var trackedDesigns = []design{
	{"bulwark", bulwark, usual},
	{"tremor", tremor, usual},
}
