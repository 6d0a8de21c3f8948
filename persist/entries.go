package persist

// claim is a bid for a place on a board: a result's, or in a merge the other account's entry.
type claim struct {
	board string
	entry Entry
	// summed is set where the score is a count of wins.
	summed bool
}

// against returns the entry that the claim makes of the one held.
func (c claim) against(held Entry) Entry {
	first, last := held, c.entry
	if last.At.Before(first.At) {
		first, last = last, first
	}
	switch {
	case c.summed:
		return last.withWins(first.Score + last.Score)
	case last.sortKey < first.sortKey:
		return last
	}
	return first
}

const claimColumns = `board, sort_key, score, ms, match_id, at, summed`

func (c *claim) fields() []any {
	e := &c.entry
	return []any{&c.board, &e.sortKey, &e.Score, millis{&e.Time}, &e.Match, instant{&e.At}, &c.summed}
}

// offer improves an account's entries by whichever claims do.
func (q *session) offer(account Account, claims ...claim) {
	shown := account.ranks()
	for _, c := range claims {
		var held claim
		e := c.entry
		if q.row(`SELECT `+claimColumns+` FROM entries WHERE account_id = $1 AND board = $2`, account.ID, c.board).scan(held.fields()...) {
			if e = c.against(held.entry); e == held.entry {
				continue
			}
			if shown {
				q.tally(c.board, held.entry.sortKey, -1)
			}
		}
		q.exec(`INSERT INTO entries VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (account_id, board) DO UPDATE
			SET sort_key = $3, score = $4, ms = $5, match_id = $6, at = $7`,
			account.ID, c.board, e.sortKey, e.Score, e.Time.Milliseconds(), e.Match, micros(e.At), c.summed, shown)
		if shown {
			q.tally(c.board, e.sortKey, 1)
		}
	}
}

// takeEntries removes those of an account's entries that meet a condition, and returns them.
func (q *session) takeEntries(id AccountID, where string, args ...any) (claims []claim) {
	type taken struct {
		claim
		shown bool
	}
	for _, t := range list(q, func(t *taken) []any { return append(t.fields(), &t.shown) },
		`DELETE FROM entries WHERE account_id = $1 AND `+where+` RETURNING `+claimColumns+`, shown`, append([]any{id}, args...)...) {
		if t.shown {
			q.tally(t.board, t.entry.sortKey, -1)
		}
		claims = append(claims, t.claim)
	}
	return claims
}

// showEntries shows or hides an account's entries, after a change to its name or keys.
func (q *session) showEntries(account Account) {
	q.offer(account, q.takeEntries(account.ID, `shown <> $2`, account.ranks())...)
}

// mergeEntries joins the entries of two accounts whose histories have been
// joined. It reads no results, so a long past does not make it slow.
func (q *session) mergeEntries(from, into Account) {
	const laterTry = `EXISTS (SELECT 1 FROM matches m JOIN seats try ON try.match_id = m.id WHERE m.id = entries.match_id AND m.day <> ''
		AND EXISTS (SELECT 1 FROM seats s WHERE s.history_id IN ` + historiesOf + ` AND s.slot = try.slot
			AND (s.created_at, s.match_id) < (try.created_at, try.match_id)))`
	q.takeEntries(from.ID, laterTry)
	q.takeEntries(into.ID, laterTry)
	q.offer(into, q.takeEntries(from.ID, `TRUE`)...)
}
