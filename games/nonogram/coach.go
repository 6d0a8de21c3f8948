package nonogram

import (
	"context"
	"errors"
	"image"
	"slices"

	"example.com/keycade/games"
	"example.com/keycade/games/message"
	"example.com/keycade/games/nonogram/solver"
)

// Coach implements games.Coach. It reasons on one line at a time, and solves the clues only to find wrong marks.
type Coach struct{}

var errNoBoard = errors.New("this is not a nonogram")

func cellAt(p image.Point) games.Cell { return games.Cell{X: p.X + 1, Y: p.Y + 1} }

// Solution is a puzzle's filled and crossed cells, row by row.
type Solution []string

// Solution works out that of a dealt view, from its clues alone.
func (v View) Solution() Solution {
	solution, _ := v.ByLines()
	return solution
}

func (s Solution) refutes(x, y int, mark byte) bool {
	return mark != Blank && y < len(s) && (mark == Filled) != (s[y][x] == Filled)
}

// Wrong lists the cells of a view whose marks are not those of the solution.
func (s Solution) Wrong(v View) (cells []image.Point) {
	for y, row := range v.Cells {
		for x := range len(row) {
			if s.refutes(x, y, row[x]) {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

// Found counts the cells of a view that are rightly filled.
func (s Solution) Found(v View) int {
	found := 0
	for y, row := range v.Cells {
		for x := range len(row) {
			if row[x] == Filled && !s.refutes(x, y, Filled) {
				found++
			}
		}
	}
	return found
}

// Easiest returns the easiest deduction of some lines, if there is one.
func Easiest(lines ...Line) (Deduction, bool) {
	all := deductions(lines)
	if len(all) == 0 {
		return Deduction{}, false
	}
	return all[0], true
}

// deductions lists all that follows from some lines, the easiest first.
func deductions(lines []Line) (all []Deduction) {
	for _, line := range lines {
		all = append(all, line.Deductions()...)
	}
	slices.SortStableFunc(all, easier)
	return all
}

func (v View) sayWrong(cell image.Point) message.Message {
	id := message.ID("nonogram_coach.wrong_cross")
	if v.Cells[cell.Y][cell.X] == Filled {
		id = "nonogram_coach.wrong_fill"
	}
	return message.New(id, message.Arg("column", cell.X+1), message.Arg("row", cell.Y+1))
}

// Hint points out a wrong mark if there is one, and else the easiest fill, or crosses that the next fill needs.
func (Coach) Hint(_ context.Context, view games.View) (games.Hint, error) {
	v, ok := view.(View)
	switch {
	case !ok:
		return games.Hint{}, errNoBoard
	case !v.Dealt():
		return games.Hint{Move: Deal, Reason: message.New("nonogram_coach.deal")}, nil
	case v.Picture != nil:
		return games.Hint{}, games.ErrOver
	}
	if wrong := v.Solution().Wrong(v); len(wrong) > 0 {
		return games.Hint{
			Move:   Stroke{Verb: Clear, From: wrong[0], To: wrong[0]}.String(),
			Reason: games.Sentences(v.sayWrong(wrong[0]), message.New("nonogram_coach.clear", message.Arg("n", len(wrong)))),
			Marks:  games.Marks{Targets: []games.Cell{cellAt(wrong[0])}},
		}, nil
	}
	step, fill, ok := v.towardFill()
	if !ok {
		return games.Hint{}, games.ErrOver
	}
	hint := games.Hint{Move: step.Stroke().String(), Reason: step.Reason(), Marks: step.Marks()}
	if !step.fills() {
		hint.Reason = games.Sentences(hint.Reason, message.New("nonogram_coach.needed", message.Arg("line", fill.Line.Name())))
	}
	return hint, nil
}

// Judged is what one move did.
type Judged struct {
	// Sound is the board before the move, without its wrong marks.
	Sound View
	// Right and Wrong are the cells that the move marked.
	Right, Wrong []image.Point
}

// Judge sorts the marks that a step made. There are none for the deal, or for a view of another game.
func (s Solution) Judge(step games.Step) (j Judged) {
	before, _ := step.Before.(View)
	after, _ := step.After.(View)
	if !before.Dealt() || len(after.Cells) != len(before.Cells) {
		return j
	}
	j.Sound = before
	j.Sound.Cells = slices.Clone(before.Cells)
	for y, row := range after.Cells {
		sound := []byte(before.Cells[y])
		for x, was := range sound {
			if s.refutes(x, y, was) {
				sound[x] = Blank
			}
			switch {
			case row[x] == Blank || row[x] == was:
			case s.refutes(x, y, row[x]):
				j.Wrong = append(j.Wrong, image.Pt(x, y))
			default:
				j.Right = append(j.Right, image.Pt(x, y))
			}
		}
		if string(sound) != before.Cells[y] {
			j.Sound.Cells[y] = string(sound)
		}
	}
	return j
}

// Proof returns the easiest deduction that settles a cell by its row or its column, if there is one.
func (v View) Proof(cell image.Point) (Deduction, bool) {
	all := slices.DeleteFunc(append(v.Row(cell.Y).Deductions(), v.Column(cell.X).Deductions()...), func(d Deduction) bool { return !cell.In(d.Stroke().Run()) })
	if len(all) == 0 {
		return Deduction{}, false
	}
	return slices.MinFunc(all, easier), true
}

// Remark calls a wrong mark a mistake, and gives the reason for the hardest of a move's right ones.
func (Coach) Remark(_ context.Context, step games.Step) (games.Remark, error) {
	after, ok := step.After.(View)
	if !ok {
		return games.Remark{}, errNoBoard
	}
	j := after.Solution().Judge(step)
	if len(j.Wrong) > 0 {
		remark := games.Remark{Mistake: true, Comment: after.sayWrong(j.Wrong[0])}
		if d, ok := j.Sound.Proof(j.Wrong[0]); ok {
			remark.Comment, remark.Proof = games.Sentences(remark.Comment, d.Reason()), d.Marks().Proof
		}
		for _, cell := range j.Wrong {
			remark.Targets = append(remark.Targets, cellAt(cell))
		}
		return remark, nil
	}
	var proofs []Deduction
	for _, cell := range j.Right {
		d, ok := j.Sound.Proof(cell)
		if !ok {
			return games.Remark{Comment: message.New("nonogram_coach.leap", message.Arg("column", cell.X+1), message.Arg("row", cell.Y+1))}, nil
		}
		proofs = append(proofs, d)
	}
	if len(proofs) == 0 {
		return games.Remark{}, nil
	}
	// A stroke along a line was most likely read from that line, and not from each that crosses it.
	d := slices.MaxFunc(proofs, easier)
	if stroke, err := ReadStroke(step.Move); err == nil && stroke.From != stroke.To {
		along := j.Sound.Row(stroke.From.Y)
		if stroke.From.X == stroke.To.X {
			along = j.Sound.Column(stroke.From.X)
		}
		for _, other := range along.Deductions() {
			if other.Stroke().Run().Overlaps(stroke.Run()) {
				d = other
				break
			}
		}
	}
	return games.Remark{Comment: d.Reason(), Marks: d.Marks()}, nil
}

// Verdict says what was left of a puzzle, or how large a solved one was.
func (Coach) Verdict(_ context.Context, _ games.View, last games.Step) (games.Remark, error) {
	end, ok := last.After.(View)
	if !ok || !end.Dealt() {
		return games.Remark{}, errNoBoard
	}
	_, wanted := end.Tally()
	solution := end.Solution()
	filled, wrong := solution.Found(end), solution.Wrong(end)
	if filled == wanted && len(wrong) == 0 {
		_, across := solver.Count(end.Rows)
		_, down := solver.Count(end.Columns)
		return games.Remark{Comment: message.New("nonogram_coach.solved", message.Arg("cells", wanted), message.Arg("runs", min(across, down)))}, nil
	}
	return games.Remark{Comment: message.New("nonogram_coach.stopped", message.Arg("right", filled), message.Arg("cells", wanted), message.Arg("wrong", len(wrong)))}, nil
}
