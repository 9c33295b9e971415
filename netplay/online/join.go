package online

import (
	"context"
	"errors"
	"fmt"
	"time"

	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/transport"
)

// persistence is how long a guest goes on dialling a host that it has lost. The host keeps its seat for longer.
const persistence = time.Minute

// Visit is a guest that is being ticked, and connected again whenever its connection is lost.
type Visit struct {
	*match.Guest
	// link is the latest, or nil.
	link *transport.Link
	crew crew
}

// Join returns at once, with a guest that is Connecting; [transport.Parse] makes a code of a player's text. Any failure
// becomes the Err of the guest's view.
func Join(code transport.Code, options match.GuestOptions) *Visit {
	v := &Visit{Guest: match.NewGuest(options)}
	v.crew.start(v.run)
	v.crew.start(func(ctx context.Context) { v.End(v.stayConnected(ctx, code)) })
	return v
}

// Close leaves the match, and gives up the seat. It waits for the host to be told: a round trip, and three seconds at most.
func (v *Visit) Close() {
	v.End(match.ErrLeft)
	if v.crew.stop(); v.link != nil {
		<-v.link.Done()
	}
}

func (v *Visit) run(ctx context.Context) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	Pace(ctx, func() time.Duration {
		if v.Tick(); v.View().Phase == match.Ended {
			stop()
		}
		return netplay.TickTime
	})
}

// stayConnected returns the reason to give up.
func (v *Visit) stayConnected(ctx context.Context, code transport.Code) error {
	const glance = 100 * time.Millisecond
	netplay.Rules() // The first plays a battle, which a host's patience for a greeting must not have to cover.
	if code.Bare() {
		if listing, found := transport.Find(ctx, code.Address); found {
			code = listing.Code
		}
	}
	err := v.dial(ctx, &code)
	for ; err == nil && v.View().Err == nil; sleep(ctx, glance) {
		if v.Lost() {
			err = v.redial(ctx, &code)
		}
	}
	return err
}

// dial pins the code to the host that answers, so that a guest's token is never shown to another.
func (v *Visit) dial(ctx context.Context, code *transport.Code) error {
	link, seen, err := transport.Dial(ctx, code.Address, code.Fingerprint)
	if err != nil {
		return err
	}
	var secret []byte
	if !code.Secret.Equal(transport.Secret{}) {
		secret = code.Secret[:]
	}
	v.link, code.Fingerprint = link, seen
	v.Connect(link, secret, seen[:])
	return nil
}

func (v *Visit) redial(ctx context.Context, code *transport.Code) error {
	ctx, stop := context.WithTimeout(ctx, persistence)
	defer stop()
	for ; ctx.Err() == nil; sleep(ctx, time.Second) {
		switch err := v.dial(ctx, code); {
		case err == nil:
			return nil
		case errors.Is(err, transport.ErrWrongHost):
			return fmt.Errorf("%w, and the match is over: another host is there now; ask for its code", transport.ErrLost)
		}
	}
	return fmt.Errorf("%w, and the host has not answered for a minute; check your network, and join again", transport.ErrLost)
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
