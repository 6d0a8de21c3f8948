package cabinet_test

import (
	"testing"
	"time"

	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/games/mastermind"
)

func TestMastermindOpensWithItsRulesAndLevels(t *testing.T) {
	start(t, "mastermind", "").Survey("mastermind-new", "Guess the 4 hidden", "Levels", "5 pegs, 7 colors")
}

func TestPegsStopAtTheEndsAndColorsWrap(t *testing.T) {
	p := start(t, "mastermind", "")
	p.Press(ui.Left, ui.Down, ui.Right, ui.Up, ui.Right, "4", "5", ui.Right, ui.Up, ui.Up, ui.Enter)
	p.wantLast("guess 6241")
	p.Press("3", ui.Enter)
	p.wantLast("guess 3241")
	if p.Bells != 0 {
		t.Errorf("%d bells", p.Bells)
	}
}

func TestAKeyWithoutAMeaningRingsTheBell(t *testing.T) {
	p := start(t, "mastermind", "")
	if p.Press("7", "0", "x", ui.Space, ui.Tab); p.Bells != 5 {
		t.Errorf("%d bells", p.Bells)
	}
	p.App.Look.Bell = false
	if p.Press("x"); p.Bells != 5 {
		t.Error("the bell rang though it is off")
	}
}

func TestMastermindIsPlayedByTapsAlone(t *testing.T) {
	p := start(t, "mastermind", "8")
	p.Resize(40, 20)
	p.Click("Enter guess")
	for _, color := range []string{"7", "3", "5", "6", "4"} {
		p.Click(color)
	}
	p.Click("Enter guess")
	p.wantLast("guess 73564")
}

func TestMastermindWinGivesTheNumberOfGuesses(t *testing.T) {
	p := start(t, "mastermind", "")
	for _, guess := range []string{"1122", "3345", "6251"} {
		p.Pass(7 * time.Second)
		p.enter("guess " + guess)
	}
	p.Survey("mastermind", "guesses")
	p.win()
	p.Pass(700 * time.Millisecond)
	p.Survey("mastermind-won", "Won in 4 guesses", "The code:")
	if p.Press(ui.Enter); !p.Quit {
		t.Error("Enter did not leave")
	}
}

func TestTheTwelfthMissShowsTheCodeAndAHeldKeyDoesNotLeave(t *testing.T) {
	p := start(t, "mastermind", "7")
	for i := range mastermind.MaxGuesses - 1 {
		p.enter("guess 11" + "2345671234567"[i:i+3])
	}
	p.Survey("mastermind-full")
	p.Press(ui.Up, ui.Enter, ui.Enter, ui.Enter)
	p.Survey("mastermind-lost", "Lost.", "The code was "+p.state().View.(mastermind.View).Secret)
	p.Pass(cabinet.KeyGuard - time.Millisecond)
	if p.Press(ui.Enter); p.Quit {
		t.Fatal("a key got through the guard")
	}
	p.Pass(time.Millisecond)
	if p.Press(ui.Enter); !p.Quit {
		t.Error("Enter did not leave")
	}
}

func TestFollowingMastermindsHintsWins(t *testing.T) {
	p := start(t, "mastermind", "4")
	for range 6 {
		if !p.state().Over() {
			p.Press("i", ui.Enter)
		}
	}
	p.Sees("Won in", "practice")
}
