package transport

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"crypto/tls"
	"crypto/x509"
	"encoding/hex"
	"fmt"
	"math/big"
	"net"
	"time"

	"github.com/quic-go/quic-go"
)

// Fingerprint names a host: the first 96 bits of the SHA-256 of its certificate's public key. Only a second preimage
// would pass for it. The zero value names nobody.
type Fingerprint [12]byte

func (f Fingerprint) String() string { return hex.EncodeToString(f[:]) }

func fingerprintOf(certificate *x509.Certificate) Fingerprint {
	sum := sha256.Sum256(certificate.RawSubjectPublicKeyInfo)
	return Fingerprint(sum[:len(Fingerprint{})])
}

// Secret shows that a guest was given a code. Its 64 bits can be guessed only by asking the host, a connection at a
// time. The zero value is no secret.
type Secret [8]byte

// Equal takes the same time wherever two secrets differ.
func (s Secret) Equal(other Secret) bool { return subtle.ConstantTimeCompare(s[:], other[:]) == 1 }

// String keeps a secret out of logs.
func (Secret) String() string { return "(secret)" }

// Identity is what makes a host the same host: a self-signed certificate and the secrets of its codes.
type Identity struct {
	Fingerprint Fingerprint
	// Secret is good from anywhere. HomeSecret is advertised, and so must be taken only from a [Link.Private].
	Secret, HomeSecret Secret

	seed        [ed25519.SeedSize]byte
	certificate tls.Certificate
}

// NewIdentity makes a host that nobody has met.
func NewIdentity() (*Identity, error) {
	id := new(Identity)
	for _, part := range id.parts() {
		_, _ = rand.Read(part) // it never fails
	}
	return id, id.certify()
}

// parts are the bytes from which all the rest follows.
func (id *Identity) parts() [][]byte { return [][]byte{id.seed[:], id.Secret[:], id.HomeSecret[:]} }

// certify signs a certificate for the seed's key. Guests know it by its fingerprint, so it has no name and no end.
func (id *Identity) certify() error {
	key := ed25519.NewKeyFromSeed(id.seed[:])
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1),
		NotBefore:    time.Unix(0, 0),
		NotAfter:     time.Date(9999, time.December, 31, 23, 59, 59, 0, time.UTC),
	}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return fmt.Errorf("cannot make the host's certificate: %w", err)
	}
	leaf, err := x509.ParseCertificate(signed)
	if err != nil {
		return fmt.Errorf("cannot read the host's certificate: %w", err)
	}
	id.certificate = tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: key, Leaf: leaf}
	id.Fingerprint = fingerprintOf(leaf)
	return nil
}

// resetKey lets a restarted host tell its old guests at once that their connections are gone. It differs by
// address, or one listener would give out the resets of another that has the same identity.
func (id *Identity) resetKey(bound net.Addr) *quic.StatelessResetKey {
	key := quic.StatelessResetKey(sha256.Sum256(append([]byte("stateless reset "+bound.String()), id.seed[:]...)))
	return &key
}

// Code is the code that admits a guest from anywhere to this host at an address.
func (id *Identity) Code(at Address) Code { return Code{at, id.Fingerprint, id.Secret} }

// HomeCode is the code that admits a guest from the home network only.
func (id *Identity) HomeCode(at Address) Code { return Code{at, id.Fingerprint, id.HomeSecret} }

// String keeps the key and the secrets out of logs.
func (id *Identity) String() string { return "host " + id.Fingerprint.String() }
