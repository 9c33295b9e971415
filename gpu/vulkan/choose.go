package vulkan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Survey is every device of a machine, and which of them draws.
type Survey struct {
	Devices []Candidate
	Chosen  int    // in Devices, or -1 if none will do
	Why     string // a clause, such as "it is the only device"
	// Notice is a sentence for the player, if the device that was asked for is not the one that was chosen.
	Notice string
}

// Candidate is a device, measured against what is needed.
type Candidate struct {
	Info
	Capabilities []Capability
	Timestamps   bool // it can time its own work, which is welcome and not needed
}

// Lacks names the capabilities that a device is short of. It is empty for one that will do.
func (c Candidate) Lacks() string {
	var lacks []string
	for _, capability := range c.Capabilities {
		if !capability.Met {
			lacks = append(lacks, capability.String())
		}
	}
	return strings.Join(lacks, ", ")
}

// Look surveys the devices as Open would, and opens none. With an error, the survey holds what was found.
func Look(options Options) (Survey, error) {
	d := newDevice(options)
	defer d.Close()
	err := d.take(options, d.openInstance, d.openScreen, d.choose)
	return d.Survey, err
}

func (d *Device) choose(options Options) error {
	all, err := d.listHardware()
	if err != nil {
		return err
	}
	if d.Survey, err = survey(all, options); err != nil {
		return err
	}
	d.Info, d.hardware = d.Survey.Devices[d.Survey.Chosen].Info, all[d.Survey.Chosen]
	d.family = d.hardware.family()
	d.tickMask = 1<<d.hardware.Queues[d.family].TimestampBits - 1
	return nil
}

func survey(all []Hardware, options Options) (Survey, error) {
	s := Survey{Chosen: -1}
	twins := map[string]int{}
	for i := range all {
		h := &all[i]
		c := Candidate{Info: h.info(), Capabilities: options.Needs.measure(h, options.Window != nil)}
		c.Timestamps = h.family() >= 0 && h.Queues[h.family()].TimestampBits > 0
		if twins[c.ID]++; twins[c.ID] > 1 {
			c.ID = fmt.Sprintf("%s#%d", c.ID, twins[c.ID])
		}
		s.Devices = append(s.Devices, c)
	}
	if s.rank(); s.Chosen < 0 {
		var reasons strings.Builder
		for _, c := range s.Devices {
			fmt.Fprintf(&reasons, "; %s lacks %s", c.Name, c.Lacks())
		}
		return s, fmt.Errorf("%w%s; %s", ErrNoDevice, &reasons, driverAdvice)
	}
	if options.Device != "" {
		s.prefer(options.Device)
	}
	return s, nil
}

// rank filters by needs and then goes by kind, and among equals by the system's own order. Memory says nothing:
// integrated and software devices report the most.
func (s *Survey) rank() {
	fit := slices.DeleteFunc(slices.Clone(s.Devices), func(c Candidate) bool { return c.Lacks() != "" })
	if len(fit) == 0 {
		return
	}
	best := slices.MaxFunc(fit, func(a, b Candidate) int { return cmp.Compare(a.Kind, b.Kind) })
	s.Chosen = s.find(best.ID)
	switch {
	case best.Kind == Software:
		s.Why = "only software is left"
	case len(s.Devices) == 1:
		s.Why = "it is the only device"
	case len(fit) == 1:
		s.Why = "no other device has all that is needed"
	default:
		s.Why = fmt.Sprintf("it is the first %s device with all that is needed, and none of a better kind has it", best.Kind)
	}
}

func (s *Survey) find(wanted string) int {
	return slices.IndexFunc(s.Devices, func(c Candidate) bool {
		return strings.EqualFold(c.ID, wanted) || strings.EqualFold(c.Name, wanted)
	})
}

func (s *Survey) prefer(wanted string) {
	instead := s.Devices[s.Chosen].Name
	switch at := s.find(wanted); {
	case at < 0:
		s.Notice = fmt.Sprintf("The GPU %q is not here, so %s draws.", wanted, instead)
	case s.Devices[at].Lacks() != "":
		s.Notice = fmt.Sprintf("%s lacks %s, so %s draws.", s.Devices[at].Name, s.Devices[at].Lacks(), instead)
	default:
		s.Chosen, s.Why = at, "it was asked for"
	}
}
