// Package hw fits the picture to the machine: which preset to start with, when to tune again, and how far to lower the
// resolution under load.
//
// Its decisions are pure. Clocks, files and device lists are handed in; only ReadMachine and ReadPower ask the system.
package hw

import (
	"fmt"
	"io/fs"
	"runtime"
	"strconv"
	"strings"

	"github.com/shirou/gopsutil/v4/cpu"
)

// Machine is what does not change while the game runs, apart from the GPUs.
type Machine struct {
	Processor string `json:"processor"`
	Cores     int    `json:"cores"`
	System    string `json:"system"` // as Go names it
	Cards     []Card `json:"-"`
}

// ReadMachine asks the system. It may be slow.
func ReadMachine() Machine {
	m := Machine{Processor: "unknown", Cores: runtime.NumCPU(), System: runtime.GOOS, Cards: readCards()}
	if processors, _ := cpu.Info(); len(processors) > 0 && processors[0].ModelName != "" {
		m.Processor = strings.TrimSpace(processors[0].ModelName)
	}
	return m
}

func (m Machine) String() string {
	return fmt.Sprintf("%s, %d cores, %s", m.Processor, m.Cores, m.System)
}

// Conditions are those of drawing on this machine.
func (m Machine) Conditions(g GPU, power Power, pixels, hz int) Conditions {
	return Conditions{Machine: m.String(), GPU: g.Name, Kind: g.Kind, Driver: g.Driver, Power: power, Pixels: pixels, Hz: hz}
}

// Card is a display controller on the PCI bus, by its identifiers there.
type Card struct{ Vendor, Model uint32 }

// CardsOnBus reads a tree that is laid out as Linux's /sys/bus/pci/devices. It reads nothing that wakes a sleeping card.
func CardsOnBus(devices fs.FS) (cards []Card) {
	const displayClass = 0x03
	entries, _ := fs.ReadDir(devices, ".")
	for _, entry := range entries {
		read := func(name string) uint32 {
			number, _ := strconv.ParseUint(attribute(devices, entry.Name(), name), 0, 32)
			return uint32(number)
		}
		if read("class")>>16 == displayClass {
			cards = append(cards, Card{read("vendor"), read("device")})
		}
	}
	return cards
}

// CardOfHardwareIDs reads the identifiers that Windows has for a PCI device, one of which gives its class.
func CardOfHardwareIDs(ids []string) (card Card, isCard bool) {
	for _, id := range ids {
		if _, err := fmt.Sscanf(id, `PCI\VEN_%4x&DEV_%4x&CC_03`, &card.Vendor, &card.Model); err == nil {
			return card, true
		}
	}
	return Card{}, false
}
