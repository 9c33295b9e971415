package model

var helicopterDesigns = []design{
	{"kestrel", kestrel, usual},
	{"gnat", gnat, fine},
	{"condor", condor, usual},
}
