package nonogram

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/gamekit/lesson"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	rules "example.com/keycade/games/nonogram"
	"example.com/keycade/games/nonogram/solver"
)

// trainer asks for a cell that follows from one line. A position is stored as its cells and its clue, as in "..#..x.... 3 1".
type trainer struct{}

const longestDrill = 15

// drillLevels teach the techniques one by one. Each gives a line's length, its least number of runs, and the easiest technique that applies.
var drillLevels = [lesson.Levels]struct {
	length, runs int
	technique    rules.Technique
}{
	{10, 1, rules.Overlap}, {15, 2, rules.Overlap}, {10, 1, rules.Pinned}, {10, 2, rules.Capped}, {10, 1, rules.Gap},
	{10, 1, rules.Reach}, {15, 3, rules.Pinned}, {15, 3, rules.Gap}, {15, 2, rules.Split}, {15, 3, rules.Join},
}

func positionOf(line rules.Line) string { return line.Cells + " " + strings.Join(line.Numbers(), " ") }

func lineOf(position string) (line rules.Line, err error) {
	cells, clue, _ := strings.Cut(position, " ")
	for word := range strings.FieldsSeq(clue) {
		run, err := strconv.ParseUint(word, 10, 8)
		if err != nil || run == 0 {
			return line, fmt.Errorf("%.40q is not a clue", clue)
		}
		line.Clue = append(line.Clue, int(run))
	}
	if line.Cells = cells; len(cells) > longestDrill || strings.Trim(cells, ".#x") != "" || len(line.Clue) == 0 || len(line.Deductions()) == 0 {
		return line, fmt.Errorf("nothing follows from the line %.60q", position)
	}
	return line, nil
}

// Invent draws a solved line, forgets most of it, and tries again until the level's technique is the easiest.
func (trainer) Invent(level int, rng *rand.Rand) string {
	step := drillLevels[level-1]
	cells := make([]byte, step.length)
	for {
		for i, filled := 0, rng.IntN(2) == 0; i < len(cells); i++ {
			if filled = filled != (rng.IntN(3) == 0); filled {
				cells[i] = rules.Filled
			} else {
				cells[i] = rules.Crossed
			}
		}
		line := rules.Line{Clue: solver.Runs(string(cells))}
		if len(line.Clue) < step.runs || len(line.Clue) > rules.MostRuns {
			continue
		}
		for i := range cells {
			if step.technique == rules.Overlap || rng.IntN(4) > 0 {
				cells[i] = rules.Blank
			}
		}
		line.Cells = string(cells)
		// A player gets further by marking what is easy, and the harder techniques seldom come up before that.
		d, ok := rules.Easiest(line)
		for ; ok && d.Technique < step.technique; d, ok = rules.Easiest(line) {
			marked, _ := d.Stroke().Paint([]string{line.Cells})
			line.Cells = marked[0]
		}
		// Most blank cells must be wrong answers, or a guess would do.
		narrowed, _, _ := solver.Narrow(line.Clue, line.Cells)
		if ok && d.Technique == step.technique && 5*strings.Count(narrowed, ".") >= 3*strings.Count(line.Cells, ".") {
			return positionOf(line)
		}
	}
}

// Mistake takes the line that proved a wrong mark wrong, or else one through that cell which had something better to offer.
func (trainer) Mistake(_ context.Context, step games.Step) (string, int) {
	before, _ := step.Before.(rules.View)
	j := before.Solution().Judge(step)
	for _, cell := range j.Wrong {
		if d, ok := j.Sound.Proof(cell); ok && len(d.Line.Clue) > 0 {
			return positionOf(d.Line), 2
		}
	}
	for _, cell := range j.Wrong {
		if d, ok := rules.Easiest(j.Sound.Row(cell.Y), j.Sound.Column(cell.X)); ok && len(d.Line.Clue) > 0 {
			return positionOf(d.Line), 1
		}
	}
	return "", 0
}

func (trainer) Disguise(position string, _ *rand.Rand) string {
	line, err := lineOf(position)
	if err != nil {
		return position
	}
	cells := []byte(line.Cells)
	slices.Reverse(cells)
	slices.Reverse(line.Clue)
	return positionOf(rules.Line{Clue: line.Clue, Cells: string(cells)})
}

func (trainer) Pose(position string) (lesson.Drill, error) {
	line, err := lineOf(position)
	if err != nil {
		return nil, err
	}
	d, _ := rules.Easiest(line)
	return posed{d}, nil
}

// posed is a drill, with its easiest answer.
type posed struct{ rules.Deduction }

func (p posed) Task() text.Message {
	if p.Stroke().Verb == rules.Fill {
		return text.New("nonogram_drill.task_fill")
	}
	return text.New("nonogram_drill.task_cross")
}

func (p posed) Show() (games.View, games.Seat) {
	clues := solver.Clues{Rows: [][]int{slices.Clone(p.Line.Clue)}, Columns: [][]int{}}
	return rules.View{Clues: clues, Cells: []string{p.Line.Cells}, Wanted: p.Stroke().Mark()}, games.Solo
}

// Try takes any marks that follow, whichever the task asked for.
func (p posed) Try(move string) (lesson.Verdict, error) {
	stroke, err := rules.ReadStroke(move)
	if err != nil || stroke.Verb == rules.Clear {
		verb, _, _ := strings.Cut(move, " ")
		return lesson.Verdict{}, games.Harmless(text.New("drill.not_in_drills", text.Arg("move", verb)))
	}
	stroke.Blanks = true
	marked, err := stroke.Paint([]string{p.Line.Cells})
	if err != nil {
		return lesson.Verdict{}, err
	}
	narrowed, _, _ := solver.Narrow(p.Line.Clue, p.Line.Cells)
	for x := range len(narrowed) {
		if mark := marked[0][x]; mark != rules.Blank && mark != narrowed[x] {
			id := text.ID("nonogram_drill.could_be_filled")
			if mark == rules.Filled {
				id = "nonogram_drill.could_be_empty"
			}
			return lesson.Verdict{Why: games.Sentences(text.New(id, text.Arg("n", x+1)), p.Reason()), Better: p.Stroke().String(), Marks: p.Marks()}, nil
		}
	}
	return lesson.Verdict{Right: true}, nil
}
