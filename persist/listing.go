package persist

import (
	"cmp"
	"context"
)

// View chooses a page of a board.
type View struct {
	// Size is the entries of a page. With 0, only the total and the viewer's own entry are read.
	Size int
	// Page counts from 1. Around asks instead for the page that holds the viewer, if any does.
	Page   int
	Around bool
	// Viewer is 0 for the public.
	Viewer AccountID
	// Club, unless it is 0, leaves out all but its members, and ranks them among themselves.
	Club ClubID
}

// Listing is a page of a board.
type Listing[T any] struct {
	Entries []T
	// Page counts from 1. One past the last has no entries.
	Page, Total int
	// Own is the viewer's entry, wherever it stands, or nil.
	Own *T
}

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
		if *rank = i + 1; account == view.Viewer {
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

func (q *session) clubEntries(board string, club ClubID) []Entry {
	// Adding 0 keeps the planner to the club's members, rather than the whole board in order.
	return list(q, (*Entry).fields, `SELECT `+entryColumns+` FROM entries
		WHERE account_id IN (SELECT h.account_id FROM `+membersOfClub+`$2) AND board = $1 AND shown
		ORDER BY sort_key + 0, at, account_id`, board, club)
}

func (q *session) listing(board string, view View) (l Listing[Entry]) {
	if view.Club != 0 {
		return listingOf(q.clubEntries(board, view.Club), view, func(e *Entry) (*int, AccountID) { return &e.Rank, e.Account })
	}
	l.Own = q.entryOf(board, view.Viewer)
	if l.Total = q.total(board); view.Size > 0 {
		l.Page = view.page(l.Total, cmp.Or(l.Own, &Entry{}).Rank)
		l.Entries = q.entriesFrom(board, (l.Page-1)*view.Size, view.Size)
	}
	return l
}

// Listing returns a page of a hall of fame.
func (s *Store) Listing(ctx context.Context, board Board, view View) (Listing[Entry], error) {
	return atOneMoment(ctx, s, func(q *session) Listing[Entry] { return q.listing(board.key(), view) })
}

// atOneMoment is read for several steps, between which a newcomer could push the viewer onto the next page.
func atOneMoment[T any](ctx context.Context, s *Store, query func(*session) Listing[T]) (l Listing[T], err error) {
	err = s.snapshot(ctx, func(q *session) { l = query(q) })
	return l, err
}
