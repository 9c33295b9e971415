package hw

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

var getSystemPowerStatus = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetSystemPowerStatus")

// ReadPower asks the system. It may be slow.
func ReadPower() Power {
	var status struct { // SYSTEM_POWER_STATUS
		line, battery, _, _ byte
		_, _                uint32
	}
	if ok, _, _ := getSystemPowerStatus.Call(uintptr(unsafe.Pointer(&status))); ok == 0 {
		return Mains
	}
	return LinePower(status.line, status.battery)
}

// readCards lists the display adapters that are present, whether or not they have a driver of their own.
func readCards() (cards []Card) {
	set, err := windows.SetupDiGetClassDevsEx(nil, "PCI", 0, windows.DIGCF_PRESENT|windows.DIGCF_ALLCLASSES, 0, "")
	if err != nil {
		return nil
	}
	defer func() { _ = set.Close() }()
	for i := 0; ; i++ {
		device, err := set.EnumDeviceInfo(i)
		if err != nil {
			return cards
		}
		property, _ := set.DeviceRegistryProperty(device, windows.SPDRP_HARDWAREID)
		ids, _ := property.([]string)
		if card, isCard := CardOfHardwareIDs(ids); isCard {
			cards = append(cards, card)
		}
	}
}
