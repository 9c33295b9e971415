package device

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
)

// card is a fake sound card, for a test's fake clock. It hangs until the test ends.
type card struct {
	absent, changed, stalled, hangsOpening, hangsClosing atomic.Bool
	tries, open                                          atomic.Int32
	freed                                                chan struct{}
	mutex                                                sync.Mutex
	peak                                                 float32
}

type cardStream struct {
	*card
	closed atomic.Bool
}

func (c *card) backend(fill func([]audio.Stereo)) (Stream, error) {
	c.tries.Add(1)
	if c.hangsOpening.Load() {
		<-c.freed
	}
	if c.absent.Load() {
		return nil, errors.New("no card")
	}
	c.open.Add(1)
	s := &cardStream{card: c}
	go func() {
		for out := make([]audio.Stereo, periodLength); !s.closed.Load(); time.Sleep(Latency / periods) {
			if !c.stalled.Load() {
				fill(out)
				c.hear(out)
			}
		}
	}()
	return s, nil
}

func (c *card) hear(out []audio.Stereo) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, s := range out {
		c.peak = max(c.peak, s[0])
	}
}

// heard is the peak over some time from now.
func (c *card) heard(d time.Duration) float32 {
	c.mutex.Lock()
	c.peak = 0
	c.mutex.Unlock()
	time.Sleep(d)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.peak
}

func (s *cardStream) Lost() bool { return s.absent.Load() || s.changed.Swap(false) }

func (s *cardStream) Close() {
	if s.hangsClosing.Load() {
		<-s.freed
	}
	s.closed.Store(true)
	s.open.Add(-1)
}

type rig struct {
	*card
	*Player
	mixer *audio.Mixer
}

func (r rig) beep(seconds float64) {
	clip := make(audio.Clip, audio.Samples(seconds))
	for i := range clip {
		clip[i] = 0.1
	}
	r.mixer.Play(audio.Sound{Clip: clip, Gain: 1, Bus: audio.Menus})
}

func (r rig) requireSound(t *testing.T) {
	t.Helper()
	require.True(t, r.Stats().Playing)
	r.beep(0.1)
	require.InDelta(t, 0.1, r.heard(time.Second), 0.01)
}

// play also checks, whatever the card does, that starting takes no time, closing little, and that nothing is left open.
func play(t *testing.T, prepare func(*card), test func(*testing.T, rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := rig{card: &card{freed: make(chan struct{})}, mixer: audio.NewMixer()}
		prepare(r.card)
		start := time.Now()
		r.Player = Play(r.mixer, r.card.backend)
		defer func() {
			start := time.Now()
			r.Close()
			took := time.Since(start)
			close(r.freed)
			time.Sleep(time.Second)
			require.LessOrEqual(t, took, time.Second/2)
			require.Zero(t, r.open.Load())
		}()
		require.Zero(t, time.Since(start))
		time.Sleep(time.Second / 10)
		test(t, r)
	})
}

func working(*card) {}

func TestNoDeviceMeansSilenceAndARetryWithNothingPiledUp(t *testing.T) {
	play(t, func(c *card) { c.absent.Store(true) }, func(t *testing.T, r rig) {
		for range 60 {
			r.beep(1)
			r.mixer.Say(audio.Clip{0.5, 0.5, 0.5})
			time.Sleep(time.Second)
		}
		require.EqualError(t, r.Stats().Trouble, "no card")
		require.InDelta(t, 12, r.tries.Load(), 2)
		r.absent.Store(false)
		require.Zero(t, r.heard(9*time.Second))
		r.requireSound(t)
		require.NoError(t, r.Stats().Trouble)
	})
}

func TestADeviceThatIsUnpluggedChangesOrStallsIsReopened(t *testing.T) {
	play(t, working, func(t *testing.T, r rig) {
		for i, fault := range []*atomic.Bool{&r.changed, &r.absent, &r.stalled} {
			r.requireSound(t)
			opens := r.Stats().Opens
			fault.Store(true)
			time.Sleep([]time.Duration{2, 2, 11}[i] * time.Second)
			fault.Store(false)
			time.Sleep(5 * time.Second)
			require.Equal(t, opens+1, r.Stats().Opens)
			require.EqualValues(t, 1, r.open.Load())
		}
		r.requireSound(t)
	})
}

func TestADeviceThatHangsOnOpeningIsGivenUp(t *testing.T) {
	play(t, func(c *card) { c.hangsOpening.Store(true) }, func(t *testing.T, r rig) {
		r.hangsOpening.Store(false)
		time.Sleep(7 * time.Second)
		r.requireSound(t)
	})
}

func TestADriverThatAlwaysHangsTakesFewThreads(t *testing.T) {
	play(t, func(c *card) { c.hangsOpening.Store(true) }, func(t *testing.T, r rig) {
		time.Sleep(time.Hour)
		require.EqualValues(t, maxHung, r.tries.Load())
		require.ErrorIs(t, r.Stats().Trouble, errSlow)
	})
}

func TestADeviceThatHangsOnClosingIsLeftSilent(t *testing.T) {
	play(t, func(c *card) { c.hangsClosing.Store(true) }, func(t *testing.T, r rig) {
		r.changed.Store(true)
		time.Sleep(3 * time.Second)
		require.Equal(t, 2, r.Stats().Opens)
		before := r.Stats().Played
		r.requireSound(t)
		require.InDelta(t, 1, (r.Stats().Played - before).Seconds(), 0.05, "only one device has the mix")
	})
}

func TestUnderrunsAreCounted(t *testing.T) {
	play(t, working, func(t *testing.T, r rig) {
		for _, gap := range []time.Duration{0, Latency / 2, 2 * Latency} {
			require.Zero(t, r.Stats().Underruns)
			r.stalled.Store(true)
			time.Sleep(gap)
			r.stalled.Store(false)
			time.Sleep(2 * time.Second)
		}
		require.Equal(t, 1, r.Stats().Underruns)
	})
}

func TestWhatWasToldDuringAStallIsNotPlayedAfterIt(t *testing.T) {
	play(t, working, func(t *testing.T, r rig) {
		r.stalled.Store(true)
		r.beep(0.1)
		time.Sleep(time.Second)
		r.stalled.Store(false)
		require.Zero(t, r.heard(time.Second))
		r.requireSound(t)
	})
}

func TestTheCallbackAllocatesNothingAndEndsOnAFade(t *testing.T) {
	r := rig{mixer: audio.NewMixer()}
	f, out := &feed{player: &Player{source: r.mixer}}, make([]audio.Stereo, periodLength)
	require.Zero(t, testing.AllocsPerRun(10, func() {
		f.filled = time.Time{}
		f.fill(out)
	}))
	r.beep(1)
	f.filled = time.Now().Add(time.Hour)
	f.fading.Store(true)
	f.fill(out)
	require.InDelta(t, 0.05, out[periodLength/2][0], 0.001)
	require.Zero(t, out[periodLength-1])
}
