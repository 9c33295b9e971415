package hw

import (
	"fmt"
	"slices"
)

// Kind is a class of thing that draws.
type Kind string

// The kinds. Software is a Vulkan driver that runs on the processor, and CPU is the game's own renderer for it.
const (
	Discrete   Kind = "discrete"
	Integrated Kind = "integrated"
	Virtual    Kind = "virtual"
	Software   Kind = "software"
	CPU        Kind = "cpu"
)

// OnProcessor reports whether no graphics hardware is at work.
func (k Kind) OnProcessor() bool { return k == Software || k == CPU }

// GPU is a Vulkan device, or CPURenderer.
type GPU struct {
	Name     string `json:"name"`
	ID       string `json:"id,omitempty"` // which tells two of one name apart
	Kind     Kind   `json:"kind"`
	Driver   string `json:"driver,omitempty"`
	Vulkan   string `json:"vulkan,omitempty"`
	MemoryMB int    `json:"memory_mb,omitempty"`
	// Capabilities are those that the game needs, and Lacks names any that are missing.
	Capabilities []Capability `json:"capabilities,omitempty"`
	Lacks        string       `json:"lacks,omitempty"`
	Timers       bool         `json:"timers"` // it can time its own work, which tuning and the governor go by
	Card         Card         `json:"-"`
}

// Capability is something that a GPU can or cannot do.
type Capability struct {
	Name  string `json:"name"`
	Met   bool   `json:"met"`
	Needs int    `json:"needs,omitempty"` // of a limit
	Has   int    `json:"has,omitempty"`
}

// CPURenderer takes a GPU's place when the processor draws.
var CPURenderer = GPU{Name: "CPU renderer", Kind: CPU}

// The PCI identifiers of the makers of cards.
const amd, nvidia, intel = 0x1002, 0x10de, 0x8086

var makers = map[uint32]string{amd: "AMD", nvidia: "NVIDIA", intel: "Intel"}

// OnlySoftware is the Advice where nothing would help.
const OnlySoftware = "No graphics card here can run the game, so the processor draws it."

// Advice says what would draw faster than the GPU in use and how to switch to it, or that nothing here would. It is empty
// if all is well. Chosen is whether the player asked for that GPU.
func Advice(m Machine, gpus []GPU, inUse GPU, chosen bool) string {
	if inUse.Kind == Discrete {
		return ""
	}
	onProcessor := inUse.Kind.OnProcessor()
	better := slices.DeleteFunc(slices.Clone(gpus), func(g GPU) bool { return g.Kind != Discrete && (g.Kind != Integrated || !onProcessor) })
	if i := slices.IndexFunc(better, func(g GPU) bool { return g.Lacks == "" }); i >= 0 && chosen {
		return fmt.Sprintf("The %s is idle. To use it, choose Automatic in Options › Hardware.", better[i].Name)
	} else if len(better) > 0 {
		return unreachable(better[max(i, 0)], m.System)
	}
	for _, card := range m.Cards {
		if maker := makers[card.Vendor]; maker != "" && !slices.ContainsFunc(gpus, func(g GPU) bool { return g.Card == card }) && card.worthADriver(onProcessor) {
			return fmt.Sprintf("An %s graphics card is idle, since it has no Vulkan driver. %s", maker, driverFor(card, m.System))
		}
	}
	if onProcessor && !(chosen && slices.ContainsFunc(gpus, func(g GPU) bool { return g.Kind == Virtual })) {
		return OnlySoftware
	}
	return ""
}

// worthADriver takes Intel's to be integrated, and no better than whatever else is.
func (c Card) worthADriver(onProcessor bool) bool { return onProcessor || c.Vendor != intel }

func unreachable(g GPU, system string) string {
	why := "it could not draw in this window"
	if g.Lacks != "" {
		why = "it lacks " + g.Lacks
	}
	how := "start the game with DRI_PRIME=1"
	if system == "windows" {
		how = "choose High performance for the game in Settings > System > Display > Graphics"
	} else if g.Card.Vendor == nvidia {
		how = "start the game with prime-run"
	}
	return fmt.Sprintf("The %s is idle, since %s. Update its driver, or %s.", g.Name, why, how)
}

func driverFor(card Card, system string) string {
	switch {
	case system == "windows":
		return "Install the driver from " + makers[card.Vendor] + "'s website."
	case card.Vendor == nvidia:
		return "Install your distribution's NVIDIA driver, and restart."
	}
	return "Install Mesa's Vulkan drivers (mesa-vulkan-drivers)."
}
