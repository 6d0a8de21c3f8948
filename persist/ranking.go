package persist

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// DailyGrace is how long after its day's end a daily challenge can still be
// finished and rank, so that midnight spoils nobody's match.
const DailyGrace = time.Hour

// A sort key holds a count above a tie-break: hundredths of moves above
// milliseconds, or wins counted down above the second at which they were reached.
const (
	tieBits  = 33
	maxCount = 1<<(keyBits-tieBits) - 1
)

func sortKey(count, tie int64) int64 {
	return min(max(count, 0), maxCount)<<tieBits | min(max(tie, 0), 1<<tieBits-1)
}

func (e Entry) withWins(wins float64) Entry {
	e.Score, e.sortKey = wins, sortKey(maxCount-int64(wins), e.At.Unix())
	return e
}

// claims returns a result's bids. row gives the results up to it that make an
// average for one way of playing: its wins, and the losses of both ways.
func claims(r Result, row func(typed bool) []Result) []claim {
	periods := []string{"", r.At.UTC().Format("2006-01")}
	if r.Kind == Daily {
		periods = []string{r.Day}
	}
	var all []claim
	for _, fastest := range []bool{false, true} {
		if fastest && r.Scoring != FewestMoves {
			break
		}
		bid := func(board Board, counted []Result) {
			board.Game, board.Variant, board.Fastest = r.Game, r.Variant, fastest
			entry := mean(counted, r.Scoring == FastestWin || fastest)
			entry.Match, entry.At = r.Match, r.At
			if r.Scoring == MostWins {
				entry = entry.withWins(1)
			}
			for _, board.Period = range periods {
				all = append(all, claim{board.key(), entry, r.Scoring == MostWins})
			}
		}
		if r.won() {
			bid(Board{Typed: r.Typed}, []Result{r})
		}
		for _, typed := range []bool{false, true} {
			if !r.inRow(typed) {
				continue
			}
			if counted := trim(row(typed), r.AverageOf, r.Scoring == FastestWin || fastest); counted != nil {
				bid(Board{Typed: typed, Average: true}, counted)
			}
		}
	}
	return all
}

// won is true of a win that may enter a hall of fame. A struck one spoils an average as a loss does.
func (r Result) won() bool { return r.Outcome == Won && !r.Struck }

func (r Result) inRow(typed bool) bool {
	return r.Kind == Standard && r.AverageOf > 2 && (r.Outcome == Lost || (r.Outcome == Won && r.Typed == typed))
}

// trim drops the best and the worst of the last n results. A loss is the
// worst, so two leave no average.
func trim(row []Result, n int, byTime bool) []Result {
	if len(row) < n {
		return nil
	}
	wins := slices.DeleteFunc(slices.Clone(row[len(row)-n:]), func(r Result) bool { return !r.won() })
	if len(wins) < n-1 {
		return nil
	}
	slices.SortFunc(wins, func(a, b Result) int {
		if byTime {
			return cmp.Compare(a.Time, b.Time)
		}
		return cmp.Or(cmp.Compare(a.Moves, b.Moves), cmp.Compare(a.Time, b.Time))
	})
	return wins[1 : n-1]
}

func mean(results []Result, byTime bool) Entry {
	var moves, ms int64
	for _, r := range results {
		moves, ms = moves+int64(r.Moves), ms+r.Time.Milliseconds()
	}
	n := int64(len(results))
	hundredths, ms := (100*moves+n/2)/n, (ms+n/2)/n
	entry := Entry{Score: float64(hundredths) / 100, Time: time.Duration(ms) * time.Millisecond, sortKey: sortKey(hundredths, ms)}
	if byTime {
		entry.Score, entry.sortKey = float64(ms), sortKey(0, ms)
	}
	return entry
}

// counts tells whether a result may bid at all. Of a day's tries, which a
// merge can make several, only the earliest does.
func (q *session) counts(r Result) bool {
	if r.Kind != Daily {
		return r.Kind == Standard
	}
	day, err := time.Parse(time.DateOnly, r.Day)
	if err != nil || !r.At.Before(day.AddDate(0, 0, 1).Add(DailyGrace)) {
		return false
	}
	var slot string
	q.row(`SELECT slot FROM seats WHERE match_id = $1 AND seat = $2`, r.Match, r.Seat).scan(&slot)
	first, _ := q.earliest(r.History, slot)
	return first == r.Match
}

// enter puts a new result on the boards where it is its player's best.
func (q *session) enter(r Result) {
	if !q.counts(r) {
		return
	}
	latest := func(outcome Outcome, typed bool) []Result {
		return q.results(`history_id = $1 AND kind = $2 AND game = $3 AND variant = $4 AND outcome = $5 AND typed = $6
			ORDER BY at DESC LIMIT $7`, r.History, string(Standard), r.Game, r.Variant, string(outcome), typed, r.AverageOf)
	}
	rows := map[bool][]Result{}
	row := func(typed bool) []Result {
		if rows[typed] == nil {
			rows[typed] = slices.Concat(latest(Won, typed), latest(Lost, false), latest(Lost, true))
			slices.SortFunc(rows[typed], func(a, b Result) int { return a.At.Compare(b.At) })
		}
		return rows[typed]
	}
	if bids := claims(r, row); len(bids) > 0 {
		q.offer(q.accountByID(r.History), bids...)
	}
}

// recount derives afresh all that a struck result bore on. It alone reads a
// player's whole past in a variant, and only an operator can bring it about.
func (q *session) recount(struck Result) {
	results := q.results(`history_id IN `+historiesOf+` AND kind IN ($2, $3) AND game = $4 AND variant = $5 ORDER BY at`,
		struck.History, string(Standard), string(Daily), struck.Game, struck.Variant)
	type series struct {
		history AccountID
		typed   bool
	}
	rows := map[series][]Result{}
	best := map[string]claim{}
	for _, r := range results {
		if !q.counts(r) {
			continue
		}
		for _, typed := range []bool{false, true} {
			if of := (series{r.History, typed}); r.inRow(typed) {
				rows[of] = append(rows[of], r)
			}
		}
		for _, c := range claims(r, func(typed bool) []Result { return rows[series{r.History, typed}] }) {
			if held, holds := best[c.board]; holds {
				c.entry = c.against(held.entry)
			}
			best[c.board] = c
		}
	}
	account, boards := q.accountByID(struck.History), struck.Game+"/"+struck.Variant+"/"
	q.takeEntries(account.ID, `substr(board, 1, length($2)) = $2`, boards)
	q.offer(account, slices.Collect(maps.Values(best))...)
	q.refillBests(struck, results)
}
