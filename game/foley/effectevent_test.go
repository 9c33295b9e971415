package foley_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/audio"
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// effectsOf is the keys of all that some events sound like.
func effectsOf(s *simtest.Stage, events ...sim.Event) (keys []string) {
	for i := range events {
		for _, e := range madeBank().Of(&events[i], &s.State, s.Land) {
			if e != nil {
				keys = append(keys, e.Key)
			}
		}
	}
	return keys
}

func builtinWeapon(key string) *catalogue.Weapon {
	return &catalogue.Builtin().Weapons[simtest.Weapon(key)]
}

func plotOf(surface world.Surface) worldtest.Plot {
	return worldtest.Plot{Shape: func(s *world.Sample, _, _ int) { s.Surface = surface }}
}

func TestShootingTheGroundSoundsTheGunAndWhatItHits(t *testing.T) {
	for key, source := range map[string]world.Source{
		"hit-earth-medium": plotOf(world.Grass), "hit-sand-medium": plotOf(world.Sand), "hit-snow-medium": plotOf(world.Snow),
		"hit-rock-medium": plotOf(world.Rock), "hit-water-medium": simtest.Ocean{},
	} {
		s := simtest.FlyingAt(source, 40)
		s.Shoot(1, pilot.FirePrimary, fixed.Vec3{Y: s.Land.Height(0, 0), Z: fixed.Int(-150)})
		assert.Equal(t, []string{"gun-32mm", key}, effectsOf(s, s.Events...))
	}
}

func TestTheColossusIsHeardWalking(t *testing.T) {
	s := simtest.New(plotOf(world.Snow), "colossus")
	s.Hold(4*simtest.Second, simtest.Forward)
	assert.Contains(t, effectsOf(s, s.Events...), "step-snow-colossal")
}

func TestAnEventSoundsLikeWhatHappenedToWhom(t *testing.T) {
	s := simtest.FlyingAt(worldtest.Plot{}, 40)
	tank, soldier, plane := s.Enemy("bulwark", 0, 100, sim.NoDriver), s.Enemy("rifleman", 50, 100, sim.NoDriver), s.Enemy("shrike", 0, 900, sim.NoDriver)
	shell, cannon, well := builtinWeapon("tank-gun"), builtinWeapon("cannon"), builtinWeapon("gravity-well")
	for _, c := range []struct {
		kind  sim.EventKind
		event sim.Event
		want  []string
	}{
		{sim.HitUnit, sim.Event{Weapon: shell, Victim: tank}, []string{"hit-pierced-large", "explosion-small"}},
		{sim.HitUnit, sim.Event{Weapon: shell, Victim: tank, Outcome: catalogue.Ricocheted}, []string{"hit-ricochet-large"}},
		{sim.HitUnit, sim.Event{Weapon: cannon, Victim: tank, Outcome: catalogue.Stopped}, []string{"hit-stopped-medium"}},
		{sim.HitUnit, sim.Event{Weapon: cannon, Victim: tank, Shielded: true}, []string{"hit-shield-medium"}},
		{sim.HitUnit, sim.Event{Weapon: builtinWeapon("rifle"), Victim: soldier}, []string{"hit-soldier-small"}},
		{sim.HitStructure, sim.Event{Weapon: builtinWeapon("bomb")}, []string{"hit-building-large", "explosion-large"}},
		{sim.HitWater, sim.Event{Weapon: shell}, []string{"hit-water-large", "splash-medium"}},
		{sim.Fired, sim.Event{Weapon: cannon, Shooter: plane}, []string{"rotary-32mm-83ms"}},
		{sim.Destroyed, sim.Event{Victim: tank}, []string{"wreck-small"}},
		{sim.Destroyed, sim.Event{Victim: soldier}, []string{"hit-soldier-large"}},
		{sim.Opened, sim.Event{Weapon: well}, []string{"well-opening", "well-pulling-6s"}},
		{sim.Detonated, sim.Event{Weapon: well}, []string{"explosion-huge", "well-collapsing"}},
		{sim.Collapsed, sim.Event{Structure: structure.Structure{Height: fixed.Int(90)}}, []string{"collapse-large"}},
		{sim.Collapsed, sim.Event{Structure: structure.Structure{Kind: structure.FuelTank}}, []string{"collapse-small", "wreck-large"}},
	} {
		c.event.Kind = c.kind
		assert.Equal(t, c.want, effectsOf(s, c.event))
	}
}

func TestTheSeaPutsOutAWreckThatFallsInIt(t *testing.T) {
	s := simtest.FlyingAt(simtest.Ocean{}, 40)
	assert.Equal(t, []string{"splash-small"}, effectsOf(s, sim.Event{EventKey: sim.EventKey{Kind: sim.Crashed}}))
	assert.Equal(t, []string{"wreck-small"}, effectsOf(s, sim.Event{EventKey: sim.EventKey{Kind: sim.Destroyed}, Position: fixed.Vec3{Y: fixed.Int(30)}}))
}

func TestEveryEventHasASoundThoughItsUnitsHaveGoneAndFindingItAllocatesNothing(t *testing.T) {
	s, bank := simtest.FlyingAt(worldtest.Plot{}, 40), madeBank()
	for kind := sim.Fired; kind <= sim.Stuck; kind++ {
		e := sim.Event{EventKey: sim.EventKey{Kind: kind}, Weapon: builtinWeapon("gravity-well")}
		var sound audio.Sound
		assert.Zero(t, testing.AllocsPerRun(5, func() { sound = bank.Of(&e, &s.State, s.Land)[0].Sound(7, audio.Vec{}) }), kind)
		assert.NotEmpty(t, sound.Clip, kind)
	}
}

func TestARoundGoesByWithACrackOrAWhistle(t *testing.T) {
	assert.Equal(t, "crack-small", madeBank().Passing(builtinWeapon("rifle"), 500).Key)
	assert.Equal(t, "whistle", madeBank().Passing(builtinWeapon("howitzer"), 250).Key)
	assert.Nil(t, madeBank().Passing(builtinWeapon("flares"), 250))
}
