package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene/model"
)

// view is where the camera stands.
type view struct {
	bearingDeg, elevationDeg float32 // to the right of the model's nose, and above it
	zoom                     float32 // 1 fits the whole model in
	towards                  *mgl32.Vec3
	close                    bool // from 5 m, through the game's wide lens
}

var views = map[string]view{
	"quarter": {bearingDeg: 42, elevationDeg: 20, zoom: 1},
	"side":    {bearingDeg: 90, elevationDeg: 2, zoom: 1},
	"front":   {elevationDeg: 5, zoom: 1},
	"top":     {bearingDeg: 90, elevationDeg: 80, zoom: 1},
	"rear":    {bearingDeg: 205, elevationDeg: 22, zoom: 1},
	"below":   {bearingDeg: 55, elevationDeg: -25, zoom: 1},
	"close":   {bearingDeg: 50, elevationDeg: 14, zoom: 1, close: true},
}

func viewOf(name string) (view, error) {
	if v, ok := views[name]; ok {
		return v, nil
	}
	fields, figures := strings.Split(name, ":"), [6]float32{2: 1}
	good := len(fields) == 2 || len(fields) == 3 || len(fields) == len(figures)
	for i := 0; good && i < len(fields); i++ {
		figure, err := strconv.ParseFloat(fields[i], 32)
		figures[i], good = float32(figure), err == nil && figure > -1e4 && figure < 1e4
	}
	if !good || figures[2] <= 0 {
		return view{}, fmt.Errorf("%q is neither one of the views %v nor BEARING:ELEVATION[:ZOOM[:X:Y:Z]]", name, slices.Sorted(maps.Keys(views)))
	}
	v := view{bearingDeg: figures[0], elevationDeg: figures[1], zoom: figures[2]}
	if len(fields) == len(figures) {
		v.towards = (*mgl32.Vec3)(figures[3:])
	}
	return v, nil
}

// channels names the first of each run of channels. A number after a name counts on from it.
var channels = map[string]model.Channel{
	"rotor": model.Rotor, "blur": model.RotorBlur, "throttle": model.Throttle, "gear": model.Gear, "radar": model.Radar,
	"fold": model.Fold, "left": model.TravelLeft, "right": model.TravelRight, "steer": model.Steer, "spring": model.SpringFrontLeft,
	"aileron": model.Aileron, "elevator": model.Elevator, "rudder": model.Rudder, "flaps": model.Flaps,
	"airbrake": model.Airbrake, "hook": model.Hook,
	"recoil": model.Recoil, "yaw": model.TurretYaw, "pitch": model.GunPitch, "spent": model.Spent, "limb": model.Limb,
	"channel": 0,
}

func jointsOf(values map[string]float32) (joints model.Joints, err error) {
	for key, value := range values {
		name := strings.TrimRight(key, "0123456789")
		first, known := channels[name]
		index, err := strconv.ParseUint("0"+key[len(name):], 10, 8)
		if !known || err != nil || int(first)+int(index) >= len(joints) {
			return joints, fmt.Errorf("there is no channel %q; there are %v", key, slices.Sorted(maps.Keys(channels)))
		}
		joints[int(first)+int(index)] = value
	}
	return joints, nil
}
