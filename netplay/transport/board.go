package transport

import (
	"net/netip"
	"slices"
	"sync"
	"time"
)

const (
	// listingLife outlasts two unanswered questions.
	listingLife = 3*askEvery + askEvery/2

	maxListings, maxListingsFromOne = 64, 8
)

// board holds the listings that a browser has heard lately. One neighbour can neither fill it nor change another's.
type board struct {
	mutex   sync.Mutex
	notices []notice
}

type notice struct {
	Listing
	from  netip.Addr
	heard time.Time
}

func (b *board) post(listing Listing, from netip.Addr, now time.Time) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.expire(now)
	theirs := 0
	for i, old := range b.notices {
		if old.from != from {
			continue
		}
		if old.Code.Address == listing.Code.Address {
			b.notices[i] = notice{listing, from, now}
			return
		}
		theirs++
	}
	if theirs < maxListingsFromOne && len(b.notices) < maxListings {
		b.notices = append(b.notices, notice{listing, from, now})
	}
}

// listings has each match once, at the first of its addresses to be heard.
func (b *board) listings(now time.Time) []Listing {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.expire(now)
	var listings []Listing
	for _, n := range b.notices {
		if !slices.ContainsFunc(listings, func(l Listing) bool {
			return l.Code.Fingerprint == n.Code.Fingerprint && l.Code.Address.Port == n.Code.Address.Port
		}) {
			listings = append(listings, n.Listing)
		}
	}
	return listings
}

func (b *board) expire(now time.Time) {
	b.notices = slices.DeleteFunc(b.notices, func(n notice) bool { return now.Sub(n.heard) > listingLife })
}
