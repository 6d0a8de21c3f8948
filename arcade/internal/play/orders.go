package play

import (
	"fmt"
	"net/netip"
	"slices"
	"sync"

	"example.com/keycade/persist"
)

// orders is what the operator has ordered, as far as this server has read.
type orders struct {
	// last belongs to the ticking goroutine.
	last int64

	mu     sync.RWMutex
	bans   []persist.Ban
	latest announcement
}

type announcement struct {
	id   int64
	text string
}

func (o *orders) announcement() announcement {
	o.mu.RLock()
	defer o.mu.RUnlock()
	return o.latest
}

// Announcement returns the operator's latest announcement, once, if it was made during the visit.
func (v *Visit) Announcement() (text string, ok bool) {
	latest := v.service.orders.announcement()
	v.mu.Lock()
	defer v.mu.Unlock()
	if latest.id == v.announced {
		return "", false
	}
	v.announced = latest.id
	return latest.text, true
}

func (s *Service) startOrders() (err error) {
	if s.orders.last, err = s.store.LastOrder(s.ctx); err != nil {
		return err
	}
	return s.readBans()
}

func (s *Service) readBans() error {
	bans, err := s.store.Bans(s.ctx, s.Now())
	if err == nil {
		s.orders.mu.Lock()
		defer s.orders.mu.Unlock()
		s.orders.bans = bans
	}
	return err
}

func (s *Service) obeyOrders() {
	given, err := s.store.Orders(s.ctx, s.orders.last)
	if s.fault(err) != nil || len(given) == 0 || s.fault(s.readBans()) != nil {
		return
	}
	for _, order := range given {
		s.log.Info("order", "action", order.Action, "target", order.Target, "operator", order.Operator)
		s.orders.last = order.ID
		if order.Action == persist.OrderAnnounce {
			s.orders.mu.Lock()
			s.orders.latest = announcement{order.ID, order.Text}
			s.orders.mu.Unlock()
			s.hub.publish(topicAnnouncements, 0, nil)
		}
	}
	for _, player := range s.players.all() {
		if err := s.banned(player.id(), player.client.Address); err != nil {
			player.end(err)
		}
	}
	if slices.ContainsFunc(given, func(o persist.Order) bool { return o.Action == persist.OrderRename || o.Action == persist.OrderStrike }) {
		s.hear("")
	}
}

// Banned returns why an address is kept out, or nil.
func (s *Service) Banned(address netip.Addr) error { return s.banned(0, address) }

func (s *Service) banned(account persist.AccountID, address netip.Addr) error {
	s.orders.mu.RLock()
	defer s.orders.mu.RUnlock()
	for _, ban := range s.orders.bans {
		who := "this address"
		if account != 0 && ban.Account == account {
			who = "this account"
		} else if !ban.Network.Contains(address.Unmap().WithZone("")) {
			continue
		}
		if ban.Ends.IsZero() {
			return fmt.Errorf("%s is banned: %s", who, ban.Reason)
		}
		if s.Now().Before(ban.Ends) {
			return fmt.Errorf("%s is banned until %s: %s", who, ban.Ends.Format("2006-01-02 15:04 UTC"), ban.Reason)
		}
	}
	return nil
}
