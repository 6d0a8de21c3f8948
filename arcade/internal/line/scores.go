package line

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
)

func sayDate(at time.Time) string { return at.UTC().Format("2 January 2006") }

func (c *console) scores(req request) error {
	board := play.Board{Typed: req.has(typedFlag), Month: req.has(monthFlag), Average: req.has(averageFlag), Fastest: req.has(fastestFlag)}
	words, day := req.words(), c.visit.Service().Today()
	if len(words) == 3 && words[1] == daily {
		if words, day = words[:2], words[2]; day == "yesterday" {
			day = c.visit.Service().Now().AddDate(0, 0, -1).Format(time.DateOnly)
		}
	}
	chosen, err := choose(words)
	if err != nil {
		return err
	}
	board.Game, board.Variant, board.Day = chosen.game, chosen.variant.Name, when(chosen.daily, day)
	scores, err := c.visit.Scores(board)
	if errors.Is(err, play.ErrUnavailable) || errors.Is(err, play.ErrDiskFull) {
		return err
	} else if err != nil {
		// Whatever else is refused asks for a board that does not exist.
		return wrongCommand{err}
	}
	lines := []string{stop(scores.Title), when(len(scores.Entries) == 0, "Nobody is on this board yet.")}
	entries := scores.Entries
	if scores.You != nil && scores.You.Rank > len(entries) {
		entries = append(slices.Clip(entries), *scores.You)
	}
	for _, e := range entries {
		lines = append(lines, fmt.Sprintf("%s, %s%s: %s, on %s, match %s.", play.Ordinal(e.Rank), e.Player, when(e.You, " (you)"), e.Text, sayDate(e.At), e.Match))
	}
	c.answer(scores, append(lines,
		when(chosen.game.ByAverage && !board.Average && !chosen.daily,
			fmt.Sprintf("One lucky match proves little: add --average for the best averages of %d matches in a row.", chosen.game.Average)),
		when(!board.Typed, "Matches played in line mode rank apart: add --typed."))...)
	return nil
}

func (c *console) champions(req request) error {
	all, err := c.visit.Champions(req.has(typedFlag))
	if err != nil {
		return err
	}
	answer := struct {
		Entries []play.Champion `json:"entries"`
		You     *play.Champion  `json:"you,omitempty"`
	}{Entries: all[:min(len(all), play.TopEntries)]}
	lines := []string{"Champions" + when(req.has(typedFlag), ", typed") + ". " + play.ChampionsRule, when(len(all) == 0, "Nobody has points yet.")}
	for i, champion := range all {
		if champion.You {
			answer.You = &all[i]
		} else if i >= play.TopEntries {
			continue
		}
		lines = append(lines, fmt.Sprintf("%s, %s%s: %s, %s.", play.Ordinal(champion.Rank), champion.Player, when(champion.You, " (you)"),
			speech.Count(champion.Points, "points"), speech.Count(champion.Firsts, "first places")))
	}
	c.answer(answer, lines...)
	return nil
}

func (c *console) stats(req request) error {
	words := req.words()
	if slices.Equal(words, []string{"reset"}) {
		return c.resetStats(req)
	}
	var chosen choice
	if len(words) > 0 {
		var err error
		if chosen, err = choose(words); err != nil {
			return err
		} else if chosen.daily {
			return wrong("daily challenges have streaks, not statistics: the command daily gives them")
		}
	}
	all, err := c.visit.Stats()
	if err != nil {
		return err
	}
	shown, lines := []play.Stats{}, []string{}
	for _, stats := range all {
		if chosen.game == nil || (stats.Game == chosen.game.Name && (!chosen.named || stats.Variant == chosen.variant.Name)) {
			shown, lines = append(shown, stats), append(lines, sayStats(stats, chosen.game != nil))
		}
	}
	c.answer(map[string][]play.Stats{"stats": shown}, append(lines, when(len(shown) == 0, "No ranked matches yet."))...)
	return nil
}

func sayStats(s play.Stats, allBest bool) string {
	streak := speech.Count(s.WinStreak, "wins")
	if s.LossStreak > 0 {
		streak = speech.Count(s.LossStreak, "losses")
	}
	lines := []string{fmt.Sprintf("%s %s: played %d, won %d, %.0f percent. Streak: %s. Longest: %s, %s.", s.Game, s.Variant, s.Played, s.Won,
		math.Round(100*s.WinRate), streak, speech.Count(s.LongestWinStreak, "wins"), speech.Count(s.LongestLossStreak, "losses"))}
	for i, best := range s.Best {
		if allBest {
			lines = append(lines, fmt.Sprintf("%s: %s, on %s, match %s.", play.Ordinal(i+1), best.Text, sayDate(best.At), best.Match))
		} else if i == 0 {
			lines[0] += " Best: " + stop(best.Text)
		}
	}
	return strings.Join(lines, "\n")
}

func (c *console) resetStats(req request) error {
	const warning = "Your statistics will count from now. No match is deleted, and the halls of fame stay as they are."
	if err := c.confirm(warning, req.has(yesFlag)); err != nil {
		return err
	}
	if err := c.visit.ResetStats(); err != nil {
		return err
	}
	c.answer(map[string]bool{"reset": true}, "Your statistics are reset.")
	return nil
}
