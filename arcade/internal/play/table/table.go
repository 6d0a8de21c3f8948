// Package table gathers players for a match of several seats or a race, and for its rematch.
//
// Tables live in the store alone, and a version decides between two changes at
// once. The mutex of a [Table] or a [RematchOffers] guards one visit's last look.
package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/privacy"
	"example.com/keycade/arcade/internal/play/wake"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Service seats players at tables. It is safe for concurrent use.
type Service struct {
	*core.Core
	// StartRace deals the matches of a puzzle's table, and may put off its start. It is set before the first visit.
	StartRace func(context.Context, *persist.Table, *games.Game) ([]persist.Change, error)

	logs    *matchlog.Service
	matches *match.Service
	privacy *privacy.Service
	// offers has an *offer as each key.
	offers sync.Map
}

// New returns a service.
func New(c *core.Core, logs *matchlog.Service, matches *match.Service, privacy *privacy.Service) *Service {
	return &Service{Core: c, logs: logs, matches: matches, privacy: privacy}
}

const (
	tableCodeLength = 6
	// mostWaiting bounds the tables at which one account waits, besides those that are kept. Past it the oldest is left.
	mostWaiting = 4
)

// State is a table as its visitors see it.
type State struct {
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
	Host bool
	// Party is how many of the seats are at the viewer's keyboard.
	Party   int
	Listed  bool
	Started bool
	// Rematch is true if the viewer has the seat only while they wait.
	Rematch bool
	// Clock is zero for a table without clocks.
	Clock games.Clock
	// Invited names the player for whom a seat is kept, if any. ForClub is set if only a club's members may sit down.
	Invited string
	ForClub bool
	// Lapses is set if the table waits until then, whether or not anybody is at it.
	Lapses time.Time
}

// Unhurried tells whether the table's match will wait for a player who is away when it starts.
func (s State) Unhurried() bool {
	return !s.Race && !s.Game.StandIn && (s.Clock.IsZero() || s.Clock.Days() > 0)
}

// In numbers, in a language, the members whose names are hidden.
func (s State) In(language *text.Language) State {
	s.Members = slices.Clone(s.Members)
	for i, name := range s.Members {
		s.Members[i] = cmp.Or(name, language.T("play.numbered_player", text.Arg("number", i+1)))
	}
	return s
}

// StateOf returns a stored table as a viewer sees it. A name that is hidden from them is empty.
func (s *Service) StateOf(t persist.Table, viewer persist.AccountID) (State, error) {
	game, err := s.Game(t.Game)
	if err != nil {
		return State{}, err
	}
	variant, err := game.Variant(t.Variant)
	state := State{Code: t.Code, Game: game, Variant: variant, Race: variant.IsPuzzle(), Seats: t.Seats,
		Host: memberAt(t, viewer) == 0, Listed: t.Listed, Started: !t.Starts.IsZero(), Party: partyOf(t, viewer),
		Clock: clockAt(t), Invited: t.InvitedName, ForClub: t.Club != 0, Lapses: t.Lapses}
	anonymous := s.privacy.Anonymous(t.Game, t.WasListed)
	var friends []persist.AccountID
	if anonymous {
		friends = s.privacy.Friends(s.Life, viewer, t.Accounts()...)
	}
	for _, member := range t.Members {
		if anonymous && member.Account != viewer && !slices.Contains(friends, member.Account) {
			member.Name = ""
		}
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
	service *Service
	visit   *account.Visit
	code    string
	hold    *account.Hold
	rematch bool

	mu    sync.Mutex
	state State
}

// OpenTable opens a table with the player as its host. The variant is as a person typed it.
func (s *Service) OpenTable(v *account.Visit, game *games.Game, variant string, options Options) (*Table, error) {
	planned, err := plan(game, variant, options)
	if err != nil {
		return nil, err
	}
	return s.open(v, planned)
}

func (s *Service) open(v *account.Visit, planned persist.Table) (*Table, error) {
	table, err := s.newTable(v, planned)
	if err != nil {
		return nil, err
	}
	if err := s.save(v.Context(), nil, table); errors.Is(err, persist.ErrConflict) {
		return s.open(v, planned)
	} else if err != nil {
		return nil, err
	}
	return s.waitAt(v, table.Code, nil)
}

// save stores tables with the matches that they start, and tells of it. Its error is persist.ErrConflict, or else a message.
func (s *Service) save(ctx context.Context, matches []persist.Change, tables ...persist.Table) error {
	for i, table := range tables {
		tables[i].Items = s.news(table, matches)
	}
	err := s.Store.SaveTables(ctx, tables, matches)
	if refusal, refused := errors.AsType[text.Message](err); refused {
		return refusal
	} else if errors.Is(err, persist.ErrConflict) {
		return err
	}
	for _, table := range tables {
		if table.Version > 0 {
			s.Publish(wake.Topic(wake.Table, table.Code))
		}
		if table.Club != 0 {
			s.Publish(ClubTopic(table.Club))
		}
	}
	return s.Fault(err)
}

// newTable returns a table like another, with a fresh code and the player as its host.
func (s *Service) newTable(v *account.Visit, like persist.Table) (persist.Table, error) {
	account, err := v.Charge(like.Seats)
	if err != nil {
		return persist.Table{}, err
	}
	table := persist.Table{
		Code: core.NewID(tableCodeLength), Game: like.Game, Variant: like.Variant, Seats: like.Seats, TimeControl: like.TimeControl,
		Listed: like.Listed, WasListed: like.WasListed, Invited: like.Invited, Club: like.Club, Created: s.Stamp(), Members: []persist.Member{{Account: account}},
	}
	if table.Invited != 0 || clockAt(table).Days() > 0 {
		table.Lapses = table.Created.Add(Kept).Truncate(time.Millisecond)
		s.admit(&table, account)
		return table, nil
	}
	waiting, err := s.Store.WaitingTables(v.Context(), account)
	waiting = slices.DeleteFunc(waiting, func(t persist.Table) bool { return !t.Lapses.IsZero() })
	for _, old := range waiting[min(len(waiting), mostWaiting-1):] {
		if err := s.leaveTable(v.Context(), account, old.Code); err != nil {
			return persist.Table{}, err
		}
	}
	return table, s.Fault(err)
}

// find returns the table of a code as a person typed it. A wrong code counts as a guess.
func (s *Service) find(v *account.Visit, typed string) (persist.Table, error) {
	code := core.TidyCode(typed)
	table, err := s.Store.Table(v.Context(), code)
	if err != nil && !errors.Is(err, persist.ErrNotFound) {
		return table, s.Fault(err)
	}
	// A listed table's code is no secret, nor is that of the player's own.
	if err != nil || (!table.Listed && memberAt(table, v.ID()) < 0 && (table.Invited == 0 || table.Invited != v.ID())) {
		giveBack, refused := v.TryCode()
		if refused != nil {
			return table, refused
		} else if err != nil {
			return table, text.New("play.unknown_table", text.Arg("code", fmt.Sprintf("%.20q", core.CodeIn(typed))))
		}
		giveBack()
	}
	if len(table.Members) == 0 {
		// A host who comes back to an invitation has seen that it was declined.
		_ = s.Fault(s.Store.DismissItems(v.Context(), v.ID(), code, s.Now(), persist.ResultItem))
	}
	return table, nil
}

// Preview returns the table of a code as a person typed it, and takes no seat. It refuses whoever could not have one.
func (s *Service) Preview(v *account.Visit, typed string) (State, error) {
	table, err := s.find(v, typed)
	if err == nil {
		err = s.checkSeat(v, table)
	}
	if err != nil {
		return State{}, err
	}
	state, err := s.StateOf(table, v.ID())
	return state.In(v.Language()), err
}

// JoinTable takes a seat at the table of a code as a person typed it, or takes their seat back.
func (s *Service) JoinTable(v *account.Visit, typed string) (*Table, error) {
	table, err := s.find(v, typed)
	if err != nil {
		return nil, err
	}
	if err := s.changeTable(v.Context(), table.Code, func(t *persist.Table) (bool, error) { return s.seat(v, t) }); err != nil {
		return nil, err
	}
	return s.waitAt(v, table.Code, nil)
}

// checkSeat refuses a player who has no seat at a table, and cannot take one.
func (s *Service) checkSeat(v *account.Visit, t persist.Table) error {
	if s.lapsed(t) {
		return errLapsed
	} else if memberAt(t, v.ID()) >= 0 {
		return nil
	} else if !t.Starts.IsZero() {
		return text.New("play.table_started")
	} else if err := s.openTo(v, t); err != nil {
		return err
	} else if others, err := s.welcome(v, t, t.Members); err != nil || len(others) < len(t.Members) {
		return cmp.Or[error](err, account.ErrBlocked)
	}
	return nil
}

// seat adds a player to a table unless they are at it, and tells whether that fills it.
func (s *Service) seat(v *account.Visit, t *persist.Table) (full bool, err error) {
	if err := s.checkSeat(v, *t); err != nil || memberAt(*t, v.ID()) >= 0 {
		return false, err
	}
	account, err := v.EnsureStored(v.Context())
	if memberAt(*t, account) < 0 {
		t.Members = append(t.Members, persist.Member{Account: account})
		s.admit(t, account)
	}
	return len(t.Members) >= t.Seats, err
}

func (s *Service) leaveTable(ctx context.Context, player persist.AccountID, code string) error {
	return s.changeTable(ctx, code, func(t *persist.Table) (bool, error) {
		if t.Starts.IsZero() {
			t.Members = slices.DeleteFunc(t.Members, func(m persist.Member) bool { return m.Account == player })
		}
		return false, nil
	})
}

var (
	errTableGone = text.New("play.table_gone")
	errLapsed    = text.New("invitation.lapsed")
)

// changeTable saves what change does to a table, trying again if someone else saved it first.
func (s *Service) changeTable(ctx context.Context, code string, change func(*persist.Table) (start bool, err error)) error {
	for ctx.Err() == nil {
		table, err := s.Store.Table(ctx, code)
		if err != nil {
			return s.FaultOr(err, errTableGone)
		}
		started := !table.Starts.IsZero()
		start, err := change(&table)
		if err != nil || started {
			return err
		}
		parted, err := s.part(ctx, &table)
		if err != nil {
			return err
		}
		var matches []persist.Change
		if start = start && !parted; start {
			if matches, err = s.start(ctx, &table); err != nil {
				return err
			}
		}
		if err := s.save(ctx, matches, table); !errors.Is(err, persist.ErrConflict) {
			if err == nil && start && table.TimeControl != "" && clockAt(table).Days() == 0 {
				// If this fails, the first to sit down starts the clocks.
				_ = s.matches.KeepOpen(ctx, table.Members[0].Match)
			}
			return err
		}
	}
	return ctx.Err()
}

// start deals a table's match, or has a race dealt.
func (s *Service) start(ctx context.Context, table *persist.Table) ([]persist.Change, error) {
	state, err := s.StateOf(*table, 0)
	if err != nil {
		return nil, err
	}
	table.Starts = s.Stamp()
	if state.Race {
		return s.StartRace(ctx, table, state.Game)
	}
	if len(table.Members) < state.Variant.Seats && !state.Game.StandIn {
		return nil, tooFew(state.Game, state.Variant)
	}
	var people []persist.Seat
	for _, member := range table.Members {
		people = append(people, persist.Seat{Account: member.Account})
	}
	seats := match.Shuffled(s.Core, people, state.Variant.Seats)
	if state.Game.Alternates {
		if err := swapSides(ctx, s.Core, *table, seats); err != nil {
			return nil, err
		}
	}
	change, err := s.Deal(ctx, *table, table.Members, seats, nil)
	return []persist.Change{change}, err
}

// Deal makes a match for some members of a table that starts, and writes its id into them.
func (s *Service) Deal(ctx context.Context, table persist.Table, members []persist.Member, seats []persist.Seat, opening []games.Move) (persist.Change, error) {
	id := matchlog.NewID()
	for i := range members {
		members[i].Match = id
	}
	return s.logs.Deal(ctx, persist.Match{
		ID: id, Game: table.Game, Variant: table.Variant, Table: table.Code, Slot: slotFor(table.Code, members),
		Listed: table.Listed, Created: table.Starts, Seats: seats, TimeControl: table.TimeControl,
	}, opening)
}

// Slot holds a table's matches.
func Slot(code string) string { return "table/" + code }
