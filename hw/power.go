package hw

import (
	"io/fs"
	"path"
	"strings"
	"sync/atomic"
	"time"
)

// Power is what the machine runs on.
type Power string

// The sources of power. Whatever is not known to be a battery is mains.
const (
	Mains   Power = "mains"
	Battery Power = "battery"
)

// BatteryHz is the frame cap on battery.
const BatteryHz = 60

// SuppliedPower reads a tree that is laid out as Linux's /sys/class/power_supply.
func SuppliedPower(supplies fs.FS) Power {
	entries, _ := fs.ReadDir(supplies, ".")
	var draining, unsure, unplugged bool
	for _, entry := range entries {
		read := func(name string) string { return attribute(supplies, entry.Name(), name) }
		switch kind := read("type"); {
		case read("scope") == "Device" || read("present") == "0": // a mouse's or a pad's, or an empty bay
		case kind == "Battery" || kind == "UPS":
			status := read("status")
			draining, unsure = draining || status == "Discharging", unsure || kind == "Battery" && status == "Unknown"
		default:
			switch read("online") {
			case "1", "2": // at a fixed voltage, or a programmable one
				return Mains
			case "0":
				unplugged = true
			}
		}
	}
	if draining || unsure && unplugged {
		return Battery
	}
	return Mains
}

// attribute is one of a sysfs device's, or nothing.
func attribute(tree fs.FS, device, name string) string {
	text, _ := fs.ReadFile(tree, path.Join(device, name))
	return strings.TrimSpace(string(text))
}

// LinePower reads the ACLineStatus and the BatteryFlag of Windows' SYSTEM_POWER_STATUS.
func LinePower(line, battery byte) Power {
	const offline, noBattery, unknown = 0, 128, 255
	if line == offline && (battery&noBattery == 0 || battery == unknown) {
		return Battery
	}
	return Mains
}

// Plug follows the power source on a goroutine of its own, since asking a battery can take a tenth of a second.
type Plug struct{ unplugged atomic.Bool }

// WatchPlug reads the source now, and again at each tick while they last. It believes a change when it has read it twice running, so that
// a loose plug changes nothing.
func WatchPlug(read func() Power, ticks <-chan time.Time) *Plug {
	p, last := new(Plug), read()
	p.unplugged.Store(last == Battery)
	go func() {
		for range ticks {
			now := read()
			if now == last {
				p.unplugged.Store(now == Battery)
			}
			last = now
		}
	}()
	return p
}

// Power never waits.
func (p *Plug) Power() Power {
	if p.unplugged.Load() {
		return Battery
	}
	return Mains
}
