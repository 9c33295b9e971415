package vulkan

// Fake lets a test make the driver say what it cannot be provoked to. Any of its fields may be nil. All that it
// leaves alone goes to the real device.
type Fake struct {
	// Devices edits the list of devices. A copy of an entry is one more device, that draws on the same real one.
	Devices func(real []Hardware) []Hardware
	// Surface edits what the window's surface offers, each time that a swapchain is made.
	Surface func(real *Surface)
	// Result is asked at each Call. Anything but Success stands in for the driver's own answer.
	Result func(Call) Result
	// Presented is told of each image that is shown, and of the semaphore that it waits for.
	Presented func(image int, semaphore uint64)
}

// Call is a call to the driver whose result can be faked.
type Call int

// The calls.
const (
	CallOpen Call = iota
	CallAllocate
	CallFlush
	CallSwapchain
	CallWait
	CallAcquire
	CallSubmit
	CallPresent
)

func (f *Fake) result(call Call) Result {
	if f.Result == nil {
		return Success
	}
	return f.Result(call)
}

// failure is the faked error of a call, if it has one.
func (f *Fake) failure(call Call) error {
	if outcome := f.result(call); outcome < Success {
		return outcome
	}
	return nil
}
