package model

var helicopterDesigns = []design{
	{"kestrel", kestrel, usual},
	{"gnat", gnat, fine},
	{"condor", condor, usual},
	{"midge", midge, usual},
	{"hoverfly", hoverfly, usual},
	{"drover", drover, usual},
	{"gorgon", gorgon, usual},
	{"dervish", dervish, usual},
	{"wisp", wisp, usual},
	{"sandpiper", sandpiper, usual},
	{"stork", stork, usual},
	{"sirocco", sirocco, usual},
	{"janus", janus, usual},
	{"locust", locust, usual},
}
