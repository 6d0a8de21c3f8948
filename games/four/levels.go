package four

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/keycade/games"
	"example.com/keycade/games/four/internal/board"
	"example.com/keycade/games/message"
)

// strength is how well the computer plays. None of it depends on time.
type strength struct {
	// sight is how many of its own moves ahead it sees a win. It sees the rival's one move less.
	sight int
	// lapse is how often it looks no further than the next disc.
	lapse float64
	// blind is how often it overlooks even a line of three: twice as often a slanted one.
	blind float64
	// whim is how far its taste in quiet moves strays.
	whim float64
	// solves is how many cells may be empty for it to play by the book and the solver.
	solves int
}

// grades are steps of strength, for the arcade's own rivals. Each scores
// about three points in four against the one before it, and the last nine in ten.
var grades = [...]strength{
	{sight: 1, blind: 0.3, whim: 30},
	{sight: 1, blind: 0.14, whim: 13},
	{sight: 2, lapse: 0.45, whim: 11},
	{sight: 3, lapse: 0.25, whim: 5.5},
	{sight: 3, lapse: 0.03, whim: 3},
	{sight: 6, whim: 1, solves: 24},
	{sight: 6, whim: 1, solves: 31},
	{sight: 4, whim: 1, solves: 35},
	{sight: 4, whim: 1, solves: board.Size},
}

type level struct {
	name           string
	title, summary message.ID
	strength
}

var levels = [...]level{
	{"easy", "four.easy", "four.easy_summary", grades[0]},
	{"fair", "four.fair", "four.fair_summary", grades[3]},
	{"hard", "four.hard", "four.hard_summary", strength{sight: 6, whim: 1.5}},
	{"perfect", "four.perfect", "four.perfect_summary", grades[len(grades)-1]},
}

// Grade names the variant in which the computer plays at a grade, from 1 to [Grades].
// These are custom variants: they have no hall of fame.
func Grade(n int) string { return "grade" + strconv.Itoa(n) }

// Grades is the number of grades.
const Grades = len(grades)

func gradeOf(variant string) int {
	for n := 1; n <= Grades; n++ {
		if variant == Grade(n) {
			return n
		}
	}
	return 0
}

// strengthOf plays perfectly in a variant that names no strength.
func strengthOf(variant string) strength {
	for _, level := range levels {
		if level.name == variant {
			return level.strength
		}
	}
	if n := gradeOf(variant); n > 0 {
		return grades[n-1]
	}
	return grades[Grades-1]
}

var squeeze = strings.NewReplacer(" ", "", "-", "", "_", "").Replace

func (rules) Custom(name string) (games.Variant, error) {
	if name == "2" {
		return games.Variant{Name: people, Seats: 2}, nil
	}
	if gradeOf(squeeze(name)) == 0 {
		return games.Variant{}, message.New("four.no_such_variant", message.Arg("name", fmt.Sprintf("%.40q", name)), message.Arg("most", Grades))
	}
	return games.Variant{Name: squeeze(name), Seats: 2, Level: true, Custom: true}, nil
}

func (rules) Describe(variant string) (name, summary message.Message) {
	for _, level := range levels {
		if level.name == variant {
			return message.New(level.title), message.New(level.summary)
		}
	}
	if n := gradeOf(variant); n > 0 {
		return message.New("four.grade", message.Arg("n", n)), message.New("four.grade_summary", message.Arg("n", n), message.Arg("most", Grades))
	}
	return message.New("four.people"), message.New("four.people_summary")
}
