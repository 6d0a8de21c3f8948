package phrase

import (
	"strings"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/games/message"
)

// Value writes a figure's value.
func Value(value float64, unit play.Unit) text.Message {
	switch {
	case unit == play.AsTime:
		return Duration(time.Duration(value * float64(time.Millisecond)))
	case unit == play.AsPercent:
		return text.New("progress.percent", text.Arg("n", message.Decimal{Value: value}))
	case unit == play.AsRate:
		return text.New("progress.number", text.Arg("n", message.Decimal{Value: value, Places: 2}))
	case unit == play.AsMark && value != 0:
		return text.New("progress.yes")
	case unit == play.AsMark:
		return text.New("progress.no")
	}
	return text.New("progress.number", text.Arg("n", message.Grouped(int(value))))
}

// Stages writes a sheet's series on one line, or nothing if it is empty.
func Stages(figures play.Figures, language *text.Language) string {
	series := figures.Series
	if len(series.Values) == 0 {
		return ""
	}
	values := make([]string, len(series.Values))
	for i, value := range series.Values {
		values[i] = Value(float64(value), series.Unit).In(language)
	}
	return language.T("progress.stages", text.Arg("title", text.New(series.Title)), text.Arg("values", strings.Join(values, " / ")))
}

// Mark writes a score to reach, or an average of scores, without the time that would break a tie.
func Mark(game *games.Game, score float64) text.Message {
	switch {
	case game.Scoring != games.FastestWin:
		return text.New(game.Count(0).ID, text.Arg("n", message.Decimal{Value: score, Places: -1}), text.Arg("unit", game.UnitName()))
	case int(score)%1000 != 0:
		return Value(score, play.AsTime)
	}
	return text.New("progress.seconds", text.Arg("n", int(score/1000)))
}

// Medal names a medal.
func Medal(medal play.Medal) text.Message {
	return text.New([]text.ID{"progress.no_medal", "progress.bronze", "progress.silver", "progress.gold", "progress.diamond"}[medal])
}

// NextMedal says what the next medal takes, or that all are won. It says nothing of a level without medals.
func NextMedal(game *games.Game, standing play.MedalStanding) text.Message {
	medal, mark := text.Arg("medal", Medal(standing.Next)), text.Arg("mark", Mark(game, standing.Mark))
	switch {
	case standing.Next == 0 && standing.Held == 0:
		return text.Message{}
	case standing.Next == 0:
		return text.New("progress.all_medals")
	case standing.AnyWin:
		return text.New("progress.next_any_win", medal)
	case game.ByAverage:
		return text.New("progress.next_by_average", medal, mark, text.Arg("n", game.Average))
	}
	return text.New("progress.next", medal, mark)
}

// MedalWon says which medal a new best holds, and what the next takes.
func MedalWon(game *games.Game, standing play.MedalStanding) text.Message {
	if standing.Held == 0 {
		return NextMedal(game, standing)
	}
	return games.Sentences(text.New("progress.held", text.Arg("medal", Medal(standing.Held))), NextMedal(game, standing))
}

// Need says what the next match needs for a new best average.
func Need(progress play.Progress) text.Message {
	need, span := progress.Need, text.Arg("n", progress.Game.Average)
	switch need.Outlook {
	case play.NeedsMatches:
		return text.New("progress.need_matches", span, text.Arg("matches", need.Matches))
	case play.OutOfReach:
		return text.New("progress.need_too_much", span)
	case play.NeedsAtMost:
		score := float64(need.Score)
		return text.New("progress.need_at_most", span, text.Arg("mark", Mark(progress.Game, score)))
	case play.NeedsAnyWin:
		return text.New("progress.need_win", span)
	case play.NeedsNothing:
		return text.New("progress.need_nothing", span)
	}
	return text.Message{}
}
