package device

import (
	"fmt"
	"runtime"
	"unsafe"

	"github.com/gen2brain/malgo"

	"voxelstrike/audio"
)

// nullBackend is miniaudio's. malgo's own constant is one short, and names the custom backend.
const nullBackend malgo.Backend = 14

// System is the machine's default device. Sound libraries are loaded only now, and need not be installed.
func System(fill func([]audio.Stereo)) (Stream, error) {
	switch runtime.GOOS {
	case "windows":
		return open(fill, malgo.BackendWasapi, malgo.BackendDsound)
	case "darwin":
		return open(fill, malgo.BackendCoreaudio)
	}
	return open(fill, malgo.BackendPulseaudio, malgo.BackendAlsa)
}

// Null takes samples at the pace of a real device, and plays them nowhere.
func Null(fill func([]audio.Stereo)) (Stream, error) { return open(fill, nullBackend) }

type stream struct {
	context *malgo.AllocatedContext
	device  *malgo.Device
	// id is the default device's when the stream was opened.
	id malgo.DeviceID
}

// open tries each backend in turn, since a sound server may answer and yet have no device.
func open(fill func([]audio.Stereo), backends ...malgo.Backend) (Stream, error) {
	quieten()
	var err error
	for _, backend := range backends {
		s := &stream{}
		if err = s.start(fill, backend); err == nil {
			return s, nil
		}
		s.Close()
	}
	return nil, fmt.Errorf("no sound device could be opened: %w", err)
}

func (s *stream) start(fill func([]audio.Stereo), backend malgo.Backend) (err error) {
	s.context, err = malgo.InitContext([]malgo.Backend{backend}, malgo.ContextConfig{ThreadPriority: malgo.ThreadPriorityHighest}, nil)
	if err != nil {
		return err
	}
	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.SampleRate, config.Periods, config.PeriodSizeInFrames = audio.Rate, periods, periodLength
	config.Playback.Format, config.Playback.Channels = malgo.FormatF32, 2
	config.Pulse.StreamNamePlayback = "VoxelStrike"
	// ALSA's plug-ins for sound servers cannot be mapped.
	config.Alsa.NoMMap = 1
	s.device, err = malgo.InitDevice(s.context.Context, config, malgo.DeviceCallbacks{Data: func(out, _ []byte, samples uint32) {
		fill(unsafe.Slice((*audio.Stereo)(unsafe.Pointer(unsafe.SliceData(out))), samples))
	}})
	if err != nil {
		return err
	}
	s.id, _ = s.defaultID()
	return s.device.Start()
}

func (s *stream) defaultID() (id malgo.DeviceID, known bool) {
	devices, _ := s.context.Devices(malgo.Playback)
	for i := range devices {
		if devices[i].IsDefault != 0 {
			return devices[i].ID, true
		}
	}
	return id, false
}

func (s *stream) Lost() bool {
	id, known := s.defaultID()
	return !s.device.IsStarted() || known && id != s.id
}

func (s *stream) Close() {
	if s.device != nil {
		s.device.Uninit()
	}
	if s.context != nil {
		_ = s.context.Uninit() // It fails only for a context that was never made.
		s.context.Free()
	}
}
