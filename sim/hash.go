package sim

import "voxelstrike/fixed"

// Hash returns a digest of the whole state, and through its mark of the land's
// edits. A test fails if any field is left out.
func (s *State) Hash() uint64 {
	var d digest
	add(&d, s.Seed, s.Land.Hash)
	add(&d, s.Sea.Height, s.Sea.Heading)
	add(&d, s.Tick, s.Platoons.Due)
	add(&d, s.Land.Count, s.Placed, s.Platoons.Sent)
	d.flags(s.Platoons.Enabled)
	add(&d, len(s.Players), len(s.Units), len(s.Bullets))
	for i := range s.Players {
		d.player(&s.Players[i])
	}
	for i := range s.Units {
		d.unit(&s.Units[i])
	}
	for i := range s.Bullets {
		d.bullet(&s.Bullets[i])
	}
	return uint64(d)
}

// digest is a running hash. It takes values, not memory, so padding and byte
// order do not matter.
type digest uint64

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint32 | ~uint64
}

func add[T integer](d *digest, values ...T) {
	for _, value := range values {
		*d = digest(fixed.Mix(uint64(*d) ^ uint64(value)))
	}
}

func (d *digest) flags(flags ...bool) {
	var bits uint64
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	add(d, bits)
}

func (d *digest) vectors(vectors ...fixed.Vec3) {
	for _, v := range vectors {
		add(d, v.X, v.Y, v.Z)
	}
}

func (d *digest) player(p *Player) {
	add(d, uint32(p.Team), uint32(p.Unit), p.Spawns, p.Kills)
	d.vectors(p.Position)
}

func (d *digest) unit(u *Unit) {
	add(d, u.ID, u.Aim.Unit, u.Driver.Target)
	add(d, uint32(u.Vehicle), uint32(u.Team), uint32(u.Health), u.Shots, uint32(u.Driver.Orders))
	add(d, u.Died, u.LastShot)
	add(d, u.Yaw, u.Pitch, u.Roll, u.GunYaw, u.GunPitch, u.Aim.Range, u.Driver.Heading)
	d.vectors(u.Position, u.Velocity, u.Aim.Point, u.Aim.Drift, u.Driver.Post, u.Driver.Goal, u.Driver.Error)
	d.flags(u.Aim.Hit, u.Driver.Clear, u.Flight.Down)
	add(d, u.Input.Yaw, u.Input.Pitch, int16(u.Input.Buttons))
	add(d, u.Input.Forward, u.Input.Right, u.Input.Up)
	add(d, u.Flight.Height, u.Flight.Held, u.Flight.Heave)
	for _, probe := range u.Flight.Ahead {
		add(d, int64(probe.Ground), int64(probe.Until))
	}
	for _, m := range u.Mounts {
		add(d, m.Rounds, int32(m.Reloaded), int32(m.Ready), int32(m.Muzzle))
		d.flags(m.OffTarget)
	}
}

func (d *digest) bullet(b *Bullet) {
	add(d, uint64(b.ID), uint64(b.Launch), uint64(b.Weapon), uint64(b.Team))
	d.vectors(b.Origin, b.Velocity)
}
