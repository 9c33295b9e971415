package vulkan

import (
	"cmp"
	"fmt"
	"time"

	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// hungAfter is how long a frame may take. A software device can need minutes for a large one.
const hungAfter = 30 * time.Minute

// Submit sends the frame to the queue and does not wait for it.
func (c *Commands) Submit() error { return c.finish(c.work) }

// finish sends a frame's last batch.
func (c *Commands) finish(batch vk.SubmitInfo) error {
	d := c.device
	if c.send(batch, c.done[0]); c.err != nil {
		return fmt.Errorf("drawing a frame on %s: %w", d.Info.Name, c.err)
	}
	d.next = (d.next + 1) % framesInFlight
	return nil
}

// send ends the buffer that is being recorded and, if all has gone well, submits it. The fence may be none.
func (c *Commands) send(batch vk.SubmitInfo, fence vk.Fence) {
	c.note(typed(c.vk.EndCommandBuffer(c.buffer)))
	c.note(c.staging.flush(c.device))
	c.note(c.device.fake.failure(CallSubmit))
	if c.device.dry { // its fence stays signalled, and its stamps are never written
		c.timer.names = c.timer.names[:0]
		return
	}
	if c.err == nil && fence.Initialized() {
		c.err = typed(c.vk.ResetFences(c.done...))
	}
	if c.err == nil {
		c.queueSubmit(batch, fence)
	}
	if c.err != nil {
		c.device.broken = c.err
	}
}

// StopSubmitting drops every later frame of an off-screen device once it is recorded. The barriers then stand for work
// that was never done, so there is no way back.
func (d *Device) StopSubmitting() { d.dry = true }

// Wait blocks until the older of the two frames in flight is done, so that Begin will not.
func (d *Device) Wait() error { return d.frames[d.next].wait() }

// Finish waits for every frame in flight.
func (d *Device) Finish() error { return cmp.Or(d.Wait(), d.frames[(d.next+1)%framesInFlight].wait()) }

func (c *Commands) wait() error {
	done, err := c.waitFor(hungAfter)
	if !done && err == nil {
		return c.device.stopped(DeviceLost)
	}
	return err
}

// waitFor reports whether the frame was done in time.
func (c *Commands) waitFor(limit time.Duration) (done bool, err error) {
	d := c.device
	if d.broken != nil {
		return false, d.stopped(d.broken)
	}
	outcome := d.fake.result(CallWait)
	if outcome == Success {
		actual, _ := c.vk.WaitForFences(true, limit, c.done...)
		outcome = Result(actual)
	}
	switch outcome {
	case Success:
		err = c.timer.collect(d)
		return err == nil, err
	case TimedOut:
		return false, nil
	}
	return false, d.stopped(outcome)
}

// stopped notes that the device is of no more use.
func (d *Device) stopped(cause error) error {
	d.broken = cause
	return fmt.Errorf("%s stopped answering (%w); start again, and update its driver if this recurs", d.Info.Name, cause)
}
