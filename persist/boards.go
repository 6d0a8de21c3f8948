package persist

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// Board names one hall of fame.
type Board struct {
	Game, Variant string
	// Period is empty for all time, a month as 2006-01, or the day of a daily challenge as 2006-01-02.
	Period string
	Typed  bool
	// Average ranks the best average of results in a row.
	Average bool
	// Fastest ranks a game of fewest moves by time alone.
	Fastest bool
}

// key is a stored format.
func (b Board) key() string {
	flags := ""
	for i, set := range []bool{b.Typed, b.Average, b.Fastest} {
		if set {
			flags += "taf"[i : i+1]
		}
	}
	return b.Game + "/" + b.Variant + "/" + b.Period + "/" + flags
}

// Entry is a player's best on a board.
type Entry struct {
	Rank    int
	Account AccountID
	Name    string
	// Score is moves, milliseconds or wins. Only an average has a fraction.
	Score float64
	Time  time.Duration
	// Match set the score, or completed the average.
	Match MatchID
	At    time.Time
	// Newcomer is set on a daily's board for one who was not established when it opened.
	// Their Rank counts everyone ahead, where the others' counts only the established.
	Newcomer bool

	established bool
	// Entries are ordered by sortKey, then by which came first.
	sortKey int64
}

const entryColumns = `account_id, (SELECT name FROM accounts WHERE id = account_id), score, ms, match_id, at, sort_key, ` + onEstablishedBoard

func (e *Entry) fields() []any {
	return []any{&e.Account, &e.Name, &e.Score, millis{&e.Time}, &e.Match, instant{&e.At}, &e.sortKey, &e.established}
}

const inOrder = ` ORDER BY sort_key, at, account_id`

// Top returns the first entries of a board.
func (s *Store) Top(ctx context.Context, board Board, limit int) ([]Entry, error) {
	return read(ctx, s, func(q *session) []Entry {
		top := list(q, (*Entry).fields, `SELECT `+entryColumns+` FROM entries WHERE board = $1 AND shown`+inOrder+` LIMIT $2`, board.key(), limit)
		return q.withNewcomers(board, Listing[Entry]{Entries: ranked(1, top)}, View{}).Entries
	})
}

func ranked(first int, entries []Entry) []Entry {
	for i := range entries {
		entries[i].Rank = first + i
	}
	return entries
}

var placeQuery = `SELECT 1 + ` + tallyAhead + ` + (SELECT COUNT(*) FROM entries WHERE board = $1 AND shown
	AND sort_key >= ` + bucketStart + ` AND sort_key <= $2 AND (sort_key < $2 OR at < $3 OR (at = $3 AND account_id < $4)))`

// place is the one that an entry has on a board, or would have.
func (q *session) place(board string, e Entry) int {
	return value[int](q, placeQuery, board, e.sortKey, micros(e.At), e.Account)
}

// entryOf returns an account's entry on a board, with its place, or nil.
func (q *session) entryOf(board string, id AccountID) *Entry {
	var e Entry
	if id == 0 || !q.row(`SELECT `+entryColumns+` FROM entries WHERE account_id = `+owner+` AND board = $2 AND shown`, id, board).scan(e.fields()...) {
		return nil
	}
	e.Rank = q.place(board, e)
	return &e
}

var pageQuery = tallySeek + `SELECT ` + entryColumns + ` FROM entries WHERE board = $1 AND shown
	AND sort_key >= (SELECT sort_key FROM seek)` + inOrder + ` LIMIT $3 OFFSET COALESCE((SELECT skip FROM seek), 0)`

// entriesFrom returns up to limit entries of a board, after its first skip. Its cost is the same at any depth.
func (q *session) entriesFrom(board string, skip, limit int) []Entry {
	return ranked(skip+1, list(q, (*Entry).fields, pageQuery, board, skip, limit))
}

func (q *session) total(board string) int { return value[int](q, `SELECT `+tallyTotal, board) }

// View chooses a page of a board.
type View struct {
	// Size is the entries of a page. With 0, only the total and the viewer's own entry are read.
	Size int
	// Page counts from 1. Around asks instead for the page that holds the viewer, if any does.
	Page   int
	Around bool
	// Viewer is 0 for the public. They see their own entry, even one that others may not.
	Viewer AccountID
	// Sought, unless it is 0, takes the viewer's place in Around and [Listing.Own]. It shows no more of a board.
	Sought AccountID
	// Friends adds the entries in children's games that the members of the viewer's clubs keep from strangers.
	Friends bool
	// Club, unless it is 0, leaves out all but its members, and ranks them among themselves.
	Club ClubID
	// Established leaves the newcomers out of a contest's standings.
	Established bool
}

// Listing is a page of a board.
type Listing[T any] struct {
	Entries []T
	// Page counts from 1. One past the last has no entries.
	Page, Total int
	// Own is the viewer's entry, wherever it stands, or nil.
	Own *T
	// Personal is set if the board has entries for this viewer that the public's lacks.
	Personal bool
}

func (v View) subject() AccountID { return cmp.Or(v.Sought, v.Viewer) }

func (v View) page(total, ownRank int) int {
	if v.Around && ownRank > 0 {
		return (ownRank-1)/v.Size + 1
	}
	return min(max(v.Page, 1), total/v.Size+2)
}

// listingOf ranks a whole board that is in order, and cuts out a page.
func listingOf[T any](all []T, view View, of func(*T) (rank *int, account AccountID)) (l Listing[T]) {
	ownRank := 0
	for i := range all {
		rank, account := of(&all[i])
		if *rank = i + 1; account == view.subject() {
			l.Own, ownRank = new(all[i]), i+1
		}
	}
	if l.Total = len(all); view.Size > 0 {
		l.Page = view.page(l.Total, ownRank)
		from := min((l.Page-1)*view.Size, l.Total)
		l.Entries = all[from:min(from+view.Size, l.Total)]
	}
	return l
}

// An outline is an entry without its name, match and mark of being established. Those cost
// more to read than all the rest, and a page needs them only for its own few.
const outlineColumns = `account_id, score, ms, at, sort_key`

func (e *Entry) outline() []any {
	return []any{&e.Account, &e.Score, millis{&e.Time}, instant{&e.At}, &e.sortKey}
}

// completeLater queues a read of what an outline lacks.
func (q *session) completeLater(board string, e *Entry) {
	q.row(`SELECT `+entryColumns+` FROM entries WHERE account_id = $1 AND board = $2`, e.Account, board).later(e.fields()...)
}

// lines returns the entries of a page, and the viewer's own.
func (l *Listing[T]) lines() (lines []*T) {
	for i := range l.Entries {
		lines = append(lines, &l.Entries[i])
	}
	if l.Own != nil {
		lines = append(lines, l.Own)
	}
	return lines
}

type clubBoard struct {
	club  ClubID
	board string
}

// clubEntries returns the outlines of a club's entries on a board, in no order. The caller must not change them.
// Marking a page's newcomers asks for the established board next, whose entries lie beside these, so a session reads both at once.
func (q *session) clubEntries(board string, club ClubID) []Entry {
	if entries, known := q.clubBoards[clubBoard{club, board}]; known {
		return entries
	}
	type row struct {
		Entry
		second bool
	}
	var entries, established []Entry
	// COALESCE keeps the planner to the club's members, rather than the index of the whole board.
	for _, r := range list(q, func(r *row) []any { return append(r.outline(), &r.second) }, `SELECT `+outlineColumns+`, board <> $1 FROM entries
		WHERE account_id IN (SELECT h.account_id FROM `+membersOfClub+`$2) AND board IN ($1, $3) AND COALESCE(shown, FALSE)`, board, club, establishedBoard(board)) {
		if r.second {
			established = append(established, r.Entry)
		} else {
			entries = append(entries, r.Entry)
		}
	}
	if q.clubBoards == nil {
		q.clubBoards = map[clubBoard][]Entry{}
	}
	q.clubBoards[clubBoard{club, board}], q.clubBoards[clubBoard{club, establishedBoard(board)}] = entries, established
	return entries
}

// hiddenLater queues a read of the outlines of the entries on a board that are not shown to everyone, but are to a viewer.
func (q *session) hiddenLater(into *[]Entry, board string, view View) {
	if view.Viewer == 0 {
		return
	}
	holders, args := owner, []any{view.Viewer, board}
	if view.Friends {
		holders, args = `(SELECT `+owner+` UNION SELECT h.account_id FROM club_members m JOIN histories h ON h.id = m.history_id
			WHERE m.club_id IN `+clubsOf+` AND CAST($3 AS BIGINT) IN (0, m.club_id))`, append(args, view.Club)
	}
	listLater(q, into, (*Entry).outline, `SELECT `+outlineColumns+` FROM entries WHERE account_id IN `+holders+` AND board = $2 AND NOT shown
		AND (account_id = `+owner+` OR NOT `+delisted(`entries.account_id`)+`)
		AND EXISTS (SELECT 1 FROM accounts a WHERE a.id = entries.account_id AND (named OR EXISTS (SELECT 1 FROM public_keys WHERE account_id = a.id)))`, args...)
}

// inBoardOrder is inOrder.
func inBoardOrder(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.sortKey, b.sortKey), a.At.Compare(b.At), cmp.Compare(a.Account, b.Account))
}

func joined(shown, hidden []Entry) []Entry {
	return slices.SortedFunc(slices.Values(slices.Concat(shown, hidden)), inBoardOrder)
}

// listing reads a page of a board.
func (q *session) listing(board string, view View) Listing[Entry] {
	l := q.outlinedListing(board, view)
	for _, e := range l.lines() {
		if e.Name == "" {
			q.completeLater(board, e)
		}
	}
	q.wait()
	return l
}

// outlinedListing may hold outlines. The few entries that only its viewer may see are merged in, since the tallies leave them out.
func (q *session) outlinedListing(board string, view View) (l Listing[Entry]) {
	var hidden []Entry
	q.hiddenLater(&hidden, board, view)
	if view.Club != 0 {
		members := q.clubEntries(board, view.Club)
		// That may have asked nothing of the database.
		q.wait()
		return listingOf(joined(members, hidden), view, func(e *Entry) (*int, AccountID) { return &e.Rank, e.Account })
	}
	l.Own = q.entryOf(board, view.subject())
	if at := slices.IndexFunc(hidden, func(e Entry) bool { return e.Account == view.subject() }); at >= 0 {
		l.Own = new(hidden[at])
		l.Own.Rank = q.place(board, *l.Own)
	}
	for _, e := range hidden {
		if l.Own != nil && inBoardOrder(e, *l.Own) < 0 {
			l.Own.Rank++
		}
	}
	if l.Total, l.Personal = q.total(board)+len(hidden), len(hidden) > 0; view.Size > 0 {
		l.Page = view.page(l.Total, cmp.Or(l.Own, &Entry{}).Rank)
		from := (l.Page - 1) * view.Size
		// Any number of the hidden may be ahead of the page, so its shown entries begin up to that many places earlier.
		skip := max(0, from-len(hidden))
		near := ranked(skip+1, joined(q.entriesFrom(board, skip, view.Size+len(hidden)), hidden))
		l.Entries = slices.DeleteFunc(near, func(e Entry) bool { return e.Rank <= from || e.Rank > from+view.Size })
	}
	return l
}

// Listing returns a page of a hall of fame. It reads a snapshot, since a new entry could push the viewer onto the next page.
func (s *Store) Listing(ctx context.Context, board Board, view View) (Listing[Entry], error) {
	return returning(ctx, s.snapshot, func(q *session) Listing[Entry] { return q.withNewcomers(board, q.listing(board.key(), view), view) })
}

// withNewcomers finishes a page of a daily's board, and leaves any other as it is.
func (q *session) withNewcomers(board Board, l Listing[Entry], view View) Listing[Entry] {
	if len(board.Period) == len(time.DateOnly) && (len(l.Entries) > 0 || l.Own != nil) && !q.exists(legacyDay, board.Period) {
		markNewcomers(&l, view, func(view View) Listing[Entry] { return q.listing(establishedBoard(board.key()), view) })
		l.Entries = withoutVacancies(l.Entries)
	}
	return l
}
