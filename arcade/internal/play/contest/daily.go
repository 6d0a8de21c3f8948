package contest

import (
	"context"
	"crypto/hmac"
	crand "crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/core"
	"example.com/keycade/arcade/internal/play/match"
	"example.com/keycade/arcade/internal/play/matchlog"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Today is the date of today's challenges.
func (s *Service) Today() string { return s.Now().Format(time.DateOnly) }

// dailyOpening derives a day's puzzle from the arcade's secret. It is stored,
// so that an upgrade in mid-day cannot deal latecomers another.
func (s *Service) dailyOpening(ctx context.Context, game *games.Game, day string) ([]games.Move, error) {
	slot := dailySlot(game.Name, day)
	stored, err := s.Store.Constant(ctx, slot, func() (string, error) {
		secret, err := s.Store.Constant(ctx, "daily-secret", func() (string, error) { return crand.Text() + crand.Text(), nil })
		if err != nil {
			return "", err
		}
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write([]byte(slot))
		moves, err := game.Opening(game.Daily, rand.New(rand.NewChaCha8([32]byte(mac.Sum(nil)))))
		var lines strings.Builder
		for _, move := range moves {
			fmt.Fprintln(&lines, int(move.Seat), move.Text)
		}
		return lines.String(), err
	})
	var opening []games.Move
	for line := range strings.Lines(stored) {
		seat, move, _ := strings.Cut(strings.TrimSpace(line), " ")
		number, bad := strconv.Atoi(seat)
		opening, err = append(opening, games.Move{Seat: games.Seat(number), Text: move}), errors.Join(err, bad)
	}
	if err != nil {
		return nil, s.Fault(err)
	}
	return opening, nil
}

// OpenDaily sits down at the player's one try of today's challenge, finished
// or not. Its time runs from the first call.
func (s *Service) OpenDaily(v *account.Visit, game *games.Game) (*match.Sitting, error) {
	if game.Daily == "" {
		return nil, text.New("play.no_daily", text.Arg("game", game.Title))
	}
	day := s.Today()
	for range 2 {
		if sitting, err := s.matches.OpenSlot(v, dailySlot(game.Name, day)); sitting != nil || err != nil {
			return sitting, err
		}
		if err := s.startDaily(v, game, day); err != nil {
			return nil, err
		}
	}
	return nil, core.ErrUnavailable
}

func (s *Service) startDaily(v *account.Visit, game *games.Game, day string) error {
	opening, err := s.dailyOpening(v.Context(), game, day)
	if err != nil {
		return err
	}
	account, err := v.EnsureStored(v.Context())
	if err != nil {
		return err
	}
	t, err := s.logs.FirstTurn(persist.Match{
		ID: matchlog.NewID(), Game: game.Name, Variant: game.Daily, Day: day, Slot: dailySlot(game.Name, day),
		Listed: true, Created: s.Stamp(), Seats: []persist.Seat{{Account: account}},
	}, opening)
	if err != nil {
		return err
	}
	change, _ := t.Change()
	if err := s.Store.Append(v.Context(), change); !errors.Is(err, persist.ErrConflict) {
		return s.Fault(err)
	}
	return nil
}

// Daily is where a player stands with one game's challenge today.
type Daily struct {
	Game *games.Game
	Day  string
	// Match is empty until the try has started.
	Match    string
	Finished bool
	// Result is nil until the try has one.
	Result *matchlog.Result
	// Streak counts the days won in a row up to today or yesterday.
	Streak, LongestStreak int
}

// Dailies lists today's challenges. It starts none.
func (s *Service) Dailies(v *account.Visit) ([]Daily, error) {
	id := v.ID()
	results, err := s.Store.Results(v.Context(), id, persist.Daily)
	if err != nil {
		return nil, s.Fault(err)
	}
	var dailies []Daily
	for _, game := range s.Games {
		if game.Daily == "" {
			continue
		}
		daily := Daily{Game: game, Day: s.Today()}
		match, open, err := s.try(v.Context(), id, dailySlot(game.Name, daily.Day))
		if err != nil {
			return nil, err
		}
		daily.Match, daily.Finished = string(match), match != "" && !open
		for _, result := range results {
			if result.Match == match {
				daily.Result = matchlog.ResultOf(result)
			}
		}
		daily.Streak, daily.LongestStreak = dailyStreaks(results, game.Name, daily.Day)
		dailies = append(dailies, daily)
	}
	return dailies, nil
}

// try returns an account's match in the slot of a daily or a race, if it has one.
func (s *Service) try(ctx context.Context, account persist.AccountID, slot string) (match persist.MatchID, open bool, err error) {
	if account == 0 {
		return "", false, nil
	}
	match, err = s.Store.Current(ctx, account, slot, false)
	if open = err == nil; errors.Is(err, persist.ErrNotFound) {
		match, err = s.Store.Current(ctx, account, slot, true)
	}
	return match, open, s.FaultOr(err, nil)
}

func dayEnd(day string) time.Time {
	start, _ := time.Parse(time.DateOnly, day)
	return start.AddDate(0, 0, 1)
}

// Streak counts within each history, so that a merge makes no streak of two halves.
func dailyStreaks(results []persist.Result, game, today string) (current, longest int) {
	type run struct {
		day    string
		length int
	}
	next := func(day string) string { return dayEnd(day).Format(time.DateOnly) }
	runs := map[persist.AccountID]run{}
	// Yesterday's try may be finished after today's.
	slices.SortStableFunc(results, func(a, b persist.Result) int { return strings.Compare(a.Day, b.Day) })
	for _, r := range results {
		if r.Game != game || !r.At.Before(dayEnd(r.Day).Add(persist.DailyGrace)) {
			continue
		}
		last := runs[r.History]
		switch {
		case r.Outcome == persist.Lost || r.Struck:
			last = run{r.Day, 0}
		case next(last.day) == r.Day:
			last = run{r.Day, last.length + 1}
		default:
			last = run{r.Day, 1}
		}
		runs[r.History], longest = last, max(longest, last.length)
	}
	for _, last := range runs {
		if last.day == today || next(last.day) == today {
			current = max(current, last.length)
		}
	}
	return current, longest
}

// Streak counts the days in a row that a player has won a game's challenge, up to a day or the one before.
func (s *Service) Streak(v *account.Visit, game *games.Game, day string) int {
	// Without the results there is no streak to tell of.
	results, _ := s.Store.Results(v.Context(), v.ID(), persist.Daily)
	streak, _ := dailyStreaks(results, game.Name, day)
	return streak
}

// dailySlot is a stored format.
func dailySlot(game, day string) string { return "daily/" + day + "/" + game }
