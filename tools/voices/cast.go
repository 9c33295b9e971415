package main

import (
	"fmt"
	"regexp"
	"strings"
)

// voice is how one speaker sounds.
type voice struct {
	// flite names the synthesiser's voice. pitch multiplies its pitch alone, but for that of rms, which ignores it.
	flite string
	pitch float64
	// throat multiplies every frequency, as a smaller throat does. pace multiplies the words in a minute.
	throat, pace float64
	// driveDB is how far the speaker's radio is overdriven.
	driveDB float64
}

var cast = map[string]voice{
	"Mother":       {"slt", 0.94, 0.97, 1.02, 3},
	"Pip":          {"awb", 1.15, 1.07, 1.10, 6},
	"Dr Okoro":     {"slt", 1.15, 1, 1.04, 3},
	"The Margrave": {"rms", 1, 0.94, 0.96, 1},
	"The Nephew":   {"kal16", 1.25, 1.08, 1.10, 6},
	"Instructor":   {"awb", 0.95, 0.99, 1.04, 3},
	"Control":      {"rms", 1, 1.03, 1.10, 4},
	"Cockpit":      {"slt", 1.05, 1, 1.05, 1},
	"Command":      {"rms", 1, 0.98, 1.10, 5},
	"Supply":       {"awb", 1, 1.03, 1.10, 5},
	"Intelligence": {"slt", 0.88, 1.02, 1.08, 3},
	"Garrison":     {"awb", 1.35, 1.04, 1.20, 10},
}

// respelt has what flite must be given to say a word or a phrase rightly. An action in braces is called by its name, which is
// true whatever key it is bound to.
var respelt = strings.NewReplacer(
	"{primary}", "your primary", "{secondary}", "your secondary", "{special}", "your special", "{defend}", "your defence button",
	"Dr Okoro", "Doctor Oh-corrow", "tonnes", "tons", "metres", "meeters", "armoured", "armored", "rearming", "ree-arming",
	"lead them", "leed them", "the lead", "the leed", "they close", "they cloze", "squadron lives", "squadron livs",
	"FLAMMABLE", "flammable", "wingman", "wing man",
)

var braces = regexp.MustCompile(`\{.*?\}`)

// pronounce gives the text that makes flite say some words.
func pronounce(words string) (string, error) {
	text := respelt.Replace(words)
	if action := braces.FindString(text); action != "" {
		return "", fmt.Errorf("%q has %s, which has no spoken form; add one to respelt in tools/voices/cast.go", words, action)
	}
	return text, nil
}
