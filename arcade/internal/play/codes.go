package play

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
	"unicode"

	"example.com/keycade/persist"
)

const (
	// codeLetters are Crockford's: none is mistaken for another when read aloud or copied.
	codeLetters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	// idLetters lack vowels too, so that tables and matches never spell a word.
	idLetters = "23456789BCDFGHJKMNPQRSTVWXZ"

	linkLength     = 12 // 60 bits
	recoveryLength = 20 // 100 bits

	// LinkLife is how long a link code works.
	LinkLife = 10 * time.Minute
)

func randomLetters(letters string, length int) string {
	rng := rand.New(rand.NewChaCha8(randomSeed()))
	code := make([]byte, length)
	for i := range code {
		code[i] = letters[rng.IntN(len(letters))]
	}
	return string(code)
}

// tidyCode undoes what copying a code by hand or ear does to it.
func tidyCode(typed string) string {
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToUpper(r); {
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		case r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)):
			return r
		case unicode.IsLetter(r):
			return '?'
		}
		return -1
	}, typed)
}

func grouped(code string) string {
	var groups []string
	for group := range slices.Chunk([]byte(code), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// hashCode needs no salt or stretching, since a code is random and long.
func hashCode(code string) string {
	sum := sha256.Sum256([]byte(code))
	return hex.EncodeToString(sum[:])
}

func (v *Visit) newCode(kind persist.CodeKind, length int) (string, error) {
	// A guest is shown their code as they leave, when the visit's context has ended.
	ctx := context.WithoutCancel(v.ctx)
	id, err := v.stored(ctx)
	if err != nil {
		return "", err
	}
	code := randomLetters(codeLetters, length)
	err = v.service.store.AddCode(ctx, persist.Code{Hash: hashCode(code), Account: id, Kind: kind, Created: v.service.stamp()})
	if err != nil {
		return "", v.service.fault(err)
	}
	return grouped(code), nil
}

// NewLinkCode returns a code with which another key can join this account, once, for [LinkLife].
func (v *Visit) NewLinkCode() (string, error) { return v.newCode(persist.LinkCode, linkLength) }

// NewRecoveryCode returns a code that opens this account until the next one replaces it.
func (v *Visit) NewRecoveryCode() (string, error) {
	code, err := v.newCode(persist.RecoveryCode, recoveryLength)
	if err == nil {
		v.rememberRecovery(code)
	}
	return code, err
}

func (p *Player) rememberRecovery(code string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.recovery = code
}

// GuestCode returns the recovery code to show a player who has no key here,
// after a first result and on leaving. It stays the same for the connection,
// and is empty if there is a key, or nothing to recover.
func (v *Visit) GuestCode() (string, error) {
	v.Player.mu.Lock()
	code, account, ended := v.recovery, v.account, v.ended
	v.Player.mu.Unlock()
	switch {
	case v.client.Fingerprint != "" || account.ID == 0 || !account.Guest || errors.Is(ended, errSignedOut):
		return "", nil
	case code == "":
		return v.NewRecoveryCode()
	}
	// Another connection may have replaced it, and a dead code is worse than none.
	stored, err := v.service.store.Code(context.WithoutCancel(v.ctx), hashCode(tidyCode(code)))
	if stored.State == persist.CodeReplaced || errors.Is(err, persist.ErrNotFound) {
		return "", nil
	}
	return code, nil
}

// Offer is a link or recovery code that has been checked, but not used.
type Offer struct {
	// Account is the name of the account that the code opens.
	Account string
	// Warning says plainly what accepting does. The player must agree to it if Asks.
	Warning string
	// Asks is false where nothing of the player's is handed over: they have no key and no progress.
	Asks bool

	visit *Visit
	code  string
}

var errTooManyCodes = errors.New("too many wrong codes have come from your address: wait a minute and try again")

// CheckCode reads a link code or a recovery code as a person typed it. It changes nothing.
func (v *Visit) CheckCode(typed string) (*Offer, error) {
	text := tidyCode(typed)
	code, err := v.findCode(text)
	if err != nil {
		return nil, err
	}
	account, err := v.service.store.Account(v.ctx, code.Account)
	if err != nil {
		return nil, v.service.fault(err)
	}
	me := v.Me()
	offer := &Offer{Account: account.Name, Asks: me.Stored || me.Fingerprint != "", visit: v, code: text}
	switch {
	case account.ID == v.id():
		return nil, fmt.Errorf("you are already signed in as %s: give this code on the other machine", account.Name)
	case code.Kind == persist.LinkCode && me.Fingerprint == "":
		return nil, errors.New("a link code adds an SSH key, and you came without one: make one with ssh-keygen, or use a recovery code")
	case me.Stored:
		offer.Warning = fmt.Sprintf("Your account %s will be merged into the account of %s, keeping every result and save. "+
			"All keys of %[2]s will have full access to it, and this cannot be undone.", me.Name, account.Name)
	case me.Fingerprint != "":
		offer.Warning = fmt.Sprintf("This key will join the account of %s. All keys of %[1]s will have full access to what you play.", account.Name)
	default:
		offer.Warning = fmt.Sprintf("You will play as %s until you disconnect.", account.Name)
	}
	return offer, nil
}

func (v *Visit) findCode(text string) (persist.Code, error) {
	s := v.service
	if len(text) != linkLength && len(text) != recoveryLength {
		return persist.Code{}, fmt.Errorf("that code is wrong: a link code has %d letters and digits and a recovery code %d, but this has %d",
			linkLength, recoveryLength, len(text))
	}
	wrong := errors.New("that code is wrong: check it and try again")
	giveBack, ok := s.wrongCodes.take(v.client.Address, s.Now())
	if !ok {
		// The owner may share an address with whoever is guessing. So recovery
		// codes, which cannot be guessed, queue for a try instead of being refused.
		wrong = errTooManyCodes
		if len(text) != recoveryLength || s.recoveries.of(v.client.Address, time.Now()).Wait(v.ctx) != nil {
			return persist.Code{}, wrong
		}
	}
	code, err := s.store.Code(v.ctx, hashCode(text))
	if errors.Is(err, persist.ErrNotFound) {
		return code, wrong
	}
	giveBack()
	switch {
	case err != nil:
		return code, s.fault(err)
	case code.State == persist.CodeUsed:
		return code, errors.New("that link code has been used already: get a new one")
	case code.State == persist.CodeReplaced:
		return code, errors.New("that recovery code was replaced by a newer one")
	case code.Kind == persist.LinkCode && s.Now().Sub(code.Created) > LinkLife:
		return code, errors.New("that link code has expired: get a new one, and use it within ten minutes")
	}
	return code, s.banned(code.Account, v.client.Address)
}

// Accept joins the player to the offer's account.
func (o *Offer) Accept() error {
	v, s := o.visit, o.visit.service
	before, err := v.current()
	if err != nil {
		return err
	}
	// The player may have thought it over for longer than the code lives.
	if _, err := v.findCode(o.code); err != nil {
		return err
	}
	topic := v.topic()
	v.changing.Lock()
	account, err := s.store.Redeem(v.ctx, hashCode(o.code), v.key(), before, s.stamp())
	if err == nil {
		v.become(account)
	}
	v.changing.Unlock()
	if errors.Is(err, persist.ErrConflict) || errors.Is(err, persist.ErrNotFound) {
		return errors.New("that code has just been used or replaced: get a new one")
	} else if err != nil {
		return s.fault(err)
	}
	if len(o.code) == recoveryLength {
		v.rememberRecovery(grouped(o.code))
	}
	if topic != "" {
		s.tell(topic)
	}
	s.tell(accountTopic(topicAccount, account.ID))
	s.tell(topicScores)
	return nil
}
