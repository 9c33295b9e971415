package transport

import (
	"bytes"
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"net/netip"
	"slices"
)

// Code is all that a guest needs to join. That of a bare address has neither fingerprint nor secret.
//
// It is written in Crockford's base 32, in groups of five: 45 characters for an IPv4 address and the default port.
//
//	bytes  field
//	1      version << 3 | has a port << 2 | kind of host
//	8      secret
//	12     fingerprint
//	0, 2   port, unless it is the default
//	4, 16  IPv4 or IPv6 address; or a name's length in 1 byte, and the name
//	3      the low bytes of the CRC-32 of all the above
type Code struct {
	Address     Address
	Fingerprint Fingerprint
	Secret      Secret
}

const (
	codeVersion  = 1
	versionShift = 3
	hasPort      = 1 << 2

	hostIsIPv4, hostIsIPv6, hostIsName = 0, 1, 2
	hostKindMask                       = 3

	checksumBytes = 3
	groupSymbols  = 5
	alphabet      = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

var crockford = base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)

// Bare reports whether it is only an address.
func (c Code) Bare() bool { return c.Fingerprint == Fingerprint{} }

// String is what [Parse] reads back. It holds the secret, so it is for the host to hand out, never for a log.
func (c Code) String() string {
	if c.Bare() {
		return c.Address.String()
	}
	symbols := crockford.AppendEncode(nil, c.encode())
	return string(bytes.Join(slices.Collect(slices.Chunk(symbols, groupSymbols)), []byte("-")))
}

func (c Code) encode() []byte {
	data := slices.Concat([]byte{codeVersion << versionShift}, c.Secret[:], c.Fingerprint[:])
	if c.Address.Port != DefaultPort {
		data[0] |= hasPort
		data = binary.BigEndian.AppendUint16(data, c.Address.Port)
	}
	ip, err := netip.ParseAddr(c.Address.Host)
	switch {
	case err != nil:
		data[0] |= hostIsName
		data = append(append(data, byte(len(c.Address.Host))), c.Address.Host...)
	case ip.Is6():
		data[0] |= hostIsIPv6
	}
	return sealed(append(data, ip.AsSlice()...))
}

// sealed is a copy of data with its checksum after it.
func sealed(data []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clip(data), crc32.ChecksumIEEE(data))[:len(data)+checksumBytes]
}

// decodeCode reads the code that data begins with, if it begins with a whole one.
func decodeCode(data []byte) (Code, bool) {
	if len(data) == 0 || data[0]>>versionShift != codeVersion {
		return Code{}, false
	}
	rest := data[1:]
	take := func(n int) []byte { // zeros past the end, which the comparison below refuses
		field := make([]byte, n)
		rest = rest[copy(field, rest):]
		return field
	}
	var c Code
	c.Secret = Secret(take(len(c.Secret)))
	c.Fingerprint = Fingerprint(take(len(c.Fingerprint)))
	c.Address.Port = DefaultPort
	if data[0]&hasPort != 0 {
		c.Address.Port = binary.BigEndian.Uint16(take(2))
	}
	var host string
	switch data[0] & hostKindMask {
	case hostIsIPv4:
		host = netip.AddrFrom4([4]byte(take(4))).String()
	case hostIsIPv6:
		host = netip.AddrFrom16([16]byte(take(16))).String()
	case hostIsName:
		host = string(take(int(take(1)[0])))
	}
	var err error
	if c.Address.Host, err = parseHost(host); err != nil || c.Bare() || c.Address.Port == 0 {
		return Code{}, false
	}
	return c, bytes.HasPrefix(data, c.encode())
}
