package gate_test

import (
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"io"
	"slices"
	"testing"

	"golang.org/x/crypto/ssh"

	"example.com/keycade/arcade/internal/testkit/must"
	"example.com/keycade/arcade/internal/testkit/sshtest"
)

func identity(key ssh.Signer) string { return key.PublicKey().Type() + " " + sshtest.Fingerprint(key) }

// hardwareKey signs as a FIDO token does (OpenSSH's PROTOCOL.u2f).
type hardwareKey struct {
	private ed25519.PrivateKey
	touched byte
}

func (k hardwareKey) PublicKey() ssh.PublicKey {
	key, _ := ssh.ParsePublicKey(texts(ssh.KeyAlgoSKED25519, string(k.private.Public().(ed25519.PublicKey)), "ssh:"))
	return key
}

func (k hardwareKey) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	application, digest := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data)
	flagsAndCounter := []byte{k.touched, 0, 0, 0, 1}
	blob := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, digest[:]))
	return &ssh.Signature{Format: ssh.KeyAlgoSKED25519, Blob: blob, Rest: flagsAndCounter}, nil
}

// claimedKey is someone else's public key, offered without the means to sign.
type claimedKey struct{ ssh.Signer }

func (claimedKey) Sign(io.Reader, []byte) (*ssh.Signature, error) { return nil, io.ErrNoProgress }

// unknownKey is of a kind that the server has never heard of.
type unknownKey struct{ ssh.Signer }

type unknownPublicKey struct{ ssh.PublicKey }

func (k unknownKey) PublicKey() ssh.PublicKey { return unknownPublicKey{k.Signer.PublicKey()} }
func (unknownPublicKey) Marshal() []byte      { return texts("ssh-unheard-of", "key") }

func TestEveryKindOfKeyIsAPlayer(t *testing.T) {
	ecdsaKey, err := ecdsa.GenerateKey(elliptic.P384(), rand.Reader)
	must.Do(t, err)
	rsaKey, err := rsa.GenerateKey(rand.Reader, 2048)
	must.Do(t, err)
	_, token, err := ed25519.GenerateKey(nil)
	must.Do(t, err)
	ecdsaSigner, _ := ssh.NewSignerFromKey(ecdsaKey)
	rsaSigner, _ := ssh.NewSignerFromKey(rsaKey)

	s := start(t, nil)
	for _, key := range []ssh.Signer{sshtest.NewKey(t), ecdsaSigner, rsaSigner, hardwareKey{token, 1}, hardwareKey{token, 0}} {
		wantEqual(t, sshtest.Dial(t, s.address, key).Output("key", ""), identity(key))
	}
}

func TestCertificateCountsAsItsKey(t *testing.T) {
	key := sshtest.NewKey(t)
	certificate := &ssh.Certificate{Key: key.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"player"}}
	must.Do(t, certificate.SignCert(rand.Reader, sshtest.NewKey(t)))
	certified, err := ssh.NewCertSigner(certificate, key)
	must.Do(t, err)
	wantEqual(t, sshtest.Dial(t, start(t, nil).address, certified).Output("key", ""), identity(key))
}

// whoIs returns whom the server takes a client with these methods for.
func whoIs(t *testing.T, s *server, methods ...ssh.AuthMethod) string {
	t.Helper()
	conn, requests, err := signIn(t, dialTCP(t, s.address), methods...)
	must.Do(t, err)
	noChannels := make(chan ssh.NewChannel)
	close(noChannels)
	session, err := ssh.NewClient(conn, noChannels, requests).NewSession()
	must.Do(t, err)
	output, err := session.Output("key")
	must.Do(t, err)
	return string(output)
}

func TestOnlyAProvedKeyIsIdentity(t *testing.T) {
	rough(t, nil, func(t *testing.T, s *server) {
		victim := sshtest.NewKey(t)
		wantEqual(t, whoIs(t, s, ssh.PublicKeys(claimedKey{victim}), sshtest.Guest()), "")

		forged := struct {
			claimedPublicKey
			signer
		}{victim, sshtest.NewKey(t)}
		if _, _, err := signIn(t, dialTCP(t, s.address), ssh.PublicKeys(forged)); err == nil {
			t.Error("a signature by another key was accepted")
		}
	})
}

type (
	claimedPublicKey interface{ PublicKey() ssh.PublicKey }
	signer           interface {
		Sign(io.Reader, []byte) (*ssh.Signature, error)
	}
)

func TestKeyHolderIsNoGuestAndAGuestIsAskedNothing(t *testing.T) {
	rough(t, nil, func(t *testing.T, s *server) {
		key := sshtest.NewKey(t)
		wantEqual(t, whoIs(t, s, ssh.PublicKeys(key), sshtest.Guest()), identity(key))
		wantEqual(t, whoIs(t, s, sshtest.Guest()), "")
		if _, _, err := signIn(t, dialTCP(t, s.address), ssh.Password("hunter2")); err == nil {
			t.Error(`"none" or a password was accepted`)
		}
	})
}

func TestAgentWithManyKeysGetsInByTheFirstUsableOne(t *testing.T) {
	first := sshtest.NewKey(t)
	keys := append(slices.Repeat([]ssh.Signer{unknownKey{first}}, 30), first, sshtest.NewKey(t))
	wantEqual(t, whoIs(t, start(t, nil), ssh.PublicKeys(keys...)), identity(first))
}
