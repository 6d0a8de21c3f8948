package persist

import (
	"time"
)

// merge gives into all that from has. Histories change hands whole, so a long
// past does not make it slow. The entries on boards follow as a job.
func (q *session) merge(from, into Account, now time.Time) {
	into.Delisted = into.Delisted || from.Delisted
	older, younger := q.byAge(from, into)
	q.mergeContests(from, into, younger, now)
	q.mergeDailies(older.ID, younger.ID, now)
	q.mergeRatings(from, into)
	q.mergeWonDays(from.ID, into.ID, now)
	q.mergeClubs(from.ID, into.ID)
	q.mergePairs(from.ID, into.ID)
	q.closeInvitations(from.ID, into.ID)
	q.closeInvitations(into.ID, from.ID)
	q.mergeTables(from.ID, into.ID)
	q.mergeNames(from, into, now)
	for _, table := range []string{"histories", "public_keys", "codes"} {
		q.exec(`UPDATE `+table+` SET account_id = $2 WHERE account_id = $1`, from.ID, into.ID)
	}
	q.mergeStreaks(into.ID)
	q.deriveClubResults(into.ID, weekOf(dayOf(now)))
	q.exec(`UPDATE accounts SET created_at = $2 WHERE id = $1`, into.ID, micros(older.Created))
	if into.Settings == "" {
		into.Settings, into.ListsChildren = from.Settings, from.ListsChildren
	}
	q.exec(`UPDATE accounts SET settings = $2, private = $3, lists_children = $4 WHERE id = $1`,
		into.ID, into.Settings, into.Private || from.Private, into.ListsChildren)
	q.addJob(job{history: into.ID, task: syncTask})
}

// syncEntries brings an account's entries in line with it, after a merge or a change in which of them it shows.
func (a *attempt) syncEntries() {
	var (
		account                    Account
		absorbed                   []AccountID
		vacated, retried, misshown []claim
	)
	a.plan(func(q *session) {
		account, absorbed = q.accountByID(a.history), q.mergedAccounts(a.history)
		const entries = `SELECT ` + claimColumns + `, account_id FROM entries WHERE account_id IN ` + historiesOf + ` AND `
		fields := func(e *claim) []any { return append(e.fields(), &e.entry.Account) }
		listLater(q, &vacated, fields, entries+`EXISTS (SELECT 1 FROM daily_tries t WHERE t.match_id = entries.match_id AND vacated)`, a.history)
		listLater(q, &retried, fields, entries+droppedTry(`entries.match_id`), a.history)
		misshown = list(q, (*claim).fields, `SELECT `+claimColumns+` FROM entries WHERE account_id = $1
			AND ((for_children AND shown <> $2) OR (NOT for_children AND shown <> $3))`, account.ID, account.shows(claim{forChildren: true}), account.shows(claim{}))
	})
	a.inSteps(vacated, func(q *session, some []claim) {
		for _, e := range some {
			q.vacate(`account_id = $1 AND board = $2`, e.entry.Account, e.board)
		}
	})
	a.inSteps(retried, (*session).dropEntries)
	a.inSteps(misshown, func(q *session, some []claim) {
		for _, held := range q.heldEntries(account.ID, some) {
			if held.board != "" {
				q.putEntry(account, held, held)
			}
		}
	})
	for _, id := range absorbed {
		a.repeat(func(q *session) bool {
			taken := q.takeSomeEntries(id)
			q.offer(account, taken...)
			return len(taken) == entriesAtOnce
		})
	}
	a.step(func(q *session) {
		q.exec(`DELETE FROM accounts WHERE id IN `+historiesOf+` AND id <> `+owner, a.history)
		addFrom := int64(noNewDays)
		if a.version == 0 {
			// Only a migration leaves a job with no version, and its clubs have no rows yet.
			addFrom = 0
		}
		q.deriveClubResults(a.history, addFrom)
		q.deleteJob(a.job)
	})
}

// dropEntries removes entries, except those that another match has replaced.
func (q *session) dropEntries(entries []claim) {
	var taken []claim
	for _, e := range entries {
		listLater(q, &taken, (*claim).fields, `DELETE FROM entries WHERE account_id = $1 AND board = $2 AND match_id = $3 RETURNING `+claimColumns,
			e.entry.Account, e.board, e.entry.Match)
	}
	q.wait()
	q.countOut(taken...)
}
