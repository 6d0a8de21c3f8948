package persist

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// resultLife is how long final standings stay in an inbox.
const resultLife = 14 * 24 * time.Hour

// announceContest tells a club of its new contest, until that closes.
func (q *session) announceContest(c Contest, kind ItemKind, game string) {
	if c.Club != 0 {
		q.putItems(Item{Club: c.Club, Kind: kind, Subject: c.ID, From: c.Host, Code: c.ID, Game: game, Due: c.Created, Lapses: c.Closes})
	}
}

// awaitResult gives an entrant an item that comes due when a contest's standings are final.
func (q *session) awaitResult(id AccountID, contest string, due time.Time) {
	q.putItems(Item{To: id, Kind: ResultItem, Subject: contest, Code: contest, Due: due, Lapses: due.Add(resultLife)})
}

// DailySubject is the subject of an item about a game's daily. It is a stored format.
func DailySubject(day, game string) string { return day + "/" + game }

// mostPassed is how many strangers are told of one result: those just behind it. So a win costs no more on a crowded board.
const mostPassed = 25

// friendsOf is SQL for the accounts that share a club with the one in $1.
const friendsOf = `(SELECT h.account_id FROM club_members m JOIN histories h ON h.id = m.history_id WHERE m.club_id IN ` + clubsOf + `)`

// friendsBehind returns the entries on a board of an account's friends, but for those whose sort key is lower than one given.
func (q *session) friendsBehind(board string, id AccountID, sortKey int64) []Entry {
	return list(q, (*Entry).fields, `SELECT `+entryColumns+` FROM entries WHERE account_id IN `+friendsOf+` AND board = $2 AND shown AND sort_key + 0 >= $3`, id, board, sortKey)
}

func (r Result) mayPass() bool { return r.Ranks() && (r.Kind == Daily || r.Kind == Points) }

// notePassing stores the job of telling those whom a new result has passed. It is left for
// [Store.TellPassed] to run, so that the move which decided it is shown first.
func (q *session) notePassing(r Result) {
	if r.mayPass() {
		q.exec(`INSERT INTO chores VALUES ($1, $2, $3, '', 0) ON CONFLICT DO NOTHING`, r.History, string(passedTask), r.Match)
	}
}

// TellPassed gives an item to those whom a new result has passed in a daily, a challenge or a cup.
// It names the winner as its sender, even to strangers, so that a block can hide it.
// If it fails, or is never called, [Store.FinishJobs] does it.
func (s *Store) TellPassed(ctx context.Context, r Result) error {
	if !r.mayPass() {
		return nil
	}
	items, err := returning(ctx, s.snapshot, func(q *session) []Item { return q.passedBy(r) })
	if err != nil {
		return err
	}
	return s.putItemsThen(ctx, items, func(q *session) {
		q.exec(`DELETE FROM chores WHERE history_id = `+seated+` AND task = $3 AND game = $1`, r.Match, r.Seat, string(passedTask))
	})
}

// tellPassed is [Store.TellPassed] for a result that may have been struck or deleted since.
func (a *attempt) tellPassed() {
	var items []Item
	a.plan(func(q *session) {
		if results := q.results(`match_id = $1`, a.game); len(results) > 0 && results[0].mayPass() {
			items = q.passedBy(results[0])
		}
	})
	if a.err == nil {
		a.err = a.store.putItemsThen(a.ctx, items, func(q *session) { q.deleteJob(a.job) })
	}
}

// passedBy returns the items for those whom a result has passed. Whoever finished after it is none of them.
func (q *session) passedBy(r Result) []Item {
	item := Item{Kind: PassedItem, Game: r.Game, Due: r.At}
	item.From = value[AccountID](q, `SELECT account_id FROM histories WHERE id = `+seated, r.Match, r.Seat)
	var passed []AccountID
	if r.Kind == Daily {
		day, _ := r.day()
		item.Subject, item.Lapses = DailySubject(r.Day, r.Game), time.Unix((day+1)*secondsADay, 0)
		passed = q.passedInDaily(r, item.From)
	} else {
		round := 0
		if !q.row(`SELECT contest_id, round FROM tries WHERE match_id = $1 AND counts`, r.Match).scan(&item.Subject, &round) {
			return nil
		}
		c := first(q, q.contests(`c.id = $1`, item.Subject))
		item.Code, item.Lapses = c.ID, c.Closes.Add(DailyGrace)
		passed = q.passedInContest(c, round, r, item.From)
	}
	return q.passedItems(item, passed)
}

// passedItems copies an item for those to whom it is news. A stranger's never takes the place of
// another, and in a daily, where nothing can be done about it, it does not come back once opened.
func (q *session) passedItems(item Item, passed []AccountID) (items []Item) {
	if len(passed) == 0 || !item.Due.Before(item.Lapses) {
		return nil
	}
	var friends, blocked, told []AccountID
	listLater(q, &friends, only[AccountID], `SELECT * FROM `+friendsOf+` friends`, item.From)
	listLater(q, &blocked, only[AccountID], `SELECT * FROM `+blockedWith+` apart`, item.From)
	slices.Sort(passed)
	passed = slices.Compact(passed)
	listAmong(q, &told, only[AccountID], `SELECT account_id FROM histories h JOIN inbox ON history_id = h.id
		WHERE kind = 'passed' AND subject = $1 AND (code = '' OR (sender_id <> 0 AND NOT dismissed)) AND account_id IN`, passed, item.Subject)
	q.wait()
	for _, item.To = range passed {
		if !item.To.vacant() && !slices.Contains(blocked, item.To) && (slices.Contains(friends, item.To) || !slices.Contains(told, item.To)) {
			items = append(items, item)
		}
	}
	return items
}

func (q *session) passedInDaily(r Result, winner AccountID) (passed []AccountID) {
	board := Board{Game: r.Game, Variant: r.Variant, Period: r.Day, Typed: r.Typed}.key()
	own := q.entryOf(board, winner)
	if own == nil || own.Match != r.Match {
		return nil
	}
	for _, e := range append(q.entriesFrom(board, own.Rank, mostPassed), q.friendsBehind(board, winner, own.sortKey)...) {
		// A newcomer takes no place from the established.
		if !e.At.After(r.At) && inBoardOrder(*own, e) < 0 && (own.established || !e.established) {
			passed = append(passed, e.Account)
		}
	}
	return passed
}

// passedInContest compares the standings with what they were without a round's win. Those who have no win have no place to lose.
func (q *session) passedInContest(c Contest, round int, r Result, winner AccountID) (passed []AccountID) {
	name := func(round int) string { return contestBoard(c.ID, r.Typed && c.TypedApart, round) }
	if e := q.entryOf(name(round), winner); e == nil || e.Match != r.Match {
		return nil
	}
	// gained is what the win has added to each account's points, or taken.
	gained := map[AccountID]int{}
	compare := func(t *standings, roundBoard string, established bool) {
		now := t.find(winner)
		if now == nil {
			return
		}
		leaders := q.entriesFrom(roundBoard, 0, bonusPlaces+1)
		at := slices.IndexFunc(leaders, func(e Entry) bool { return e.Account == winner })
		if _, known := gained[winner]; !known {
			gained[winner] = 1
			if at >= 0 {
				gained[winner] += bonusPlaces - at
			}
		}
		for i, e := range leaders {
			if at >= 0 && i > at {
				gained[e.Account] = -1
			}
		}
		before, others := *now, t.page(now.Rank, mostPassed)
		before.Points, before.Wins, before.Time = now.Points-gained[winner], now.Wins-1, now.Time-r.Time
		for _, e := range q.friendsBehind(t.board, winner, 0) {
			others = append(others, t.of(e))
		}
		for _, other := range others {
			was := other
			was.Points -= gained[other.Account]
			if other.Wins > 0 && !other.at.After(r.At) && (established || !other.established) && byPoints(*now, other) < 0 && byPoints(was, before) < 0 {
				passed = append(passed, other.Account)
			}
		}
	}
	var established *standings
	if c.MarksNewcomers {
		established = q.standings(c, func(round int) string { return establishedBoard(name(round)) }, nil)
		compare(established, establishedBoard(name(round)), true)
	}
	compare(q.standings(c, name, established), name(round), false)
	return passed
}

// CheckInboxes reports each turn whose player has no open seat at its match, and each
// item about a contest's standings whose player has not entered it.
func (s *Store) CheckInboxes(ctx context.Context, found func(subject string, problem error)) error {
	const own = ` history_id IN (SELECT id FROM histories WHERE account_id = h.account_id)`
	stray, err := readList(ctx, s, func(i *Item) []any { return []any{&i.Kind, &i.Subject} }, `SELECT kind, subject FROM inbox i JOIN histories h ON h.id = i.history_id
		WHERE (kind = 'turn' AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = i.match_id AND open AND`+own+`))
		OR (kind IN ('passed', 'result') AND code <> '' AND match_id = '' AND detail <> '`+Declined+`' AND NOT EXISTS (SELECT 1 FROM entrants WHERE contest_id = i.subject AND`+own+`))
		ORDER BY subject`)
	for _, item := range stray {
		found(item.Subject, fmt.Errorf("an inbox has an item %q about it, for a player who is not playing in it", item.Kind))
	}
	return err
}
