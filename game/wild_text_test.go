package game_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// modder writes the TOML that a player would who wanted to see what the limits allow.
type modder struct{ *rand.Rand }

func pick[T any](m modder, from ...T) T { return from[m.IntN(len(from))] }

func (m modder) oneIn(n int) bool { return m.IntN(n) == 0 }

// figure is one of a field's limits, or one that is little more than nothing.
func (m modder) figure(field reflect.StructField) string {
	limits := strings.Fields(field.Tag.Get("limits"))
	if limits[0] != "0" || m.oneIn(2) {
		return pick(m, limits...)
	}
	if field.Type == reflect.TypeFor[catalogue.Count]() {
		return "1"
	}
	return pick(m, "0.000000001", "0.016", "1")
}

func (m modder) point() string {
	axis := func() int { return pick(m, 0, 0, 1, -1, 30, -30, 500, -500) }
	return fmt.Sprintf("{ x = %d, y = %d, z = %d }", axis(), axis(), axis())
}

func (m modder) box() string {
	var low, high [3]string
	for i := range low {
		ends := pick(m, [2]string{"-500", "500"}, [2]string{"-1", "1"}, [2]string{"0", "0.000000001"}, [2]string{"499", "500"}, [2]string{"-40", "-39"})
		low[i], high[i] = "xyz"[i:i+1]+" = "+ends[0], "xyz"[i:i+1]+" = "+ends[1]
	}
	return fmt.Sprintf("{ min = { %s }, max = { %s } }", strings.Join(low[:], ", "), strings.Join(high[:], ", "))
}

func list(count int, member func() string) string {
	members := make([]string, count)
	for i := range members {
		members[i] = member()
	}
	return "[" + strings.Join(members, ", ") + "]"
}

// extremes gives a setting for each figure, switch, point and box of a table and of those that it has.
func (m modder) extremes(path string, table reflect.Value) (settings []string) {
	for field, value := range table.Fields() {
		name := field.Tag.Get("toml")
		if name == "-" || name == "enemy_only" || name == "submunition" || !field.IsExported() {
			continue
		}
		switch {
		case strings.Contains(field.Tag.Get("limits"), " "):
			settings = append(settings, path+name+" = "+m.figure(field))
		case field.Type == reflect.TypeFor[fixed.Vec3]():
			settings = append(settings, path+name+" = "+m.point())
		case field.Type == reflect.TypeFor[catalogue.Box]():
			settings = append(settings, path+name+" = "+m.box())
		case value.Kind() == reflect.Bool:
			settings = append(settings, fmt.Sprint(path, name, " = ", !value.Bool()))
		case field.Anonymous:
			settings = append(settings, m.extremes(path, value)...)
		case reflect.Indirect(value).Kind() == reflect.Struct:
			settings = append(settings, m.extremes(path+name+".", reflect.Indirect(value))...)
		}
	}
	return settings
}

// whole gives every field of a table that an entry may lack.
func whole[T any](m modder) string {
	return "{ " + strings.Join(m.extremes("", reflect.ValueOf(new(T)).Elem()), ", ") + " }"
}

// some keeps a few or many of an entry's extremes, and now and then gives it whole tables too.
func some[T any](m modder, entry *T, tables ...string) []string {
	settings := m.extremes("", reflect.ValueOf(entry).Elem())
	m.Shuffle(len(settings), reflect.Swapper(settings))
	settings = settings[:m.IntN(1+len(settings)*pick(m, 1, 4)/5)]
	for _, table := range tables {
		if name, _, _ := strings.Cut(table, " "); m.oneIn(8) {
			settings = append(slices.DeleteFunc(settings, func(s string) bool { return strings.HasPrefix(s, name+".") }), table)
		}
	}
	return settings
}

func (m modder) weapon(like *catalogue.Weapon) []string {
	tables := []string{"burn = " + whole[catalogue.Burn](m), "tether = " + whole[catalogue.Tether](m), "heat = " + whole[catalogue.Heat](m), "ripple = " + whole[catalogue.Ripple](m)}
	if like.Ballistic() {
		tables = append(tables, fmt.Sprintf("look = %q", pick(m, "tracer", "rocket", "bomb", "flame", "fire")), "ranged = "+whole[catalogue.Ranged](m), "bounce = "+whole[catalogue.Bounce](m))
	}
	return some(m, like, tables...)
}

func (m modder) vehicle(like *catalogue.Vehicle, weapon string) []string {
	shield := fmt.Sprintf("shield = { strength = %d, recharge_per_s = %d, delay_s = 0.5, radii = { x = %d, y = %d, z = %d } }",
		pick(m, 1, 100000), pick(m, 1, 100000), pick(m, 1, 200), pick(m, 1, 200), pick(m, 1, 200))
	const deck = "deck = { slab = { min = { x = -500, z = -500 }, max = { x = 500, y = 1, z = 500 } } }"
	settings := some(m, like, shield, deck, "hit_boxes = "+list(pick(m, 1, 1, 2, 16, 32), m.box))
	if m.oneIn(3) {
		kin := slices.DeleteFunc(slices.Clone(catalogue.Builtin().Vehicles), func(v catalogue.Vehicle) bool { return v.Class != like.Class })
		settings = append(settings, fmt.Sprintf("model = %q", pick(m, kin...).Model))
	}
	if weapon != "" {
		settings = append(settings, "mount = "+list(1+m.IntN(catalogue.MaxMounts), func() string { return m.mount(like, weapon) }))
	}
	return settings
}

func (m modder) mount(on *catalogue.Vehicle, weapon string) string {
	if other := pick(m, catalogue.Builtin().Weapons...); m.oneIn(3) && !other.Submunition {
		weapon = other.Key
	}
	muzzles := "[{ y = 1, z = -3 }]"
	if m.oneIn(4) {
		muzzles = list(pick(m, 1, 2, 7, 64), m.point)
	}
	settings := append(some(m, new(catalogue.Mount)),
		fmt.Sprintf("weapon = %q, trigger = %q, muzzles = %s", weapon, pick(m, "primary", "primary", "secondary", "special", "defend"), muzzles))
	switch {
	case on.Robot != nil || m.oneIn(8):
		settings = append(settings, fmt.Sprintf("limb = %q", pick(m, "", "left-arm", "right-arm")))
	case m.oneIn(3):
		settings = append(settings, "turret = "+pick(m, whole[catalogue.Turret](m), "{ min_pitch_deg = -90, max_pitch_deg = 90, slew_deg_per_s = 3600 }"))
	}
	return "{ " + strings.Join(settings, ", ") + " }"
}

// doubtful ends each line that a file can do without.
const doubtful = " # wild"

var faultyLine = regexp.MustCompile(`wild.toml: line (\d+)`)

// relent takes out the doubtful lines that an error names or, for a fault on any other line, some that follow that.
func (m modder) relent(text string, fault error) string {
	lines := strings.Split(text, "\n")
	for _, found := range faultyLine.FindAllStringSubmatch(fault.Error(), -1) {
		named, _ := strconv.Atoi(found[1])
		if strings.HasSuffix(lines[named-1], doubtful) {
			lines[named-1] = ""
			continue
		}
		for i := named; lines[named-1] != "" && i < len(lines) && !strings.HasPrefix(lines[i], "[["); i++ {
			if strings.HasSuffix(lines[i], doubtful) && m.oneIn(3) {
				lines[i] = ""
			}
		}
	}
	return strings.Join(lines, "\n")
}

// entry overrides a built-in one, or else is like it under a key of its own.
func entry(kind, like, key string, settings []string) string {
	text := fmt.Sprintf("[[%s]]\nkey = %q\n", kind, key)
	if key != like {
		text += fmt.Sprintf("like = %q\nname = 'Wild'\n", like)
	}
	for _, setting := range settings {
		text += setting + doubtful + "\n"
	}
	return text
}

// arsenal returns a file with a vehicle and perhaps its weapon, and the vehicle's key.
func (m modder) arsenal() (text, key string) {
	c := catalogue.Builtin()
	vehicle, weapon, mounted := pick(m, c.Vehicles...), pick(m, c.Weapons...), ""
	if key = pick(m, vehicle.Key, "wild"); vehicle.Folded || vehicle.Robot != nil && vehicle.Robot.Fold != nil {
		key = vehicle.Key
	} else if !m.oneIn(3) {
		mounted = "wild-weapon"
		text = entry("weapon", weapon.Key, mounted, m.weapon(&weapon)) + "submunition = false\n"
		if payload := c.Payload(&weapon); weapon.Split != nil {
			text += entry("weapon", payload.Key, payload.Key, m.weapon(payload))
		}
	}
	return text + entry("vehicle", vehicle.Key, key, m.vehicle(&vehicle, mounted)), key
}
