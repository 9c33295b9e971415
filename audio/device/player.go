package device

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// patience is how long a device may take to open, or go without asking for samples. A wireless one takes seconds to wake.
	patience = 5 * time.Second
	// closeTimeout is how long a device may take to close.
	closeTimeout = 500 * time.Millisecond
	// checkEvery is how often an open device is looked at.
	checkEvery = time.Second
	// The wait before another try doubles from firstRetry to lastRetry, until a device has played for lastRetry.
	firstRetry, lastRetry = 250 * time.Millisecond, 8 * time.Second
	// maxHung is how many threads may be stuck in a driver. There is no other try until one comes back.
	maxHung = 3
)

var (
	errSlow    = errors.New("the sound device took too long to open")
	errStalled = errors.New("the sound device stopped asking for sound")
	errLost    = errors.New("the sound device was unplugged or changed")
)

// Player keeps a source playing.
type Player struct {
	backend Backend
	source  Source
	// rendering is held by the callback that is using the source, since one that was given up may yet be called.
	rendering atomic.Bool
	// threads has a token for each session that has not ended.
	threads    chan struct{}
	quit, done chan struct{}
	closing    sync.Once

	playing                   atomic.Bool
	trouble                   atomic.Pointer[error]
	opens, underruns, samples atomic.Int64
}

// Play returns at once, and plays the source from when a device opens until Close.
func Play(source Source, backend Backend) *Player {
	p := &Player{
		backend: backend, source: source,
		threads: make(chan struct{}, maxHung), quit: make(chan struct{}), done: make(chan struct{}),
	}
	go p.run()
	return p
}

// Close fades out and closes the device. It waits half a second at most, whatever the driver does.
func (p *Player) Close() {
	p.closing.Do(func() { close(p.quit) })
	<-p.done
}

// Stats may be called from any goroutine.
func (p *Player) Stats() Stats {
	s := Stats{
		Playing: p.playing.Load(), Opens: int(p.opens.Load()), Underruns: int(p.underruns.Load()),
		Played: lengthOf(p.samples.Load()),
	}
	if err := p.trouble.Load(); err != nil && !s.Playing {
		s.Trouble = *err
	}
	return s
}

func (p *Player) run() {
	defer close(p.done)
	for retry := firstRetry; ; retry = min(2*retry, lastRetry) {
		select {
		case p.threads <- struct{}{}:
		case <-p.quit:
			return
		}
		before := p.samples.Load()
		if err := p.session(); err != nil {
			p.trouble.Store(&err)
		}
		if lengthOf(p.samples.Load()-before) >= lastRetry {
			retry = firstRetry
		}
		select {
		case <-time.After(retry):
		case <-p.quit:
			return
		}
	}
}

// session watches one device from its opening to its end, and says what that was. It never calls the driver itself.
func (p *Player) session() error {
	f := &feed{player: p}
	news, leave, ended := make(chan error, 2), make(chan struct{}), make(chan struct{})
	go func() {
		p.drive(f, news, leave)
		<-p.threads
		close(ended)
	}()
	err := p.watch(f, news)
	f.over.Store(true)
	p.playing.Store(false)
	close(leave)
	select {
	case <-ended:
	case <-time.After(closeTimeout - 2*Latency):
	}
	return err
}

func (p *Player) watch(f *feed, news <-chan error) error {
	select {
	case err := <-news:
		if err != nil {
			return err
		}
	case <-time.After(patience):
		return errSlow
	case <-p.quit:
		return nil
	}
	p.opens.Add(1)
	p.playing.Store(true)
	for {
		before := p.samples.Load()
		select {
		case err := <-news:
			return err
		case <-p.quit:
			f.fading.Store(true)
			time.Sleep(2 * Latency)
			return nil
		case <-time.After(patience):
			if p.samples.Load() == before {
				return errStalled
			}
		}
	}
}

// drive makes every call of the driver, on one thread, as COM needs on Windows. Its news is how opening went, and then any loss.
func (p *Player) drive(f *feed, news chan<- error, leave <-chan struct{}) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	stream, err := p.backend(f.fill)
	news <- err
	if err != nil {
		return
	}
	defer stream.Close()
	for {
		select {
		case <-leave:
			return
		case <-time.After(checkEvery):
			if stream.Lost() {
				news <- errLost
				return
			}
		}
	}
}
