package line_test

import (
	"strings"
	"testing"

	"example.com/keycade/arcade/internal/testkit/arcadetest"
	"example.com/keycade/games/mastermind/solver"
)

// drillAnswer is what a script reads at a drill of Mastermind.
type drillAnswer struct {
	Status, Why, Better string
	Rank                int
	ErrorCode           string `json:"error_code"`
	Right               *bool
	Drill               struct {
		Task, From     string
		Solved, Missed int
	}
	Board struct {
		Pegs, Colors int
		Guesses      []struct {
			Code        string
			Exact, Near int
		}
	}
}

func (s script) drill(line string) drillAnswer {
	if line != "" {
		s.Send(line)
	}
	return decode[drillAnswer](s.player.t, s.ReadLine())
}

func (a drillAnswer) fitting() string {
	var clues []solver.Clue
	for _, guess := range a.Board.Guesses {
		clues = append(clues, solver.Clue{Guess: guess.Code, Answer: solver.Answer{Exact: guess.Exact, Near: guess.Near}})
	}
	codes, _ := solver.Possible(solver.Level{Pegs: a.Board.Pegs, Colors: a.Board.Colors, Repeats: !strings.Contains(a.Drill.Task, "twice")}, clues)
	return codes[0]
}

func TestAMistakeOfAMatchComesBackAsADrill(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	match := ada.last("play mastermind 1", "guess 111", "guess 111", "resign").Match
	s := ada.start("drill mastermind")
	defer s.Close()
	// On a busy machine a new position may come first.
	now := s.drill("")
	for now.Drill.From != match {
		if now = s.drill(now.fitting()); now.Drill.Solved > 1000 {
			t.Fatal("the mistake never came")
		}
	}
	if next := s.drill(" Guess " + now.fitting() + "\r"); next.Right == nil || !*next.Right || next.Drill.From != "" || next.Drill.Solved != now.Drill.Solved+1 {
		t.Errorf("after %+v comes %+v", now, next)
	}
}

func TestARushInLinesEndsAtThreeMissesAndRanksAsTyped(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	s := ada.start("drill mastermind --rush")
	defer s.Close()
	now := s.drill("")
	for line, code := range map[string]string{"hint": "not_in_drills", "undo": "not_in_drills", "guess 1": "wrong_length", "skip": "bad_move"} {
		if got := s.drill(line); got.ErrorCode != code || got.Right != nil || got.Drill != now.Drill {
			t.Errorf("%s gives %+v", line, got)
		}
	}
	now = s.drill(now.fitting())
	for missed := 1; missed <= 3; missed++ {
		if now = s.drill(now.Board.Guesses[0].Code); *now.Right || now.Why == "" || now.Better == "" || now.Drill.Missed != missed {
			t.Fatalf("miss %d gives %+v", missed, now)
		}
	}
	if now.Status != "lost" || now.Rank != 1 || now.Drill.Solved != 1 {
		t.Errorf("it ends with %+v", now)
	}
	if late := s.drill(now.fitting()); late.ErrorCode != "match_over" {
		t.Errorf("one more answer gives %+v", late)
	}
	if next := s.drill("new"); next.Status != "playing" || next.Drill.Solved+next.Drill.Missed != 0 {
		t.Errorf("a new rush begins with %+v", next)
	}
	if said := ada.Output("scores mastermind --rush --typed", ""); !strings.Contains(said, "1st, ") || strings.Contains(said, ", match ") {
		t.Errorf("a rush has a place and no match to replay, but its board says:\n%s", said)
	}
	if typed := ada.last("scores mastermind --rush --typed").Entries; len(typed) != 1 || typed[0].Score != 1 || len(ada.last("scores mastermind --rush").Entries) != 0 {
		t.Errorf("the typed board has %+v", typed)
	}
	ada.refused("drill mulan", "", "Mulan has no drills")
}

func TestEachPositionIsReadOutAndAnEndingOnlyOnce(t *testing.T) {
	ada := named(t, arcadetest.Start(t), "ada")
	said := ada.Output("drill mastermind --rush", "guess 111\nresign\nstatus\nquit\n")
	for _, words := range []string{"Position 1.", "Position 2.", "You stopped the rush"} {
		if got := strings.Count(said, words); got != 1 {
			t.Errorf("%q is said %d times in:\n%s", words, got, said)
		}
	}
}
