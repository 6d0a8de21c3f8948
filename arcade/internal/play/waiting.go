package play

import (
	"errors"
	"reflect"
	"slices"

	"example.com/keycade/persist"
)

func (v *Visit) waitAt(code string) (*Table, error) {
	t := &Table{visit: v, code: code}
	t.hold = v.hold(&hold{release: v.service.hub.follow(topicOf(topicTable, code), v), activity: persist.Waiting, subject: code})
	if _, err := t.Refresh(); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// WaitingTables lists the tables at which the player has a seat and that have not started.
func (v *Visit) WaitingTables() ([]TableState, error) {
	if v.id() == 0 {
		return nil, nil
	}
	tables, err := v.service.store.WaitingTables(v.ctx, v.id())
	var states []TableState
	for _, table := range tables {
		if state, err := v.service.tableState(table, v.id()); err == nil {
			states = append(states, state)
		}
	}
	return states, v.service.fault(err)
}

// State returns the table as last seen.
func (t *Table) State() TableState {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.state
}

// Refresh catches up with the table, and tells whether it has changed.
func (t *Table) Refresh() (changed bool, err error) {
	v := t.visit
	t.mu.Lock()
	defer t.mu.Unlock()
	table, err := v.service.store.Table(v.ctx, t.code)
	if err != nil {
		return false, v.service.faultOr(err, errTableGone)
	}
	state, err := v.service.tableState(table, v.id())
	if err != nil {
		return false, err
	}
	changed, t.state = !reflect.DeepEqual(state, t.state), state
	return changed, nil
}

// Start starts without waiting for more people: the computer takes the empty
// seats, and a race needs two. It is for the host, or anyone if the host is away.
func (t *Table) Start() error {
	v, s := t.visit, t.visit.service
	return t.change(func(table *persist.Table) (bool, error) {
		if t.State().Race && len(table.Members) < 2 {
			return false, errors.New("a race needs at least two players")
		}
		present, err := s.store.PresentAt(v.ctx, s.Now(), t.code)
		if err != nil {
			return false, s.fault(err)
		}
		host := table.Members[0]
		hostHere := slices.ContainsFunc(present, func(p persist.Presence) bool { return p.Account == host.Account }) ||
			s.Now().Sub(table.Created) < AwayLimit
		if host.Account != v.id() && hostHere {
			return false, errors.New("the host, " + host.Name + ", starts this table")
		}
		return true, nil
	})
}

// SetListed shows the table, and later its match, in the lobby, or hides it. It is for the host.
func (t *Table) SetListed(listed bool) error {
	return t.change(func(table *persist.Table) (bool, error) {
		if memberAt(*table, t.visit.id()) != 0 {
			return false, errors.New("only the host lists a table")
		}
		table.Listed = listed
		return false, nil
	})
}

var errNoSeat = errors.New("you have no seat at this table")

func (t *Table) change(change func(*persist.Table) (bool, error)) error {
	err := t.visit.changeTable(t.code, func(table *persist.Table) (bool, error) {
		if memberAt(*table, t.visit.id()) < 0 {
			return false, errNoSeat
		}
		return change(table)
	})
	if err == nil {
		_, err = t.Refresh()
	}
	return err
}

// Sit sits down at the match of a table that has started, and closes the Table.
func (t *Table) Sit() (*Sitting, error) {
	v := t.visit
	l, mine, err := v.unfinished(tableSlot(t.code), true)
	if err != nil {
		return nil, err
	} else if l == nil {
		return nil, errNoSeat
	}
	t.Close()
	return v.sit(l, mine)
}

// Leave gives up the seat at a table that has not started, and closes the Table.
func (t *Table) Leave() error {
	defer t.Close()
	return t.visit.leaveTable(t.code)
}

// Close stops waiting, but keeps the seat. It may be called more than once.
func (t *Table) Close() { t.visit.release(t.hold) }
