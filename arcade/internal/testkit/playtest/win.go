package playtest

import (
	"context"
	"fmt"
	"testing"
	"unicode"

	"example.com/keycade/games"
	"example.com/keycade/games/fifteen"
	"example.com/keycade/games/mastermind"
	"example.com/keycade/games/minesweeper"
	"example.com/keycade/persist"
)

// WinningMoves returns the moves that win a stored puzzle or, if it has not
// been dealt, the one move that has it dealt. For Mulan it returns the next move.
func WinningMoves(t testing.TB, store *persist.Store, game *games.Game, variant, id string) (moves []string) {
	t.Helper()
	stored, err := store.Moves(t.Context(), persist.MatchID(id), 0)
	if err != nil {
		t.Fatal(err)
	}
	log := make([]games.Move, len(stored))
	for i, move := range stored {
		log[i] = games.Move{Seat: games.Seat(move.Seat), Text: move.Text}
	}
	match, err := game.Replay(variant, log)
	if err != nil {
		t.Fatal(err)
	}
	play := func(text string) {
		if next, err := match.Apply(games.Move{Seat: games.Solo, Text: text}); err == nil {
			match, moves = next, append(moves, text)
		}
	}
	resigned, _ := match.Apply(games.Move{Seat: games.Solo, Text: games.Resign})
	switch view := resigned.Show(games.Solo).(type) {
	case mastermind.View:
		if len(log) == 0 {
			return []string{"guess " + "11111"[:view.Pegs]}
		}
		play("guess " + view.Secret)
	case minesweeper.View:
		if !match.Status().Begun {
			return []string{"open 5 5"}
		}
		for y, row := range view.Cells {
			for x, cell := range row {
				now, _ := match.Show(games.Solo).(minesweeper.View)
				mine, open := cell == minesweeper.Mine || cell == minesweeper.Flag, unicode.IsDigit(rune(now.Cells[y][x]))
				if cell == minesweeper.WrongFlag {
					play(fmt.Sprintf("unflag %d %d", x+1, y+1))
				}
				if !mine && !open {
					play(fmt.Sprintf("open %d %d", x+1, y+1))
				}
			}
		}
	case fifteen.View:
		if !view.Shuffled {
			return []string{"shuffle"}
		}
		for !match.Status().Over {
			hint, err := slider.Hint(context.WithoutCancel(t.Context()), match.Show(games.Solo))
			if err != nil {
				t.Fatal(err)
			}
			play(hint.Move)
		}
	default:
		if move, ok := match.Choose(); ok {
			return []string{move.Text}
		}
		return []string{"roll"}
	}
	if len(moves) == 0 {
		t.Fatalf("no move wins match %s", id)
	}
	return moves
}

// slider is shared, so that a test binary builds its tables once.
var slider = fifteen.NewCoach("")
