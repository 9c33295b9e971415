package ground

import (
	"math"

	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
)

// traction is what the ground does to a hull in a tick, in m/s: forward, and to the right at each axle.
type traction struct{ forward, front, rear fixed.MetresPerSecond }

// drive applies the engine, the brakes and the steering, as far as the ground's grip allows.
func (h *hull) drive(speed fixed.MetresPerSecond) {
	const lockTicks = 10 // from straight to full lock
	const notch = int(pilot.FullAxis) / lockTicks
	h.Steering += pilot.Axis(min(max(int(max(h.Input.Right, -pilot.FullAxis))-int(h.Steering), -notch), notch))
	wanted := traction{forward: h.thrust(speed)}
	if !h.Grounded {
		h.runGear(speed, 0)
		return
	}
	// The two-axle ("bicycle") model: each axle asks for what would end its own slip.
	arm, turn := h.spec.Arm, h.wishedTurn(speed)
	slide, swing := -h.velocity.X, (turn + h.Spin.Y).Mul(arm.Z)
	if !h.spec.Tracked {
		slide += turn.Mul(arm.Z) // wheels turn about their rear axle
	}
	wanted.front, wanted.rear = (slide+swing)/2, (slide-swing)/2

	got := h.limit(wanted)
	sideways := got.front + got.rear
	push := fixed.Vec3{X: sideways, Z: -got.forward}
	h.velocity = h.velocity.Add(push).Sub(h.lean.Scale(push.Dot(h.lean)))
	h.Spin = h.Spin.Add(h.twist(fixed.Vec3{X: -got.forward.Mul(arm.Y), Y: (got.rear - got.front).Mul(arm.Z), Z: sideways.Mul(h.rollArm())}))
	h.runGear(speed, (slide - sideways).Abs())
}

// rollArm returns how far below the centre of mass a sideways push acts. Stability control shortens it.
func (h *hull) rollArm() fixed.Metres {
	if h.assisted {
		return h.spec.CentreHeight / 3
	}
	return h.spec.CentreHeight * 3 / 5
}

// wishedTurn returns the rate of turn to the right that the steering asks for.
func (h *hull) wishedTurn(speed fixed.MetresPerSecond) fixed.PerSecond {
	// Full lock asks for this share of the grip of grass, at any speed. On anything slicker, the hull drifts.
	const lockShare = 9 * fixed.One / 10
	// Stability control turns the nose this eagerly towards the way that the hull is going.
	const straightening = 3 * fixed.One / 2
	spec := h.spec
	if h.assisted && h.balked && speed.Abs() < spec.Crawl {
		speed = spec.Crawl.Mul(h.throttle) // spinning wheels work it off a wall
	}
	pace := max(speed.Abs(), fixed.One)
	rate := min(spec.TurnRate.Radians(), spec.Grip.Grass.Mul(ballistics.Gravity.Mul(lockShare)).Div(pace))
	if !spec.Tracked {
		rate = speed.Div(spec.TurnRadius).Clamp(-rate, rate)
	}
	turn := rate.Mul(h.Steering.Share())
	if h.assisted && speed > spec.Crawl {
		slip := h.velocity.X
		if !spec.Tracked {
			slip += h.Spin.Y.Mul(spec.Arm.Z)
		}
		turn += slip.Div(pace).Clamp(-fixed.One, fixed.One).Mul(straightening)
	}
	return turn
}

// limit returns as much of some traction as the ground gives.
func (h *hull) limit(wanted traction) traction {
	const scraping, locked = 6, 3 // what a wall and a handbrake divide the sideways grip by
	load := ballistics.Gravity.Mul(h.normal.Y) * fixed.Num(min(max(h.touching, 1), 2)) / 2
	grip := motion.PerTick(h.spec.Grip.On(h.Surface).Mul(load))
	got := traction{forward: wanted.forward.Clamp(-grip, grip)}
	if h.assisted || h.spec.Tracked && !h.handbraked() {
		// Turning comes before not sliding, so the hull never spins out.
		swing := (wanted.front - wanted.rear).Clamp(-grip, grip)
		if h.balked {
			grip /= scraping
		}
		slide := (wanted.front + wanted.rear).Clamp(-grip, grip)
		got.front, got.rear = (slide+swing)/2, (slide-swing)/2
		return got
	}
	// The rear axle drives, and has that much less to hold its line with.
	front, rear := grip/2, (grip-got.forward.Abs()/3)/2
	if h.handbraked() && h.velocity.Z.Abs() > fixed.One {
		rear /= locked
	}
	got.front, got.rear = wanted.front.Clamp(-front, front), wanted.rear.Clamp(-rear, rear)
	return got
}

// runGear turns the wheels or the tracks.
func (h *hull) runGear(speed, skid fixed.MetresPerSecond) {
	h.Skid = uint8(min(skid.Floor(), math.MaxUint8))
	if h.handbraked() {
		return
	}
	if spinning := h.spec.Crawl.Mul(h.throttle); speed.Abs() < spinning.Abs() && (h.balked || !h.Grounded) {
		speed = spinning
	}
	outer := h.Spin.Y.Mul(h.spec.Arm.X)
	h.Rolled[0] += motion.PerTick(speed - outer)
	h.Rolled[1] += motion.PerTick(speed + outer)
}
