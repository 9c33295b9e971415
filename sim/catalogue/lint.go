package catalogue

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// lint collects what is wrong with a catalogue while it turns keys into ids.
type lint struct{ faults []error }

func (l *lint) require(ok bool, field, rule string) {
	if !ok {
		l.faults = append(l.faults, fmt.Errorf("%s: %s", field, rule))
	}
}

// resolve returns the index of the entry that a field refers to by key.
func resolve[T keyed](l *lint, field string, entries []T, key, kind string) int {
	index, err := find(entries, key, kind)
	if err != nil {
		l.faults = append(l.faults, fmt.Errorf("%s: %w", field, err))
	}
	return index
}

func (l *lint) weapons(c *Catalogue) {
	for i, w := range c.Weapons {
		path := "weapon." + w.Key
		l.require(resolve(l, path, c.Weapons, w.Key, "weapon") == i, path+".key", "is used twice")
		l.require(slices.Contains([]Look{Tracer, Rocket, Bomb}, w.Look), path+".look", "must be tracer, rocket or bomb")
		l.require(w.Magazine == 0 || w.Reload > w.Interval, path+".reload_s", "must be longer than interval_s")
		l.require(w.BlastDamage == 0 || w.BlastRadius > 0, path+".blast_radius_m", "is needed for blast_damage")
	}
}

func (l *lint) vehicles(c *Catalogue) {
	for i, v := range c.Vehicles {
		path := "vehicle." + v.Key
		l.require(resolve(l, path, c.Vehicles, v.Key, "vehicle") == i, path+".key", "is used twice")
		l.require(exactlyOne(v.Helicopter != nil, v.Jet != nil, v.Tank != nil),
			path, "needs exactly one of the tables helicopter, jet and tank")
		l.require(len(v.HitBoxes) > 0, path+".hit_boxes", "is missing")
		for _, b := range v.HitBoxes {
			l.require(b.Min.X < b.Max.X && b.Min.Y < b.Max.Y && b.Min.Z < b.Max.Z,
				path+".hit_boxes", "min must be below max on every axis")
		}
		l.require(len(v.Mounts) > 0 && len(v.Mounts) <= MaxMounts, path+".mount", "give one or two")
		for slot := range v.Mounts {
			mount := &v.Mounts[slot]
			mount.Weapon = WeaponID(resolve(l, path+".mount.weapon", c.Weapons, mount.WeaponKey, "weapon"))
			l.require(exactlyOne(slot == Primary && v.Turret != nil, len(mount.Muzzles) > 0),
				path+".mount.muzzles", "every mount has them, except the first on a vehicle with a turret")
		}
	}
}

func (l *lint) opponents(c *Catalogue) {
	platoon, battle := &c.Platoon, &c.Battle
	platoon.Vehicle = VehicleID(resolve(l, "platoon.vehicle", c.Vehicles, platoon.VehicleKey, "vehicle"))
	l.require(platoon.Farthest > platoon.Nearest+2*c.Driver.PatrolRadius,
		"platoon.farthest_m", "must leave room for a patrol beyond nearest_m")
	l.require(platoon.LeftBehind > platoon.Farthest, "platoon.left_behind_m", "must be beyond farthest_m")
	l.require(len(battle.RosterKeys) > 0, "battle.roster", "is missing")
	for _, key := range battle.RosterKeys {
		battle.Roster = append(battle.Roster, VehicleID(resolve(l, "battle.roster", c.Vehicles, key, "vehicle")))
	}
}

func exactlyOne(facts ...bool) bool {
	first := slices.Index(facts, true)
	return first >= 0 && !slices.Contains(facts[first+1:], true)
}

// limits checks every field against its `limits` tag, and that no text is empty.
func (l *lint) limits(c *Catalogue) { l.walk("", reflect.ValueOf(c)) }

func (l *lint) walk(path string, value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		l.walk(path, value.Elem())
	case reflect.String:
		l.require(value.Len() > 0, path, "is missing")
	case reflect.Slice:
		for i := range value.Len() {
			l.walk(path, value.Index(i))
		}
	case reflect.Struct:
		if key := value.FieldByName("Key"); key.IsValid() {
			path += "." + key.String()
		}
		for field, member := range value.Fields() {
			name := strings.Trim(path+"."+field.Tag.Get("toml"), ".")
			if low, high, limited := strings.Cut(field.Tag.Get("limits"), " "); limited {
				within := member.Int() >= limit(field.Type, low) && member.Int() <= limit(field.Type, high)
				l.require(within, name, "must be from "+low+" to "+high)
			} else if field.IsExported() {
				l.walk(name, member)
			}
		}
	}
}

// limit reads a bound from a tag as the decoder would read it from the file.
func limit(kind reflect.Type, text string) int64 {
	bound := reflect.New(kind)
	if err := bound.Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return bound.Elem().Int()
}
