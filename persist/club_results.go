package persist

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"
)

// A member's dailies are copied to each of their clubs, so that a club's page reads the best
// few from an index, however many members it has. The rows go with the membership. Like all that
// belongs to an account they change only under its lock, so members never wait for each other.

const daysAWeek = 7

// weekOf returns the Monday of a day's week. The first of 1970 was a Thursday.
func weekOf(day int64) int64 { return day - (day+3)%daysAWeek }

func dayMicros(day int64) int64 { return day * secondsADay * time.Second.Microseconds() }

// ofMember is SQL for the rows of the account in $1, in all its clubs.
const ofMember = ` WHERE (club_id, history_id) IN (SELECT club_id, history_id FROM club_members WHERE history_id IN ` + historiesOf + `)`

// ClubResult is how a member's daily ended.
type ClubResult struct {
	Game       string
	Won, Typed bool
	Moves      int
	Time       time.Duration
}

// clubRow is a row of club_results, without its membership.
type clubRow struct {
	ClubResult
	day, sortKey int64
	at           time.Time
	ranks, shown bool
}

const clubRowColumns = `day, game, won, ranks, typed, moves, ms, sort_key, at, shown`

func (r *clubRow) fields() []any {
	return []any{&r.day, &r.Game, &r.Won, &r.ranks, &r.Typed, &r.Moves, millis{&r.Time}, &r.sortKey, instant{&r.at}, &r.shown}
}

// clubRowOf tells whether a result is one that clubs show.
func clubRowOf(account Account, r Result) (clubRow, bool) {
	day, inTime := r.day()
	result := ClubResult{r.Game, r.Outcome == Won || r.Outcome == WonTooEasily, r.Typed, r.Moves, r.Time}
	return clubRow{result, day, r.sortKey(), r.At, r.Ranks(), !account.Delisted}, inTime && !r.Struck
}

// addClubResult brings a new result to its player's clubs, and drops their weeks that no page shows any more.
func (q *session) addClubResult(account Account, r Result) {
	if row, shows := clubRowOf(account, r); shows {
		week := weekOf(row.day)
		q.putClubRow(account.ID, row)
		q.totalClubWeek(account.ID, week)
		q.exec(`DELETE FROM club_results`+ofMember+` AND day < $2`, account.ID, week-daysAWeek)
		q.exec(`DELETE FROM club_totals`+ofMember+` AND week < $2`, account.ID, week-daysAWeek)
	}
}

// putClubRow passes over the clubs that were joined after the row's week, so that a new member cannot take a past week's win.
func (q *session) putClubRow(id AccountID, r clubRow) {
	q.exec(`INSERT INTO club_results (club_id, history_id, `+clubRowColumns+`) SELECT club_id, history_id, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11
		FROM club_members WHERE history_id IN `+historiesOf+` AND joined_at < $12 ON CONFLICT DO NOTHING`,
		id, r.day, r.Game, r.Won, r.ranks, r.Typed, r.Moves, r.Time.Milliseconds(), r.sortKey, micros(r.at), r.shown, dayMicros(weekOf(r.day)+daysAWeek))
}

// totalKey is SQL for the winsKey of some rows of club_results.
var totalKey = fmt.Sprintf(`(%d - COUNT(*)) * %d + CAST(SUM(ms) AS BIGINT)`, int64(maxCount), int64(1)<<tieBits)

func (q *session) totalClubWeek(id AccountID, week int64) {
	// COALESCE keeps the planner to the member's rows, rather than the index of the whole club's wins.
	q.exec(`INSERT INTO club_totals SELECT club_id, history_id, MIN(day - (day + 3) % 7), `+totalKey+`, MAX(at), COUNT(*) FILTER (WHERE NOT shown) = 0
		FROM club_results`+ofMember+` AND day >= $2 AND day < $3 AND COALESCE(ranks, FALSE) GROUP BY club_id, history_id
		ON CONFLICT (club_id, history_id, week) DO UPDATE SET sort_key = excluded.sort_key, at = excluded.at, shown = excluded.shown`, id, week, week+daysAWeek)
}

// dueClubRows derives an account's rows from its results, from the Monday before the week of its latest daily.
func (q *session) dueClubRows(id AccountID) (rows []clubRow, monday int64) {
	const dailies = `history_id IN ` + historiesOf + ` AND kind = 'daily'`
	account := q.accountByID(id)
	monday = weekOf(dayOf(time.UnixMicro(value[int64](q, `SELECT COALESCE(MAX(at), 0) FROM results WHERE `+dailies, id)))) - daysAWeek
	for _, r := range q.results(dailies+` AND at >= $2 AND NOT `+droppedTry(`results.match_id`), id, dayMicros(monday)) {
		if row, shows := clubRowOf(account, r); shows && row.day >= monday {
			rows = append(rows, row)
		}
	}
	return rows, monday
}

// noNewDays has [session.deriveClubResults] add no row.
const noNewDays = math.MaxInt64

// deriveClubResults brings an account's rows in line with its results, after it has joined a club, or been merged, struck,
// delisted or relisted. It adds none from before a day, so that a merge cannot bring a spare key's wins to a past week.
func (q *session) deriveClubResults(id AccountID, addFrom int64) {
	if !q.exists(`SELECT 1 FROM club_members WHERE history_id IN `+historiesOf, id) {
		return
	}
	due, monday := q.dueClubRows(id)
	q.exec(`UPDATE club_results SET shown = $2`+ofMember+` AND shown <> $2`, id, !q.accountByID(id).Delisted)
	for _, row := range list(q, (*clubRow).fields, `SELECT `+clubRowColumns+` FROM club_results`+ofMember, id) {
		if !slices.Contains(due, row) {
			q.exec(`DELETE FROM club_results`+ofMember+` AND day = $2 AND game = $3 AND at = $4`, id, row.day, row.Game, micros(row.at))
		}
	}
	for _, row := range due {
		if row.day >= addFrom {
			q.putClubRow(id, row)
		}
	}
	q.exec(`DELETE FROM club_totals`+ofMember, id)
	q.totalClubWeek(id, monday)
	q.totalClubWeek(id, monday+daysAWeek)
}

var errClubResults = errors.New("the club's copy of this member's dailies differs from their results: have them leave the club and join it again")

// CheckClubs compares each member's rows with their results, and reports those that differ.
func (s *Store) CheckClubs(ctx context.Context, differs func(what string, problem error)) error {
	clubs, err := s.AllClubs(ctx)
	if err != nil {
		return err
	}
	for _, club := range clubs {
		members, err := s.ClubMembers(ctx, club.ID)
		if err != nil {
			return err
		}
		for _, m := range members {
			agrees, err := returning(ctx, s.snapshot, func(q *session) bool { return q.clubRowsAgree(club.ID, m.Account) })
			if err != nil && !errors.Is(err, ErrNotFound) {
				return err
			} else if err == nil && !agrees {
				differs(m.Name+" in "+club.Name, errClubResults)
			}
		}
	}
	return nil
}

// clubRowsAgree fails with ErrNotFound for one who has left meanwhile, or whose rows a job has yet to update.
func (q *session) clubRowsAgree(club ClubID, id AccountID) bool {
	var joined time.Time
	q.must(q.row(`SELECT joined_at FROM club_members`+ofMember+` AND club_id = $2
		AND NOT EXISTS (SELECT 1 FROM chores WHERE history_id IN `+historiesOf+` AND task <> $3)`, id, club, string(passedTask)).scan(instant{&joined}))
	due, monday := q.dueClubRows(id)
	due = slices.DeleteFunc(due, func(r clubRow) bool { return r.day < weekOf(dayOf(joined)) })
	stored := list(q, (*clubRow).fields, `SELECT `+clubRowColumns+` FROM club_results`+ofMember+` AND club_id = $2 AND day >= $3`, id, club, monday)
	if value[int](q, `SELECT COUNT(*) FROM `+historiesOf+` own`, id) > 1 {
		// A merge may have brought results too late for their week.
		due = slices.DeleteFunc(due, func(r clubRow) bool { return !slices.Contains(stored, r) })
	}
	totals := map[int64]int64{}
	for week := monday; week <= monday+daysAWeek; week += daysAWeek {
		var total Standing
		for _, r := range due {
			if r.ranks && weekOf(r.day) == week {
				total.Wins, total.Time = total.Wins+1, total.Time+r.Time
				totals[week] = total.entry().sortKey
			}
		}
	}
	return len(stored) == len(due) && !slices.ContainsFunc(due, func(r clubRow) bool { return !slices.Contains(stored, r) }) &&
		maps.Equal(totals, pairs[int64, int64](q, `SELECT week, sort_key FROM club_totals`+ofMember+` AND club_id = $2 AND week >= $3`, id, club, monday))
}
