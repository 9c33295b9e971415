//go:build !windows

package hw

import "os"

// ReadPower asks the system. It may be slow.
func ReadPower() Power { return SuppliedPower(os.DirFS("/sys/class/power_supply")) }

func readCards() []Card { return CardsOnBus(os.DirFS("/sys/bus/pci/devices")) }
