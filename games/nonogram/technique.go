package nonogram

import (
	"cmp"
	"slices"
	"strings"

	"example.com/keycade/games"
	"example.com/keycade/games/message"
	"example.com/keycade/games/nonogram/solver"
)

// Technique is a way in which cells follow from one line.
type Technique int

// The techniques, the easiest first.
const (
	// Exact places runs that take up their whole line.
	Exact Technique = iota
	// Overlap fills what a run covers however far it slides, going by the clue alone.
	Overlap
	// Complete crosses the rest of a line that matches its clue.
	Complete
	// Pinned is an overlap that needs the marks in the line.
	Pinned
	// Capped crosses the cell beside a run that has its full length.
	Capped
	// Gap crosses a gap between crosses in which no run can go.
	Gap
	// Reach crosses cells that no run can reach.
	Reach
	// Join fills a cell, and Split crosses one, because the other mark would leave no way to place the runs.
	Join
	Split
)

var reasons = [...]message.ID{
	Exact: "nonogram_coach.exact", Overlap: "nonogram_coach.overlap", Complete: "nonogram_coach.complete",
	Pinned: "nonogram_coach.pinned", Capped: "nonogram_coach.capped", Gap: "nonogram_coach.gap",
	Reach: "nonogram_coach.reach", Join: "nonogram_coach.join", Split: "nonogram_coach.split",
}

// Deduction is some cells of a line that follow from its clue and its marks.
type Deduction struct {
	Line      Line
	Technique Technique
	// Cells begins and ends with a blank cell. All its blank cells get the same mark.
	Cells solver.Span
	// proof is the cells that show why, and run the length of the run in question.
	proof solver.Span
	run   int
}

// Deductions lists all that follows from the line, the easiest and then the longest first.
// There is nothing if its marks do not fit its clue.
func (l Line) Deductions() (all []Deduction) {
	narrowed, spans, _ := solver.Narrow(l.Clue, l.Cells)
	if narrowed == l.Cells {
		return nil
	}
	_, free, _ := solver.Narrow(l.Clue, strings.Repeat(string(Blank), len(l.Cells)))
	for cell := range len(narrowed) {
		if narrowed[cell] == l.Cells[cell] {
			continue
		}
		d := Deduction{Line: l, Cells: solver.Span{First: cell, Last: cell}, proof: solver.Span{Last: len(l.Cells) - 1}}
		if narrowed[cell] == Filled {
			d.explainFilled(free, spans)
		} else {
			d.explainEmpty(narrowed, spans)
		}
		if last := len(all) - 1; last >= 0 && all[last].extends(d) {
			all[last].Cells.Last = cell
		} else {
			all = append(all, d)
		}
	}
	slices.SortStableFunc(all, easier)
	return all
}

func easier(a, b Deduction) int {
	return cmp.Or(cmp.Compare(a.Technique, b.Technique), b.Cells.Len()-a.Cells.Len())
}

// extends tells whether one stroke and one reason cover both.
func (d Deduction) extends(next Deduction) bool {
	between := d.Line.Cells[d.Cells.Last+1 : next.Cells.First]
	return d.Technique == next.Technique && d.proof == next.proof && d.run == next.run &&
		(d.Technique == Complete || strings.Trim(between, string(d.Stroke().Mark())) == "")
}

func (d *Deduction) explainFilled(free, pinned []solver.Span) {
	cell := d.Cells.First
	for _, try := range []struct {
		technique Technique
		spans     []solver.Span
	}{{Overlap, free}, {Pinned, pinned}} {
		for i, span := range try.spans {
			if run := d.Line.Clue[i]; cell > span.Last-run && cell < span.First+run {
				if d.Technique, d.proof, d.run = try.technique, span, run; d.Technique == Overlap && span.Len() == run {
					d.Technique = Exact
				}
				return
			}
		}
	}
	d.Technique = Join
}

func (d *Deduction) explainEmpty(narrowed string, spans []solver.Span) {
	cell, l := d.Cells.First, d.Line
	if l.Matches() {
		d.Technique = Complete
		return
	}
	for _, block := range solver.Spans(l.Cells, Filled) {
		full := cell == block.First-1 || cell == block.Last+1
		for i, span := range spans {
			full = full && (l.Clue[i] <= block.Len() || !span.Holds(block.First) || !span.Holds(block.Last))
		}
		if full {
			d.Technique, d.proof, d.run = Capped, block, block.Len()
			return
		}
	}
	for _, gap := range solver.Spans(l.Cells, Blank, Filled) {
		if gap.Holds(cell) && strings.Trim(narrowed[gap.First:gap.Last+1], string(Crossed)) == "" {
			d.Technique, d.proof = Gap, gap
			return
		}
	}
	if d.Technique = Reach; slices.ContainsFunc(spans, func(span solver.Span) bool { return span.Holds(cell) }) {
		d.Technique = Split
	}
}

func (d Deduction) fills() bool {
	return slices.Contains([]Technique{Exact, Overlap, Pinned, Join}, d.Technique)
}

// Stroke is the move that marks the cells.
func (d Deduction) Stroke() Stroke {
	s := Stroke{Verb: Cross, From: d.Line.At(d.Cells.First), To: d.Line.At(d.Cells.Last), Blanks: true}
	if d.fills() {
		s.Verb, s.Blanks = Fill, false
	}
	return s
}

// Reason names the line and the technique, and says which cells follow and why.
func (d Deduction) Reason() message.Message {
	id, cells := reasons[d.Technique], message.New("nonogram_coach.cell", message.Arg("n", d.Cells.First+1))
	if d.Cells.Len() > 1 {
		cells = message.New("nonogram_coach.cells", message.Arg("first", d.Cells.First+1), message.Arg("last", d.Cells.Last+1))
	}
	if d.Technique == Pinned && d.proof.Len() == d.run {
		id = "nonogram_coach.placed"
	}
	return message.New(id, message.Arg("line", d.Line.Name()), message.Arg("clue", strings.Join(d.Line.Numbers(), " ")),
		message.Arg("cells", cells), message.Arg("run", d.run), message.Arg("first", d.proof.First+1), message.Arg("last", d.proof.Last+1))
}

// Marks points at the blank cells to mark, and at those that show why.
func (d Deduction) Marks() (marks games.Marks) {
	for cell := range len(d.Line.Cells) {
		if at := cellAt(d.Line.At(cell)); d.Cells.Holds(cell) && d.Line.Cells[cell] == Blank {
			marks.Targets = append(marks.Targets, at)
		} else if d.proof.Holds(cell) {
			marks.Proof = append(marks.Proof, at)
		}
	}
	return marks
}
