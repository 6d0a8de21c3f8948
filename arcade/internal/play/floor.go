package play

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

const (
	floorListing = 50
	heartbeat    = persist.PresenceLife / 3
)

// Floor is who is in the arcade, on all servers, as of the last second or two.
type Floor struct {
	// Playing counts everyone at a board, listed or not.
	Playing int
	// Matches may be watched, and Tables joined. Both are the newest first.
	Matches []Playing
	Tables  []TableState
}

// Playing is a player at a board.
type Playing struct {
	Name     string
	Match    string
	Game     *games.Game
	Variant  string
	Daily    bool
	AtTable  bool
	Watchers int
}

// floor gathers this server's comings and goings, to store them once a tick
// rather than on a player's path.
type floor struct {
	server string

	mu       sync.Mutex
	changed  map[*Visit]struct{}
	signIns  map[persist.SignIn]time.Time
	watchers map[persist.MatchID]int

	// These belong to whoever reports.
	numbers  map[*Visit]int64
	visits   int64
	reported time.Time
	inStep   bool

	surveying sync.Mutex
	survey    Floor
	surveyed  time.Time
}

func (f *floor) note(v *Visit) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.changed == nil {
		f.changed = map[*Visit]struct{}{}
	}
	f.changed[v] = struct{}{}
}

func (f *floor) signIn(account persist.AccountID, fingerprint string, now time.Time) {
	if account == 0 {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.signIns == nil {
		f.signIns = map[persist.SignIn]time.Time{}
	}
	f.signIns[persist.SignIn{Account: account, Fingerprint: fingerprint}] = now
}

func (f *floor) watchersOf(id persist.MatchID) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.watchers[id]
}

func (s *Service) recordSignIns(ctx context.Context) {
	s.floor.mu.Lock()
	var signIns []persist.SignIn
	for signIn, at := range s.floor.signIns {
		signIn.At = at
		signIns = append(signIns, signIn)
	}
	s.floor.signIns = nil
	s.floor.mu.Unlock()
	if len(signIns) > 0 {
		_ = s.fault(s.store.RecordSignIns(ctx, signIns))
	}
}

// report stores who has come and gone. An empty server writes nothing.
func (s *Service) report(ctx context.Context, closing bool) {
	s.recordSignIns(ctx)
	f := &s.floor
	f.mu.Lock()
	changed := slices.Collect(maps.Keys(f.changed))
	f.changed = nil
	f.mu.Unlock()

	report := persist.Report{Server: f.server, At: s.Now(), Whole: !f.inStep || closing}
	if f.numbers == nil {
		f.numbers = map[*Visit]int64{}
	}
	occupied := len(f.numbers) > 0
	if report.Whole {
		changed = slices.AppendSeq(changed, maps.Keys(f.numbers))
	}
	for _, visit := range changed {
		row, present := visit.presence()
		number, known := f.numbers[visit]
		if present && !closing {
			if !known {
				f.visits++
				number, f.numbers[visit] = f.visits, f.visits
			}
			row.Visit = number
			report.Changed = append(report.Changed, row)
		} else if known {
			delete(f.numbers, visit)
			report.Left = append(report.Left, number)
		}
	}
	if len(report.Changed)+len(report.Left) == 0 && (!occupied || report.At.Sub(f.reported).Abs() < heartbeat) {
		return
	}
	err := s.store.Report(ctx, report)
	f.reported, f.inStep = report.At, err == nil
	if errors.Is(err, persist.ErrConflict) {
		s.report(ctx, closing)
	} else {
		_ = s.fault(err)
	}
}

// Floor returns who is in the arcade. The caller must not change it.
func (s *Service) Floor() Floor {
	f := &s.floor
	f.surveying.Lock()
	defer f.surveying.Unlock()
	if time.Since(f.surveyed) > 2*s.config.Tick {
		s.listFloor()
	}
	return f.survey
}

func (s *Service) surveyFloor() {
	f := &s.floor
	if s.players.count() == 0 {
		return
	}
	playing, watchers, err := s.store.Crowd(s.ctx, s.Now())
	if s.fault(err) != nil {
		return
	}
	f.mu.Lock()
	before := f.watchers
	f.watchers = watchers
	f.mu.Unlock()
	for _, counts := range []map[persist.MatchID]int{before, watchers} {
		for id := range counts {
			if before[id] != watchers[id] {
				s.hub.publish(topicOf(topicMatch, id), 0, nil)
			}
		}
	}

	f.surveying.Lock()
	defer f.surveying.Unlock()
	was := f.survey
	f.survey.Playing = playing
	if s.hub.followed(topicFloor) {
		s.listFloor()
	}
	if !reflect.DeepEqual(was, f.survey) {
		s.hub.publish(topicFloor, lobbyRest, nil)
	}
}

// listFloor reads the floor's lists. If the store fails, they stay as they were.
func (s *Service) listFloor() {
	f := &s.floor
	f.surveyed = time.Now()
	rows, err := s.store.Watchable(s.ctx, s.Now(), floorListing)
	if s.fault(err) != nil {
		return
	}
	tables, err := s.store.ListedTables(s.ctx, s.Now(), floorListing)
	if s.fault(err) != nil {
		return
	}
	f.survey.Matches, f.survey.Tables = nil, nil
	for _, row := range rows {
		game, err := s.Game(row.Game)
		playing := Playing{row.Name, row.Subject, game, row.Variant, row.Day != "", row.Table != "", f.watchersOf(persist.MatchID(row.Subject))}
		if err == nil && !slices.Contains(f.survey.Matches, playing) {
			f.survey.Matches = append(f.survey.Matches, playing)
		}
	}
	for _, table := range tables {
		if state, err := s.tableState(table, 0); err == nil {
			f.survey.Tables = append(f.survey.Tables, state)
		}
	}
	f.survey.Playing = max(f.survey.Playing, len(f.survey.Matches))
}
