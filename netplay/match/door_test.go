package match

import (
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// try is the outcome of a visit, which then ends.
func (r *rig) try(options GuestOptions, change func(*visitor)) error {
	v := r.invite(options)
	if change != nil {
		change(v)
	}
	defer v.End(ErrLeft)
	return r.connect(v).View().Err
}

func from(address string, secret []byte) func(*visitor) {
	return func(v *visitor) { v.address, v.secret = netip.MustParseAddr(address), secret }
}

func TestEveryRefusalIsClearAndHarmsNobodyElse(t *testing.T) {
	r := newRig(t)
	ada := r.connect(r.invite(GuestOptions{Name: "Ada", Cautious: true}))
	r.Start()
	r.untilPlaying(ada)

	message := func(bytes ...byte) netplay.Packet { return netplay.Packet{Bytes: bytes} }
	altered := func(at int) netplay.Packet { p := greeting(); p.Bytes[at]++; return p }
	after := func(p netplay.Packet, times int) []netplay.Packet {
		return append([]netplay.Packet{greeting()}, slices.Repeat([]netplay.Packet{p}, times)...)
	}
	for _, c := range []struct {
		what string
		sent []netplay.Packet
		want Refusal
	}{
		{"silence", nil, ErrSilent},
		{"another protocol", []netplay.Packet{altered(len(magic) + 1)}, ErrOtherBuild},
		{"other rules", []netplay.Packet{altered(len(magic) + 9)}, ErrOtherBuild},
		{"a long hello", []netplay.Packet{message(append(greeting().Bytes, make([]byte, netplay.MaxRequest)...)...)}, ErrOversized},
		{"a broken hello", []netplay.Packet{altered(len(preamble()))}, ErrMalformed},
		{"chat before the hello", []netplay.Packet{encode([]byte{kindSay}, say{Text: "hi"})}, ErrMalformed},
		{"a second hello", after(greeting(), 1), ErrMalformed},
		{"a long message", after(message(make([]byte, netplay.MaxRequest+1)...), 1), ErrOversized},
		{"an empty message", after(message(), 1), ErrMalformed},
		{"a host's message", after(encode([]byte{kindLine}, Line{Text: "Ada was removed."}), 1), ErrMalformed},
		{"a third team", after(encode([]byte{kindWish}, wish{Team: new(sim.Red + 1)}), 1), ErrMalformed},
		{"a flood of wishes", after(encode([]byte{kindWish}, wish{}), 200), ErrTooFrequent},
		{"a flood of packets", after(message(1), 5000), ErrTooFrequent},
	} {
		near, _ := r.plug(netip.MustParseAddr("198.51.100.1"))
		for _, p := range c.sent {
			near.Send(p)
		}
		assert.ErrorIs(t, r.refusal(near), c.want, c.what)
	}

	assert.ErrorIs(t, r.try(GuestOptions{}, from("198.51.100.2", nil)), ErrNoSecret)
	assert.ErrorIs(t, r.try(GuestOptions{}, from("198.51.100.2", []byte("s3cr3t-3"))), ErrWrongSecret)
	assert.ErrorIs(t, r.try(GuestOptions{}, from("198.51.100.2", homeSecret)), ErrWrongSecret)
	assert.NoError(t, r.try(GuestOptions{}, from("::ffff:192.168.1.7", homeSecret)))

	r.SetPassword("sesame")
	assert.ErrorIs(t, r.try(GuestOptions{}, nil), ErrPasswordNeeded)
	assert.ErrorIs(t, r.try(GuestOptions{Password: "barley"}, nil), ErrWrongPassword)
	relayed := func(v *visitor) { v.fingerprint = []byte("a go-between's") }
	assert.ErrorIs(t, r.try(GuestOptions{Password: "sesame"}, relayed), ErrWrongPassword)
	assert.NoError(t, r.try(GuestOptions{Password: "sesame"}, nil))

	r.requireInStep(ada)
	assert.Equal(t, []string{"Ada"}, ada.names())
	assert.Equal(t, 1, r.state().Headcount())
	assert.True(t, ada.View().Locked)
	for _, hidden := range []string{"sesame", "s3cr3t", ada.token} {
		assert.NotContains(t, r.logged.String(), hidden)
	}
}

func TestTheFirstBytesOfAHelloNeverChange(t *testing.T) {
	assert.Equal(t, "\x10VoxelStrike", string(greeting().Bytes[:12]))
	assert.Len(t, preamble(), 22)
}

func TestAnOpenMatchNeedsNoSecret(t *testing.T) {
	r := newRig(t, func(o *HostOptions) { o.Open = true })
	assert.NoError(t, r.try(GuestOptions{}, from("198.51.100.2", nil)))
	closed := newRig(t, func(o *HostOptions) { o.Secret, o.HomeSecret = nil, nil })
	assert.ErrorIs(t, closed.try(GuestOptions{}, from("127.0.0.1", nil)), ErrNoSecret)
}

func TestAGuesserIsShutOutForAWhile(t *testing.T) {
	r := newRig(t)
	for i := range guessRate.Burst {
		assert.ErrorIs(t, r.try(GuestOptions{}, from("2001:db8::"+string(rune('1'+i)), []byte("guess"))), ErrWrongSecret)
	}
	assert.ErrorIs(t, r.try(GuestOptions{}, from("2001:db8::f", secret)), ErrGuessing)
	assert.NoError(t, r.try(GuestOptions{}, from("2001:db8:1::f", secret)))
	r.Rest(time.Minute)
	assert.NoError(t, r.try(GuestOptions{}, from("2001:db8::f", secret)))
}

func TestWhatCannotBeSeenInAPasswordMakesNoDifference(t *testing.T) {
	r := newRig(t)
	r.SetPassword("se\u0301same ouvre ")
	assert.NoError(t, r.try(GuestOptions{Password: " s\u00e9same ouvre"}, nil))
	assert.ErrorIs(t, r.try(GuestOptions{Password: "sesame ouvre"}, nil), ErrWrongPassword)
}

func TestAGuesserOfPasswordsIsShutOutToo(t *testing.T) {
	r := newRig(t)
	r.SetPassword("sesame")
	for range guessRate.Burst {
		assert.ErrorIs(t, r.try(GuestOptions{Password: "barley"}, from("198.51.100.2", secret)), ErrWrongPassword)
	}
	assert.ErrorIs(t, r.try(GuestOptions{Password: "sesame"}, from("198.51.100.2", secret)), ErrGuessing)
}

func TestACrowdAtTheDoorKeepsNobodyOutAndTakesBoundedMemory(t *testing.T) {
	r := newRig(t)
	var last *cable
	for range knockRate.Burst + 1 {
		last, _ = r.plug(netip.MustParseAddr("198.51.100.1"))
	}
	assert.ErrorIs(t, r.refusal(last), ErrKnocking)
	address := netip.MustParseAddr("198.18.0.0")
	for range 2 * maxOrigins {
		address = address.Next()
		r.plug(address)
	}
	assert.LessOrEqual(t, len(r.door.callers), maxCallers)
	assert.LessOrEqual(t, len(r.door.origins), maxOrigins)
	assert.Less(t, r.logged.Len(), 8<<10)
	r.join("Ada")
}

func TestAFullMatchRefusesPlayersAndThenSpectators(t *testing.T) {
	r := newRig(t)
	for range sim.MaxPlayers {
		r.join("Pilot")
	}
	assert.ErrorIs(t, r.try(GuestOptions{}, nil), ErrFull)
	var eve *visitor
	for range MaxSpectators {
		eve = r.connect(r.invite(GuestOptions{Spectating: true}))
	}
	assert.ErrorIs(t, r.try(GuestOptions{Spectating: true}, nil), ErrGalleryFull)
	eve.SetSpectating(false)
	r.pass(second)
	assert.True(t, eve.View().Self().Spectating)
	assert.Len(t, eve.View().Members, MaxMembers)
	assert.Equal(t, r.teamSize(sim.Blue), r.teamSize(sim.Red))
}

func TestARemovedPlayerStaysOut(t *testing.T) {
	r := newRig(t)
	ada, bob := r.lead(GuestOptions{Name: "Ada"}), r.join("Bob")
	sister := r.invite(GuestOptions{Name: "Cat"})
	sister.address = bob.address
	r.connect(sister)
	r.Start()
	r.untilPlaying(ada, bob, sister)

	assert.Error(t, r.Remove(ada.View().Me))
	found, err := r.View().Named("BOB")
	require.NoError(t, err)
	require.NoError(t, r.Remove(found.ID))
	r.pass(second)
	assert.ErrorIs(t, bob.View().Err, ErrRemoved)
	assert.Error(t, r.Remove(found.ID))
	assert.Equal(t, 2, r.state().Headcount())
	assert.ErrorIs(t, r.try(GuestOptions{Name: "Not Bob"}, func(v *visitor) { v.address, v.token = bob.address, bob.token }), ErrRemoved)

	sister.drop()
	r.pass(1)
	r.connect(sister)
	r.requireInStep(ada, sister)
}
