package model

import "github.com/go-gl/mathgl/mgl32"

// Channel is one of the numbers that move a model's parts. A model ignores those that it has no use
// for, and every one is zero at rest.
type Channel uint8

const (
	// Mounts is how many weapons have channels of their own.
	Mounts = 6
	// LimbChannels is how many are left to a robot or a soldier to name.
	LimbChannels = 48
)

// The channels.
const (
	Rotor     Channel = iota // rad that rotors and propellers have turned; it may wrap at 2 pi
	RotorBlur                // from 0 to 1: their speed, as a share of full
	Throttle                 // from 0 to 1: the length of an engine's flame
	Gear                     // 0 is up and 1 is down
	Radar                    // rad, anticlockwise from above; it may wrap at 4 pi
	Fold                     // from 0 to 1

	// These move a part so little that it is not seen from afar.
	TravelLeft      // m that the left wheels or track have run forward; it may wrap at TravelWrapM
	TravelRight     // the same on the right
	Steer           // rad, positive to the right
	SpringFrontLeft // m that a corner's wheel has risen towards the body
	SpringFrontRight
	SpringRearLeft
	SpringRearRight
	Aileron  // from -1 to 1, rolling right
	Elevator // from -1 to 1, pitching up
	Rudder   // from -1 to 1, yawing right
	Flaps    // from 0 to 1
	Airbrake // from 0 to 1
	Hook     // 0 is stowed and 1 is down

	Recoil                         // plus a mount's index: from 0 to 1, fully back
	TurretYaw = Recoil + Mounts    // plus a mount's index: rad from the body, positive to the right
	GunPitch  = TurretYaw + Mounts // plus a mount's index: rad, positive up
	Spent     = GunPitch + Mounts  // plus a mount's index: the share of its rounds that are gone
	Limb      = Spent + Mounts     // the first of LimbChannels

	// Channels is their number.
	Channels = Limb + LimbChannels
)

// TravelWrapM is a distance in which every wheel and track comes back to where it began.
const TravelWrapM = 360

// slight reports whether a channel's movements are too small to be worth a placement at a distance.
func (c Channel) slight() bool { return c >= TravelLeft && c < TurretYaw }

// Joints holds a number for each channel.
type Joints [Channels]float32

// SetBall sets the three channels of a ball joint, from the first, to a unit quaternion.
func (j *Joints) SetBall(first Channel, q mgl32.Quat) {
	if q.W < 0 {
		q = q.Scale(-1)
	}
	copy(j[first:first+3], q.V[:])
}

func (j *Joints) ball(first Channel) mgl32.Quat {
	v := vec(j[first : first+3])
	return mgl32.Quat{V: v, W: sqrt(max(1-v.LenSqr(), 0))}
}
