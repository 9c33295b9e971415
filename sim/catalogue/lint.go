package catalogue

import (
	"reflect"

	"voxelstrike/fixed"
	"voxelstrike/fixed/exact"
)

// lint collects what is wrong with a catalogue.
type lint struct {
	exact.Lint
	catalogue *Catalogue
	// vehicle is the one that holds the table being checked, if any does.
	vehicle *Vehicle
	// written is every vehicle of every file, overridden or not.
	written []Vehicle
}

// checker is a table with rules between its fields, or with values that follow from them. It is checked only once
// every field of the catalogue is within its limits, and after the tables that hold it.
type checker interface{ check(*lint) }

func (l *lint) run() error {
	tables := exact.Walk(&l.Lint, l.catalogue)
	for _, table := range tables {
		if point, is := reflect.TypeAssert[*fixed.Vec3](table); is {
			const farthest = 500 * fixed.One
			demand(l, min(point.X, point.Y, point.Z) >= -farthest && max(point.X, point.Y, point.Z) <= farthest, point, "must be from -500 to 500 on every axis")
		}
		if v, is := reflect.TypeAssert[*Vehicle](table); is { // here, since the table of its class divides by it
			demand(l, v.TopSpeed >= fixed.One || v.Emplacement != nil, &v.TopSpeed, "must be from 1 to 600")
		}
	}
	if err := l.Err(); err != nil {
		return err
	}
	for _, table := range tables {
		if vehicle, is := reflect.TypeAssert[*Vehicle](table); is {
			l.vehicle = vehicle
		}
		if c, is := reflect.TypeAssert[checker](table); is {
			c.check(l)
		}
	}
	if err := l.Err(); err != nil {
		return err
	}
	for i := range l.catalogue.Vehicles {
		l.catalogue.Vehicles[i].checkBarrage(l)
	}
	return l.Err()
}
