package phrase

import (
	"strconv"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
)

// Count is a number of what a game counts, as in "5 guesses".
func Count(game *games.Game, moves int) text.Message {
	return Verbatim(count(float64(moves), game.Unit))
}

// Score writes a win as its game compares them: by time, or by moves and then time.
func Score(game *games.Game, moves int, took time.Duration) text.Message {
	return score(game, float64(moves), took)
}

// score takes a fraction, for an average.
func score(game *games.Game, moves float64, took time.Duration) text.Message {
	if game.Scoring == games.FastestWin {
		return Duration(took)
	}
	return text.New("phrase.score", text.Arg("count", count(moves, game.Unit)), text.Arg("time", Duration(took)))
}

// Entry writes an entry's score as its board compares them.
func Entry(board play.Board, entry play.Entry) text.Message {
	took := time.Duration(entry.MS) * time.Millisecond
	switch {
	case board.Game.Scoring == games.MostWins:
		return Wins(int(entry.Score))
	case board.Fastest:
		return Duration(took)
	}
	return score(board.Game, entry.Score, took)
}

// Best writes one of a player's best wins.
func Best(game *games.Game, best play.Best) text.Message {
	return Score(game, int(best.Score), time.Duration(best.MS)*time.Millisecond)
}

// Wins is a number of wins.
func Wins(n int) text.Message { return text.New("phrase.wins", text.Arg("n", n)) }

// Points is a number of points.
func Points(n int) text.Message { return text.New("phrase.points", text.Arg("n", n)) }

// Place is a place that stands alone, as 2nd. Inside a sentence it is {n, ordinal}, which a language may inflect.
func Place(n int) text.Message { return text.New("phrase.place", text.Arg("n", n)) }

// Placing says what a win did for its player in the hall of fame.
func Placing(placing play.Placing) text.Message { return Verbatim(placing.Text) }

// Record says who set a record, and with what.
func Record(record play.Record) text.Message { return Verbatim(record.Text) }

func count(n float64, plural string) string {
	if n == 1 {
		plural = strings.TrimSuffix(strings.Replace(plural, "sses", "sss", 1), "s")
	}
	return strconv.FormatFloat(n, 'f', -1, 64) + " " + plural
}
