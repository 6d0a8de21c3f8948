package contest

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/play/ranking"
	"example.com/keycade/persist"
)

// TellPassed tells those whom new results have passed. If that fails, a background job does it.
func (s *Service) TellPassed(results []persist.Result) {
	for _, r := range results {
		_ = s.Fault(s.Store.TellPassed(s.Life, r))
	}
}

// opened takes the items about a subject out of the player's inbox. If that fails, they are only shown again.
func (s *Service) opened(v *account.Visit, subject string) {
	_ = s.Fault(s.Store.DismissItems(v.Context(), v.ID(), subject, s.Now(), persist.ChallengeItem, persist.TournamentItem, persist.PassedItem, persist.ResultItem))
}

// Seen notes that the player has looked at a leaderboard, which opens the item of being passed if it is a daily's.
func (s *Service) Seen(v *account.Visit, board ranking.Leaderboard) {
	if board.Day != "" {
		s.opened(v, persist.DailySubject(board.Day, board.Game.Name))
	}
}

// Placing is where a player stands in a contest.
type Placing struct {
	Format matchlog.Format
	// Place is 0 for a player who has none.
	Place, Total int
	// Starts is set for a tournament.
	Starts time.Time
	// Day is a daily's, and Typed is set if the place is on the board of typed play.
	Day   string
	Typed bool
}

// Placing returns where an item's addressee stands in its contest, and whether the item is still news to them.
func (s *Service) Placing(ctx context.Context, item persist.Item) (p Placing, stands bool, err error) {
	if item.Code == "" {
		p, err = s.dailyPlacing(ctx, item)
	} else {
		p, err = s.seriesPlacing(ctx, item)
	}
	if errors.Is(err, errMembersOnly) || errors.Is(err, errTournamentMembersOnly) {
		return p, false, nil
	}
	// An item from before there was an inbox holds the place that its player last knew of.
	known, _ := strconv.Atoi(item.Detail)
	return p, item.Kind != persist.PassedItem || p.Place > max(1, known), err
}

func (s *Service) dailyPlacing(ctx context.Context, item persist.Item) (Placing, error) {
	p := Placing{Format: Daily}
	p.Day, _, _ = strings.Cut(item.Subject, "/")
	game, err := s.Game(item.Game)
	if err != nil {
		return p, err
	}
	p, err = placed(p, true, func(e *persist.Entry) int { return e.Rank }, func(typed bool) (persist.Listing[persist.Entry], error) {
		return s.Store.Listing(ctx, persist.Board{Game: game.Name, Variant: game.Daily, Period: p.Day, Typed: typed}, persist.View{Viewer: item.To})
	})
	return p, s.Fault(err)
}

func (s *Service) seriesPlacing(ctx context.Context, item persist.Item) (Placing, error) {
	c, err := s.Store.Contest(ctx, item.Subject)
	if err != nil {
		return Placing{}, s.Fault(err)
	}
	p := Placing{Format: formatOf(c), Starts: c.Starts}
	if err := s.checkMember(ctx, c, item.To); err != nil {
		return p, err
	}
	p, err = placed(p, c.TypedApart, func(e *persist.Standing) int { return e.Rank }, func(typed bool) (persist.Listing[persist.Standing], error) {
		return s.Store.Standings(ctx, c, typed, persist.View{Viewer: item.To})
	})
	return p, s.Fault(err)
}

// placed adds the viewer's place on the board that read gives, or else on that of typed play, if that is apart.
func placed[T any](p Placing, typedApart bool, rank func(*T) int, read func(typed bool) (persist.Listing[T], error)) (Placing, error) {
	page, err := read(false)
	typed := err == nil && page.Own == nil && typedApart
	if typed {
		page, err = read(true)
	}
	if page.Own != nil {
		p.Place, p.Total, p.Typed = rank(page.Own), page.Total, typed
	}
	return p, err
}
