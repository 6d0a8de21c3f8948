package play

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"slices"
	"time"

	"example.com/keycade/games"
	"example.com/keycade/persist"
)

type exportedAccount struct {
	Name          string      `json:"name"`
	Guest         bool        `json:"guest"`
	Created       time.Time   `json:"created,omitzero"`
	Keys          []Key       `json:"keys"`
	RecoveryCode  bool        `json:"has_recovery_code"`
	Settings      Settings    `json:"settings"`
	Stats         []Stats     `json:"stats"`
	StatsResets   []time.Time `json:"stats_resets,omitempty"`
	WaitingTables []string    `json:"waiting_tables,omitempty"`
}

type exportedMatch struct {
	Answer
	Created time.Time        `json:"created"`
	Seats   []games.Seat     `json:"your_seats"`
	Results []exportedResult `json:"results"`
}

type exportedResult struct {
	Seat   int       `json:"seat"`
	Won    bool      `json:"won"`
	Moves  int       `json:"moves"`
	MS     int64     `json:"ms"`
	At     time.Time `json:"at"`
	Typed  bool      `json:"typed"`
	Struck bool      `json:"struck,omitempty"`
}

type exportedMove struct {
	// Seat is 0 for the dealer.
	Seat  int       `json:"seat"`
	Move  string    `json:"move"`
	MS    int64     `json:"ms"`
	At    time.Time `json:"at"`
	Typed bool      `json:"typed,omitempty"`
}

const exportPage = 100

// Export writes all that is stored about the player, as one JSON object on one
// line. It goes move by move, so a long history needs no more memory than a short one.
func (v *Visit) Export(w io.Writer) error {
	account, err := v.exportAccount()
	if err != nil {
		return err
	}
	// A failed write is remembered by the buffer, and reported by the next.
	out := bufio.NewWriter(w)
	if err := openList(out, account, "matches"); err != nil {
		return err
	}
	separator := ""
	for before, more := (time.Time{}), v.id() != 0; more; {
		page, err := v.service.store.Matches(v.ctx, v.id(), persist.AllMatches, before, exportPage)
		if err != nil {
			return v.service.fault(err)
		}
		for _, played := range page {
			_, _ = out.WriteString(separator)
			if err := v.exportMatch(out, played.Match); err != nil {
				return err
			}
			separator, before = ",", played.Created
		}
		more = len(page) >= exportPage
	}
	_, _ = out.WriteString("]}\n")
	return out.Flush()
}

func (v *Visit) exportAccount() (account exportedAccount, err error) {
	s, me := v.service, v.Me()
	account = exportedAccount{Name: me.Name, Guest: me.Guest, Settings: v.Settings()}
	v.Player.mu.Lock()
	account.Created = v.account.Created
	v.Player.mu.Unlock()
	if account.Keys, err = v.Keys(); err != nil {
		return account, err
	}
	if account.RecoveryCode, err = v.HasRecoveryCode(); err != nil {
		return account, err
	}
	if account.Stats, err = v.Stats(); err != nil {
		return account, err
	}
	tables, err := v.WaitingTables()
	if err != nil {
		return account, err
	}
	for _, table := range tables {
		account.WaitingTables = append(account.WaitingTables, table.Code)
	}
	resets, err := s.store.Resets(v.ctx, v.id())
	for _, at := range resets {
		if !at.IsZero() {
			account.StatsResets = append(account.StatsResets, at)
		}
	}
	slices.SortFunc(account.StatsResets, time.Time.Compare)
	return account, s.fault(err)
}

// openList writes an object, and leaves it open at the start of a last field that is a list.
func openList(out *bufio.Writer, object any, field string) error {
	head, err := json.Marshal(object)
	if err != nil {
		return err
	}
	_, _ = out.Write(bytes.TrimSuffix(head, []byte("}")))
	_, err = out.WriteString(`,"` + field + `":[`)
	return err
}

func (v *Visit) exportMatch(out *bufio.Writer, id persist.MatchID) error {
	s := v.service
	reel, err := s.readReel(v.ctx, id, v.client.Address)
	if err != nil {
		return s.matchFault(err)
	}
	// Exports of one long match share its film only while something points to it.
	defer runtime.KeepAlive(reel.film)
	results, err := s.store.MatchResults(v.ctx, id)
	if err != nil {
		return s.fault(err)
	}
	r, log := reel.final(), reel.log
	mine := r.seatsOf(v.id())
	match := exportedMatch{r.state(mine).Answer(), r.header.Created, mine, []exportedResult{}}
	if err := s.sealed(v.ctx, r, v.id()); errors.Is(err, ErrSealed) || (r.race() && s.Now().Before(r.began)) {
		match.Board, log = nil, nil
	} else if err != nil {
		return err
	}
	for _, result := range results {
		if slices.Contains(mine, games.Seat(result.Seat)) {
			match.Results = append(match.Results, exportedResult{result.Seat, result.Outcome != persist.Lost,
				result.Moves, result.Time.Milliseconds(), result.At, result.Typed, result.Struck})
		}
	}
	if err := openList(out, match, "log"); err != nil {
		return err
	}
	return exportLog(out, log, r.match.Status().Over)
}

// exportLog closes the match's object too. The dealer's moves are secret until it is over.
func exportLog(out *bufio.Writer, log []persist.Move, over bool) error {
	separator := ""
	for _, move := range log {
		if move.Seat == int(games.Dealer) && !over {
			continue
		}
		text, err := json.Marshal(exportedMove{move.Seat, move.Text, move.Clock.Milliseconds(), move.At, move.Typed})
		if err != nil {
			return err
		}
		_, _ = out.WriteString(separator)
		if _, err := out.Write(text); err != nil {
			return err
		}
		separator = ","
	}
	_, err := out.WriteString("]}")
	return err
}
