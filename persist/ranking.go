package persist

import (
	"cmp"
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

// claim is a result's bid for a place on a board.
type claim struct {
	board Board
	entry Entry
	// adds is set where the score is one more win.
	adds bool
}

// against returns the entry that the claim makes of the one held, if it is better.
func (c claim) against(held Entry, holds bool) (Entry, bool) {
	if c.adds {
		c.entry.Score = held.Score + 1
		c.entry.sortKey = sortKey(maxCount-int64(c.entry.Score), c.entry.At.Unix())
		return c.entry, true
	}
	return c.entry, !holds || c.entry.sortKey < held.sortKey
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
			for _, board.Period = range periods {
				all = append(all, claim{board, entry, r.Scoring == MostWins})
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
	account := q.accountByID(r.History)
	if !account.ranks() || !q.counts(r) {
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
	for _, c := range claims(r, row) {
		board := c.board.key()
		held, holds := q.entry(account.ID, board)
		if entry, better := c.against(held, holds); better {
			if holds {
				q.tally(board, held.sortKey, -1)
			}
			q.putEntry(account.ID, board, entry)
		}
	}
}

// rebuildEntries derives an account's entries afresh from all of its results.
func (q *session) rebuildEntries(id AccountID) {
	account := q.accountByID(id)
	q.dropEntries(account.ID)
	if !account.ranks() {
		return
	}
	type series struct {
		history       AccountID
		game, variant string
		typed         bool
	}
	rows := map[series][]Result{}
	best := map[Board]Entry{}
	for _, r := range q.results(`history_id IN `+historiesOf+` ORDER BY at`, id) {
		if !q.counts(r) {
			continue
		}
		of := func(typed bool) series { return series{r.History, r.Game, r.Variant, typed} }
		for _, typed := range []bool{false, true} {
			if r.inRow(typed) {
				rows[of(typed)] = append(rows[of(typed)], r)
			}
		}
		for _, c := range claims(r, func(typed bool) []Result { return rows[of(typed)] }) {
			held, holds := best[c.board]
			if entry, better := c.against(held, holds); better {
				best[c.board] = entry
			}
		}
	}
	for board, entry := range best {
		q.putEntry(account.ID, board.key(), entry)
	}
}
