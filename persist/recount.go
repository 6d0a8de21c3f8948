package persist

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// strike takes a match's results out of the halls of fame. What they had displaced comes back by a job.
func (q *session) strike(match MatchID) {
	q.lockAccounts(list(q, only[AccountID], `SELECT history_id FROM seats WHERE match_id = $1 AND history_id IS NOT NULL`, match)...)
	q.uncount(match)
	// A race that the rival gave up is won with no result on the winner's board.
	q.must(q.changed(`UPDATE results SET struck = TRUE WHERE match_id = $1`, match) || q.exists(`SELECT 1 FROM runs WHERE match_id = $1 AND outcome <> ''`, match))
	q.strikeRuns(match)
	for _, r := range q.results(`match_id = $1`, match) {
		q.strikeDay(r)
		q.deriveClubResults(r.History, noNewDays)
		q.updateStandingsAfter(r)
		q.exec(`DELETE FROM bests`+ofVariant+` AND match_id = $4`, r.History, r.Game, r.Variant, match)
		r.Struck = false
		for _, c := range asEstablished(claims(r, nil)...) {
			q.takeEntries(`account_id = `+owner+` AND board = $2 AND match_id = $3 AND NOT summed`, r.History, c.board, match)
		}
		q.addJob(job{history: r.History, task: recountTask, game: r.Game, variant: r.Variant})
	}
}

// recount derives an account's entries and best wins in a variant afresh, and
// corrects what is stored. Its player may play on meanwhile, so it goes on until
// it finds nothing to correct.
func (a *attempt) recount() {
	var (
		account  Account
		unsynced []AccountID
		stored   []claim
		results  []Result
		// established lists the dailies that were played as an established player.
		established []MatchID
		resets      map[AccountID]time.Time
	)
	a.plan(func(q *session) {
		account, resets = q.accountByID(a.history), q.resets(a.history)
		listLater(q, &unsynced, only[AccountID], `SELECT history_id FROM chores WHERE history_id IN `+historiesOf+` AND task = $2`, a.history, string(syncTask))
		listLater(q, &stored, (*claim).fields, `SELECT `+claimColumns+` FROM entries WHERE account_id = $1 AND substr(board, 1, length($2)) = $2`,
			account.ID, a.game+"/"+a.variant+"/")
		listLater(q, &established, only[MatchID], `SELECT match_id FROM daily_tries WHERE history_id IN `+historiesOf+` AND game = $2 AND established`, a.history, a.game)
		results = q.results(`history_id IN `+historiesOf+` AND kind IN ('standard', 'daily') AND game = $2 AND variant = $3
			AND (kind = 'standard' OR NOT `+droppedTry(`results.match_id`)+`)`, a.history, a.game, a.variant)
	})
	if a.err == nil && len(unsynced) > 0 {
		a.err = cmp.Or(a.store.finish(a.ctx, job{history: unsynced[0], task: syncTask}), errOutdated)
	}
	slices.SortFunc(results, func(a, b Result) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Match, b.Match)) })
	corrections := correctionsTo(stored, bestClaims(results, established))
	for some := range slices.Chunk(corrections, entriesAtOnce) {
		var version int64
		a.step(func(q *session) {
			q.correct(account, some)
			// A second server with the same plan must not take the same wins off again.
			version = q.outdateJobs(a.history)
		})
		a.version = version
	}
	if len(corrections) > 0 {
		a.err = cmp.Or(a.err, errOutdated)
	}
	bests := bestWins(results, resets)
	a.step(func(q *session) {
		for _, wins := range bests {
			for _, win := range wins {
				q.addBest(win)
			}
			q.trimBests(wins[0])
		}
		q.deleteJob(a.job)
	})
}

// bestClaims folds an account's results, oldest first, into its entry on each board.
func bestClaims(results []Result, established []MatchID) map[string]claim {
	type series struct {
		history  AccountID
		onScreen bool
	}
	rows, best := map[series][]Result{}, map[string]claim{}
	for _, r := range results {
		if !r.counts() {
			continue
		}
		of := series{r.History, r.BeganOnScreen}
		if r.inRow() {
			rows[of] = append(rows[of][max(0, len(rows[of])-r.AverageOf):], r)
		}
		bids := claims(r, rows[of])
		if r.Kind == Daily && slices.Contains(established, r.Match) {
			bids = asEstablished(bids...)
		}
		for _, c := range bids {
			if held, holds := best[c.board]; holds {
				c.entry = c.against(held.entry)
			}
			best[c.board] = c
		}
	}
	return best
}

// bestWins picks each history's best wins since its last reset.
func bestWins(results []Result, resets map[AccountID]time.Time) map[AccountID][]Result {
	bests := map[AccountID][]Result{}
	for _, r := range results {
		if r.Kind == Standard && r.Ranks() && r.At.After(resets[r.History]) {
			wins := bests[r.History]
			at, _ := slices.BinarySearchFunc(wins, r.sortKey()+1, func(win Result, key int64) int { return cmp.Compare(win.sortKey(), key) })
			wins = slices.Insert(wins, at, r)
			bests[r.History] = wins[:min(len(wins), bestsKept)]
		}
	}
	return bests
}

// correction is a board on which an account's entry was found wrong. Either claim may be the zero one.
type correction struct{ was, due claim }

func correctionsTo(stored []claim, due map[string]claim) (corrections []correction) {
	missing := maps.Clone(due)
	for _, was := range stored {
		if delete(missing, was.board); was.entry != due[was.board].entry {
			corrections = append(corrections, correction{was, due[was.board]})
		}
	}
	for _, c := range missing {
		corrections = append(corrections, correction{due: c})
	}
	return corrections
}

// correct stores corrections, keeping whatever has been won since they were worked out.
func (q *session) correct(account Account, corrections []correction) {
	boards := make([]claim, len(corrections))
	for i, c := range corrections {
		boards[i].board = cmp.Or(c.was.board, c.due.board)
	}
	for i, held := range q.heldEntries(account.ID, boards) {
		was, due := corrections[i].was, corrections[i].due
		switch {
		case held.entry == was.entry && due.board == "":
			q.exec(`DELETE FROM entries WHERE account_id = $1 AND board = $2`, account.ID, held.board)
			q.countOut(held)
		case held.entry == was.entry:
			q.putEntry(account, held, due)
		case held.summed:
			sum := held
			sum.entry = held.entry.withWins(held.entry.Score - was.entry.Score + due.entry.Score)
			q.putEntry(account, held, sum)
		}
	}
}
