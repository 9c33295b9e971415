package match

import (
	"encoding/binary"
	"encoding/json"

	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

// A message is its kind and then, as lobby traffic is rare and small, JSON. A hello has the preamble between the two.
const (
	// From a guest.
	kindHello = netplay.FirstForeignKind + iota
	kindWish
	kindSay
	kindLoaded
	// From a host.
	kindWelcome
	kindRoster
	kindPings
	kindLine
	kindLoad
	kindSeat
)

const (
	// protocol changes whenever a message here or in netplay does.
	protocol = 1
	// magic, the protocol in two bytes and the rules in eight begin a hello in every build there will ever be.
	magic = "\x10VoxelStrike"
	// The most bytes in a load, and in any other of a host's messages here.
	maxLoad, maxNews = 512 << 10, 16 << 10
)

func preamble() []byte {
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint16([]byte(magic), protocol), netplay.Rules())
}

// hello is a guest's first message. Token, from an earlier welcome, asks for the same seat again.
type hello struct {
	Secret, Proof []byte
	Token         string
	Name, Vehicle string
	Spectating    bool
}

// wish changes those of a member's choices that it has.
type wish struct {
	Team              *sim.Team `json:",omitempty"`
	Vehicle           *string   `json:",omitempty"`
	Ready, Spectating *bool     `json:",omitempty"`
}

type say struct {
	Text   string
	ToTeam bool
}

// loaded answers the load with the same Ticket.
type loaded struct {
	Ticket uint32
	Failed bool
}

type welcome struct {
	Me    MemberID
	Token string
}

// roster is all that a host tells everybody alike, sent whole when any of it changes.
type roster struct {
	Name      string
	Sortie    map[string]string
	Seats     int
	Locked    bool
	Countdown int
	// Underway says that a round is being loaded or played.
	Underway bool
	Members  []Member
}

// pings is each member's round trip in milliseconds.
type pings map[MemberID]uint16

// load asks a guest to make a round's game. One that has the same Ticket as the last is for the same game, which the
// guest may have still. With no Offer, it says that there is no round to play.
type load struct {
	Ticket uint32
	Offer  *sortie.Offer
}

// seat comes just before a snapshot.
type seat struct {
	Round  uint8
	Player sim.PlayerID
}

type message interface {
	hello | wish | say | loaded | welcome | roster | pings | Line | load | seat
}

func encode[M message](head []byte, m M) netplay.Packet {
	body, err := json.Marshal(m)
	if err != nil {
		panic(err) // every message is plain data
	}
	return netplay.Packet{Bytes: append(head, body...)}
}

func send[M message](to netplay.Sender, kind byte, m M) { to.Send(encode([]byte{kind}, m)) }

// handle decodes a message's body and acts on it.
func handle[M message](body []byte, act func(M) error) error {
	var m M
	if json.Unmarshal(body, &m) != nil {
		return ErrMalformed
	}
	return act(m)
}

// forNetplay reports whether a packet belongs to a round's server or client.
func forNetplay(p netplay.Packet) bool {
	return p.Datagram || len(p.Bytes) > 0 && p.Bytes[0] < netplay.FirstForeignKind
}
