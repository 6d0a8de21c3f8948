package play

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

const (
	// MostRacers is the size of the largest race.
	MostRacers = 8
	// RaceCountdown is the time between a race's start and its first look at the board.
	RaceCountdown = 3 * time.Second

	tableCodeLength = 6
	// mostWaiting bounds the tables at which one account waits. Past it the oldest is left.
	mostWaiting = 4
)

// TableState is a table as its visitors see it.
type TableState struct {
	Code    string
	Game    *games.Game
	Variant games.Variant
	// Race is true for a puzzle, of which everyone gets a copy.
	Race bool
	// Seats is the number of people with which the table starts by itself.
	Seats int
	// Members are names in order of arrival. The first is the host.
	Members []string
	// Host is true if the viewer is.
	Host    bool
	Listed  bool
	Started bool
}

func (s *Service) tableState(t persist.Table, viewer persist.AccountID) (TableState, error) {
	game, err := s.Game(t.Game)
	if err != nil {
		return TableState{}, err
	}
	variant, err := game.Variant(t.Variant)
	state := TableState{Code: t.Code, Game: game, Variant: variant, Race: variant.Seats == 1, Seats: t.Seats,
		Host: memberAt(t, viewer) == 0, Listed: t.Listed, Started: !t.Starts.IsZero()}
	for _, member := range t.Members {
		state.Members = append(state.Members, member.Name)
	}
	return state, err
}

func memberAt(t persist.Table, account persist.AccountID) int {
	return slices.IndexFunc(t.Members, func(m persist.Member) bool { return m.Account == account })
}

// Table is a visit's place at a table that may still be waiting. Once it has
// started, Sit leads to the match. It is safe for concurrent use.
type Table struct {
	visit *Visit
	code  string
	hold  *hold

	mu    sync.Mutex
	state TableState
}

// OpenTable opens a table for a number of people, or with 0 for the usual
// number. In a game of several seats an empty variant means one seat each, and
// the computer takes those that people do not.
func (v *Visit) OpenTable(game *games.Game, variant string, people int, listed bool) (*Table, error) {
	usual, err := game.Variant("")
	if err != nil {
		return nil, err
	}
	most := MostRacers
	if usual.Seats > 1 {
		most = game.Variants[len(game.Variants)-1].Seats
	}
	if people != 0 && (people < 2 || people > most) {
		return nil, fmt.Errorf("a %s table seats 2 to %d people, not %d", game.Title, most, people)
	}
	if usual.Seats > 1 && variant == "" && people != 0 {
		variant = strconv.Itoa(people)
	}
	found, err := game.Variant(variant)
	if err != nil {
		return nil, err
	}
	if people = cmp.Or(people, max(2, found.Seats)); found.Seats > 1 && people > found.Seats {
		return nil, fmt.Errorf("%s %s has only %d seats, not %d", game.Name, found.Name, found.Seats, people)
	}
	table, err := v.newTable(persist.Table{Game: game.Name, Variant: found.Name, Seats: people, Listed: listed})
	if err != nil {
		return nil, err
	}
	if err := v.service.store.SaveTables(v.ctx, []persist.Table{table}, nil); errors.Is(err, persist.ErrConflict) {
		return v.OpenTable(game, variant, people, listed)
	} else if err != nil {
		return nil, v.service.fault(err)
	}
	return v.waitAt(table.Code)
}

// newTable returns a table like another, with a fresh code and the player as its host.
func (v *Visit) newTable(like persist.Table) (persist.Table, error) {
	account, err := v.stored(v.ctx)
	if err != nil {
		return persist.Table{}, err
	}
	if err := v.service.moves.await(v.ctx, v.client.Address); err != nil {
		return persist.Table{}, err
	}
	v.service.moves.spend(v.client.Address, matchWeight*like.Seats)
	waiting, err := v.service.store.WaitingTables(v.ctx, account)
	if err != nil {
		return persist.Table{}, v.service.fault(err)
	}
	for _, old := range waiting[min(len(waiting), mostWaiting-1):] {
		if err := v.leaveTable(old.Code); err != nil {
			return persist.Table{}, err
		}
	}
	return persist.Table{
		Code: randomLetters(idLetters, tableCodeLength), Game: like.Game, Variant: like.Variant, Seats: like.Seats,
		Listed: like.Listed, Created: v.service.stamp(), Members: []persist.Member{{Account: account}},
	}, nil
}

// JoinTable takes a seat at the table of a code as a person typed it, or takes their seat back.
func (v *Visit) JoinTable(typed string) (*Table, error) {
	s, code := v.service, tidyCode(typed)
	table, err := s.store.Table(v.ctx, code)
	if err != nil && !errors.Is(err, persist.ErrNotFound) {
		return nil, s.fault(err)
	}
	// A listed table's code is no secret, nor is that of the player's own.
	if err != nil || (!table.Listed && memberAt(table, v.id()) < 0) {
		giveBack, ok := s.wrongCodes.take(v.client.Address, s.Now())
		if !ok {
			return nil, errTooManyCodes
		} else if err != nil {
			return nil, fmt.Errorf("there is no table with the code %.20q: check it and try again", typed)
		}
		giveBack()
	}
	return v.join(code)
}

func (v *Visit) join(code string) (*Table, error) {
	err := v.changeTable(code, func(t *persist.Table) (bool, error) {
		if memberAt(*t, v.id()) >= 0 {
			return false, nil
		} else if !t.Starts.IsZero() {
			return false, errors.New("that table has started without you")
		}
		account, err := v.stored(v.ctx)
		if memberAt(*t, account) < 0 {
			t.Members = append(t.Members, persist.Member{Account: account})
		}
		return len(t.Members) >= t.Seats, err
	})
	if err != nil {
		return nil, err
	}
	return v.waitAt(code)
}

func (v *Visit) leaveTable(code string) error {
	return v.changeTable(code, func(t *persist.Table) (bool, error) {
		if at := memberAt(*t, v.id()); at >= 0 && t.Starts.IsZero() {
			t.Members = slices.Delete(t.Members, at, at+1)
		}
		return false, nil
	})
}

var errTableGone = errors.New("that table is gone")

// changeTable saves what change does to a table, trying again if someone else saved it first.
func (v *Visit) changeTable(code string, change func(*persist.Table) (start bool, err error)) error {
	s := v.service
	for v.ctx.Err() == nil {
		table, err := s.store.Table(v.ctx, code)
		if err != nil {
			return s.faultOr(err, errTableGone)
		}
		started := !table.Starts.IsZero()
		start, err := change(&table)
		if err != nil || started {
			return err
		}
		var matches []persist.Change
		if start {
			if matches, err = s.startTable(&table); err != nil {
				return err
			}
		}
		if err := s.store.SaveTables(v.ctx, []persist.Table{table}, matches); !errors.Is(err, persist.ErrConflict) {
			s.tell(topicOf(topicTable, code))
			return s.fault(err)
		}
	}
	return v.ctx.Err()
}

// startTable deals a table's match, or a copy of its puzzle for every racer.
func (s *Service) startTable(table *persist.Table) ([]persist.Change, error) {
	state, err := s.tableState(*table, 0)
	if err != nil {
		return nil, err
	}
	table.Starts = s.stamp()
	groups := [][]persist.Member{table.Members}
	var opening []games.Move
	if state.Race {
		table.Starts = table.Starts.Add(RaceCountdown)
		// A merge can seat one account twice, and it races once.
		table.Members = uniqueMembers(table.Members)
		groups = slices.Collect(slices.Chunk(table.Members, 1))
		if opening, err = state.Game.Opening(table.Variant, s.rng()); err != nil {
			return nil, err
		}
	}
	var changes []persist.Change
	for _, group := range groups {
		id := newMatchID()
		var people []persist.Seat
		for i, member := range group {
			group[i].Match, people = id, append(people, persist.Seat{Account: member.Account})
		}
		t, err := s.firstTurn(persist.Match{
			ID: id, Game: table.Game, Variant: table.Variant, Table: table.Code, Slot: tableSlot(table.Code),
			Listed: table.Listed, Created: table.Starts, Seats: s.shuffledSeats(people, state.Variant.Seats),
		}, opening)
		if err != nil {
			return nil, err
		}
		change, _ := t.change()
		changes = append(changes, change)
	}
	return changes, nil
}

func uniqueMembers(members []persist.Member) (unique []persist.Member) {
	for _, member := range members {
		if !slices.ContainsFunc(unique, func(m persist.Member) bool { return m.Account == member.Account }) {
			unique = append(unique, member)
		}
	}
	return unique
}
