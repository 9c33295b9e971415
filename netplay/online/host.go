// Package online joins package match to real networks and the real clock. [Host] opens a port and holds a match there, and
// [Join] visits one; each ticks on goroutines of its own until it is closed.
package online

import (
	"context"
	"time"

	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/transport"
)

// HostOptions is a match's own options, whose secrets and fingerprint come from the identity, and where to hold it.
type HostOptions struct {
	match.HostOptions
	// Listen is as for [transport.Listen]: empty is the default port on every address.
	Listen string
	// Address, if any, is what the first code names in place of this computer's own address.
	Address string
	// Identity is a file that keeps the codes the same from run to run. With none, they are new.
	Identity string
	// Unlisted keeps the match off the home network's list.
	Unlisted bool
}

// Hosting is a match that is being held. Its leader's controls are those of the [match.Host].
type Hosting struct {
	*match.Host
	// Codes has at least one, the best first.
	Codes []transport.Code
	// Port is the UDP port to forward.
	Port uint16

	listener *transport.Listener
	crew     crew
}

// Host opens the port. An error is in the player's words.
func Host(options HostOptions) (*Hosting, error) {
	identity, err := identityIn(options.Identity)
	if err != nil {
		return nil, err
	}
	listener, err := transport.Listen(options.Listen, identity)
	if err != nil {
		return nil, err
	}
	h := &Hosting{Codes: listener.Codes(), Port: listener.Bound().Port(), listener: listener}
	if options.Address != "" {
		code, err := listener.CodeAt(options.Address)
		if err != nil {
			listener.Close(string(match.ErrClosed))
			return nil, err
		}
		h.Codes = append([]transport.Code{code}, h.Codes...)
	}
	options.Secret, options.HomeSecret, options.Fingerprint = identity.Secret[:], identity.HomeSecret[:], identity.Fingerprint[:]
	h.Host = match.NewHost(options.HostOptions)
	h.crew.start(h.run)
	if !options.Unlisted {
		h.crew.start(h.advertise)
	}
	return h, nil
}

func identityIn(file string) (*transport.Identity, error) {
	if file == "" {
		return transport.NewIdentity()
	}
	return transport.KeepIdentity(file)
}

// CodeAt is the code for an address that the host names, as for [transport.Listener.CodeAt].
func (h *Hosting) CodeAt(address string) (transport.Code, error) { return h.listener.CodeAt(address) }

// Lead brings in the host's own player, and ticks their guest.
func (h *Hosting) Lead(options match.GuestOptions) *Visit {
	v := &Visit{Guest: h.Host.Lead(options)}
	v.crew.start(v.run)
	return v
}

// Close tells everybody that the match is over, and frees the port. That takes a round trip, and three seconds at most.
func (h *Hosting) Close() {
	h.crew.stop()
	h.Host.Close()
	h.listener.Close(string(match.ErrClosed))
}

func (h *Hosting) run(ctx context.Context) {
	const nap = 100 * time.Millisecond
	Pace(ctx, func() time.Duration {
		for link, more := h.listener.Accept(); more; link, more = h.listener.Accept() {
			h.Admit(link, link.Remote().Addr())
		}
		if h.Idle() {
			h.Rest(nap)
			return nap
		}
		h.Tick()
		return netplay.TickTime
	})
}

func (h *Hosting) advertise(ctx context.Context) {
	Pace(ctx, func() time.Duration {
		v := h.View()
		advert := transport.Advert{Name: v.Name, Mode: v.Sortie.Title(), Seats: v.Seats, Password: v.Locked, Rules: netplay.Rules()}
		for _, m := range v.Members {
			if !m.Spectating {
				advert.Players++
			}
		}
		h.listener.Advertise(advert)
		return time.Second
	})
}
