package play

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/keycade/persist"
)

// Client is an authenticated connection.
type Client struct {
	// Fingerprint is of the key that the client proved. It is empty for a guest.
	Fingerprint, KeyType string
	Address              netip.Addr
	// End closes the connection, telling the client why. It must not block.
	End func(reason error)
}

// Player is who is on one connection. Until they do something worth keeping
// they have a name but no stored account.
type Player struct {
	service *Service
	client  Client
	arrival int64
	isNew   bool
	// started counts the matches that the account has started, on any connection.
	started atomic.Int64
	// doings counts the boards and tables that the account has come to or left, on this server.
	doings atomic.Int64
	// changing is held while the account is made or reloaded.
	changing sync.Mutex

	mu       sync.Mutex
	account  persist.Account
	settings Settings
	recovery string
	visits   []*Visit
	ended    error
}

// Identity is who a player is.
type Identity struct {
	Name string
	// Named is true once the name was chosen rather than generated.
	Named bool
	// Guest is true while no key opens the account.
	Guest bool
	// Stored is false until there is something to keep, and New is true if it was when the connection began.
	Stored, New bool
	// Fingerprint is of this connection's key, or empty.
	Fingerprint string
}

var errSignedOut = errors.New("this key was removed from its account, or the account was deleted")

// Admit signs a client in, for as long as ctx lasts.
func (s *Service) Admit(ctx context.Context, client Client) (*Player, error) {
	p := &Player{service: s, client: client}
	account, err := p.find(ctx, 0)
	if errors.Is(err, persist.ErrNotFound) {
		account = persist.Account{Guest: client.Fingerprint == ""}
		account.Name, err = s.freeName(ctx, client.Fingerprint)
	}
	if err != nil {
		return nil, s.fault(err)
	}
	if err := s.banned(account.ID, client.Address); err != nil {
		return nil, err
	}
	p.account, p.settings, p.isNew = account, readSettings(account), account.ID == 0
	for _, oldest := range s.players.add(p, s.config.Limits.AccountConnections) {
		oldest.end(fmt.Errorf("this account has more than %d connections, so its oldest was closed", s.config.Limits.AccountConnections))
	}
	s.floor.signIn(account.ID, client.Fingerprint, s.Now())
	context.AfterFunc(ctx, func() { s.players.remove(p) })
	return p, nil
}

// find reads the player's account: by key, or for a guest by the id it had.
func (p *Player) find(ctx context.Context, known persist.AccountID) (persist.Account, error) {
	switch {
	case p.client.Fingerprint != "":
		return p.service.store.AccountByKey(ctx, p.client.Fingerprint)
	case known != 0:
		return p.service.store.Account(ctx, known)
	}
	return persist.Account{}, persist.ErrNotFound
}

// Me tells who the player is.
func (p *Player) Me() Identity {
	p.mu.Lock()
	defer p.mu.Unlock()
	a := p.account
	return Identity{Name: a.Name, Named: a.Named, Guest: a.Guest, Stored: a.ID != 0, New: p.isNew, Fingerprint: p.client.Fingerprint}
}

// ranks tells whether the player's results appear in halls of fame.
func (me Identity) ranks() bool { return me.Named || !me.Guest }

// Service returns the server that the player is on.
func (p *Player) Service() *Service { return p.service }

func (p *Player) id() persist.AccountID {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.account.ID
}

func (p *Player) key() persist.Key {
	return persist.Key{Fingerprint: p.client.Fingerprint, Type: p.client.KeyType}
}

// become takes on an account as it was just read.
func (p *Player) become(account persist.Account) {
	p.mu.Lock()
	if p.account.ID != 0 || account.Settings != "" {
		p.settings = readSettings(account)
	}
	p.account = account
	visits := slices.Clone(p.visits)
	p.mu.Unlock()

	p.service.players.refile(p)
	for _, visit := range visits {
		p.service.floor.note(visit)
	}
	if err := p.service.banned(account.ID, p.client.Address); err != nil {
		p.end(err)
	}
}

// reload catches up with changes to the account, and ends a connection that has lost it.
func (p *Player) reload() {
	p.changing.Lock()
	defer p.changing.Unlock()
	known := p.id()
	account, err := p.find(p.service.ctx, known)
	if err == nil {
		p.become(account)
	} else if errors.Is(p.service.faultOr(err, errSignedOut), errSignedOut) && known != 0 {
		p.end(errSignedOut)
	}
	p.rouseVisits()
}

// signOut stops the player from acting, and tells whether that is news.
func (p *Player) signOut(reason error) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ended != nil {
		return false
	}
	p.ended = reason
	return true
}

func (p *Player) end(reason error) {
	if p.signOut(reason) && p.client.End != nil {
		p.client.End(reason)
	}
}

// current returns the account's id, 0 if there is none yet, unless the player is signed out.
func (p *Player) current() (persist.AccountID, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.account.ID, p.ended
}

func (p *Player) rouseVisits() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, visit := range p.visits {
		visit.rouse()
	}
}

// stored returns the player's account, making it if need be.
func (p *Player) stored(ctx context.Context) (persist.AccountID, error) {
	if id, err := p.current(); id != 0 || err != nil {
		return id, err
	}
	if err := p.create(ctx); err != nil {
		return 0, err
	}
	if key := p.client.Fingerprint; key != "" {
		p.service.tell(topicOf(topicKey, key))
	}
	return p.current()
}

func (p *Player) create(ctx context.Context) error {
	p.changing.Lock()
	defer p.changing.Unlock()
	if p.id() != 0 {
		return nil
	}
	s := p.service
	giveBack, ok := s.newAccounts.take(p.client.Address, s.Now())
	if !ok {
		return errors.New("too many new players have come from your address today: try again later, or use a key that has played here")
	}
	account, err := s.store.CreateAccount(ctx, nameOf(p.Me().Name), p.key(), s.stamp())
	for errors.Is(err, persist.ErrNameTaken) {
		account, err = s.store.CreateAccount(ctx, nameOf(generatedName("", 0)), p.key(), s.stamp())
	}
	if err != nil {
		giveBack()
		return s.fault(err)
	}
	if settings := p.Settings(); account.Settings == "" && settings != (Settings{}) {
		// A guest's choices from before their first move. The move matters more than they do.
		account.Settings, account.Private = settings.text(), settings.Private
		_ = s.fault(s.store.SaveSettings(ctx, account.ID, account.Settings, account.Private))
	}
	p.become(account)
	return nil
}
