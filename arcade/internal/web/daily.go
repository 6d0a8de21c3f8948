package web

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"example.com/keycade/arcade/internal/play"
)

type dailyPage struct {
	Day   time.Time
	Today bool
	// Earlier and Later are addresses. Today has no later.
	Earlier, Later string
	Played         tabs
	Rankings       []ranking
}

func (s *site) daily(ctx context.Context, r *http.Request) (page, error) {
	today, typed := s.Arcade.Today(), wantsTyped(r)
	asked := cmp.Or(r.PathValue("day"), today)
	day, err := time.Parse("2006-1-2", asked)
	if err != nil {
		return page{}, notFound(fmt.Sprintf("%.40q is not a day: write it as %s", asked, today))
	}
	name := day.Format(time.DateOnly)
	if name > today {
		return page{}, notFound("that day has not begun: a new challenge opens at midnight UTC")
	}
	address := func(days int) string { return "/daily/" + day.AddDate(0, 0, days).Format(time.DateOnly) }
	daily := dailyPage{Day: day, Today: name == today, Earlier: typedIf(typed, address(-1)), Played: typedTabs(typed, address(0))}
	if !daily.Today {
		daily.Later = typedIf(typed, address(1))
	}
	daily.Rankings, err = s.dailyRankings(ctx, name, typed, play.TopEntries)
	return page{
		template: "daily", Section: "daily", Title: "Daily challenge, " + name, Body: daily,
		Description: "The same puzzles for everyone, and one try at each.",
	}, err
}

func (s *site) dailyRankings(ctx context.Context, day string, typed bool, rows int) ([]ranking, error) {
	var rankings []ranking
	for _, game := range s.Arcade.Games() {
		if game.Daily == "" {
			continue
		}
		scores, err := s.Arcade.Scores(ctx, play.Board{Game: game, Day: day, Typed: typed})
		if err != nil {
			return nil, err
		}
		rankings = append(rankings, ranking{Game: game, Entries: scores.Entries[:min(rows, len(scores.Entries))], Sealed: day == s.Arcade.Today()})
	}
	return rankings, nil
}
