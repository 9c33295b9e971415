package transport

import (
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var sample = Code{
	Address{"203.0.113.7", DefaultPort},
	Fingerprint{0xa1, 0x02, 0xc3, 0x44, 0x55, 0xe6, 0x17, 0x88, 0x39, 0xfa, 0x0b, 0x7c},
	Secret{0x9d, 0x21, 0x6e, 0xb4, 0x05, 0xd6, 0x47, 0xf8},
}

const sampleText = "12EJ2-VNM0Q-B4FY5-10B1M-8NF62-Y43KY-GBFK5-G0W87-NZCNR"

func codes(t *rapid.T) Code {
	bytes := func(n int) []byte { return rapid.SliceOfN(rapid.ByteMin(1), n, n).Draw(t, "bytes") }
	hosts := []string{
		netip.AddrFrom4([4]byte(append([]byte{10}, bytes(3)...))).String(),
		netip.AddrFrom16([16]byte(append([]byte{0x20}, bytes(15)...))).String(),
		rapid.StringMatching(`([a-z0-9]{1,60}\.){0,3}[a-z]{1,60}`).Draw(t, "name"),
	}
	port := rapid.OneOf(rapid.Just[uint16](DefaultPort), rapid.Uint16Min(1)).Draw(t, "port")
	return Code{Address{rapid.SampledFrom(hosts).Draw(t, "host"), port}, Fingerprint(bytes(12)), Secret(bytes(8))}
}

func TestACodeKeepsItsForm(t *testing.T) {
	assert.Equal(t, sampleText, sample.String())
	assert.Len(t, strings.ReplaceAll(sampleText, "-", ""), 45)
}

func TestACodeSurvivesChatAndTyping(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		code := codes(t)
		pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "pick") }
		text := strings.NewReplacer(
			"-", pick("-", "", " ", "\r\n", "–", "—", "‑", "-\n> ", "\u200b-", "\u00ad", "."),
			"0", pick("0", "O", "o", "０"), "1", pick("1", "I", "l"), "A", pick("A", "a", "Ａ"),
		).Replace(code.String())
		if rapid.Bool().Draw(t, "lower") {
			text = strings.ToLower(text)
		}
		got, err := Parse(pick("", " ", `"`, "“", "`", "**", "Join code: ", "voxelstrike join ") + text +
			pick("", ".", "\n", "”.", "`", "!", " see you at 8"))
		require.NoError(t, err)
		require.Equal(t, code, got)
	})
}

// Every slip is refused or harmless: none gives another code, or is taken for the name of a host.
func TestASlipIsCalledATypo(t *testing.T) {
	check := func(text string) {
		if got, err := Parse(text); err == nil {
			require.Equal(t, sample, got, text)
		} else {
			require.ErrorIs(t, err, ErrMistyped, text)
		}
	}
	for _, text := range []string{sampleText, strings.ReplaceAll(sampleText, "-", "")} {
		for i := range len(text) - 1 {
			for _, symbol := range alphabet + "U" {
				check(text[:i] + string(symbol) + text[i+1:])
			}
			check(text[:i] + text[i+1:])
			check(text[:i+1] + text[i:])
			check(text[:i] + text[i+1:i+2] + text[i:i+1] + text[i+2:])
		}
		check("Join me. The code is " + text[:len(text)-3] + ". See you.")
		check(text[:30])
	}
	check(sampleText[:17])
}

func TestABareAddressIsReadAsPeopleWriteIt(t *testing.T) {
	for text, want := range map[string]string{
		"192.168.1.7":            "192.168.1.7:28417",
		"“ 192.168.1.7:4000\n”.": "192.168.1.7:4000",
		"::1":                    "[::1]:28417",
		"[2001:DB8::7]":          "[2001:db8::7]:28417",
		"[2001:db8::7]:4000":     "[2001:db8::7]:4000",
		"fe80::1%eth0":           "[fe80::1%eth0]:28417",
		"::ffff:10.0.0.1":        "10.0.0.1:28417",
		"Games.Example.org.":     "games.example.org:28417",
		"DESKTOP-4F7K2QH":        "desktop-4f7k2qh:28417",
		"annes-games-rooms":      "annes-games-rooms:28417",
		"annes-games-room:4000":  "annes-games-room:4000",

		"2001:1db8:85a3:1234:5678:8a2e:1370:7334":           "[2001:1db8:85a3:1234:5678:8a2e:1370:7334]:28417",
		"ec2-203-0-113-7.eu-west-2.compute.example.com:400": "ec2-203-0-113-7.eu-west-2.compute.example.com:400",
	} {
		code, err := Parse(text)
		require.NoError(t, err, text)
		assert.True(t, code.Bare())
		assert.Equal(t, want, code.String())
	}
}

func TestWhatIsNeitherSaysWhy(t *testing.T) {
	newer := sample.encode()
	newer[0] += 1 << versionShift
	for text, want := range map[string]string{
		" ":               "give the host's",
		"192.168.1":       "not an address",
		"192.168.1.256":   "not an address",
		"my friend":       "not an address",
		"a\x1b[2Jb":       "not an address",
		"10.0.0.1:0":      "from 1 to 65535",
		"10.0.0.1:70000":  "from 1 to 65535",
		"0.0.0.0":         "not one computer's",
		"224.0.0.251:400": "not one computer's",

		strings.Repeat("A", 1<<20): "too long",
		crockford.EncodeToString(sealed(newer[:len(newer)-checksumBytes])): "newer version",
	} {
		_, err := Parse(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestAHostNamesItsRoutersAddress(t *testing.T) {
	listener := host(t)
	for named, want := range map[string]Address{
		"203.0.113.7":          {"203.0.113.7", listener.Bound().Port()},
		"Home.example.org:400": {"home.example.org", 400},
	} {
		code, err := listener.CodeAt(named)
		require.NoError(t, err)
		assert.Equal(t, Code{want, listener.identity.Fingerprint, listener.identity.Secret}, code)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{sampleText, "[::1]:4000", "games.example.org", "fe80::1%eth0", "::1%0]0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		code, err := Parse(text)
		if err != nil {
			return
		}
		require.Equal(t, plain(code.Address.Host, maxTypedBytes), code.Address.Host)
		again, err := ParseAddress(code.Address.String(), DefaultPort)
		require.NoError(t, err)
		require.Equal(t, code.Address, again)
	})
}
