package model

var wheeledDesigns = []design{
	{"jackal", jackal, usual},
	{"flea", flea, usual},
	{"coyote", coyote, usual},
	{"whippet", whippet, usual},
	{"pronghorn", pronghorn, usual},
	{"chorus", chorus, usual},
	{"steeple", steeple, usual},
	{"packrat", packrat, usual},
	{"brock", brock, usual},
	{"mongrel", mongrel, usual},
	{"onager", onager, usual},
	{"dynamo", dynamo, usual},
	{"behemoth", behemoth, usual},
	{"rookery", rookery, usual},
}
