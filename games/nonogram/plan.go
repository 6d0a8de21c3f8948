package nonogram

import (
	"image"
	"slices"

	"example.com/keycade/games/nonogram/solver"
)

// towardFill returns the nearest fill, and the step to take now: that fill itself, or crosses that it rests on.
func (v View) towardFill() (step, fill Deduction, ok bool) {
	// Cross all that can be crossed, round by round, until some line has a cell to fill.
	ahead, causes := v, map[image.Point]Deduction{}
	all := deductions(v.Lines())
	for ; !slices.ContainsFunc(all, Deduction.fills); all = deductions(ahead.Lines()) {
		if len(all) == 0 {
			return step, fill, false
		}
		for _, d := range all {
			for cell := d.Cells.First; cell <= d.Cells.Last; cell++ {
				if at := d.Line.At(cell); ahead.Cells[at.Y][at.X] == Blank {
					causes[at] = d
				}
			}
			// It fails if other lines have crossed all its cells.
			if cells, err := d.Stroke().Paint(ahead.Cells); err == nil {
				ahead.Cells = cells
			}
		}
	}
	var needed []image.Point
	for _, d := range slices.DeleteFunc(all, func(d Deduction) bool { return !d.fills() }) {
		if crosses := v.lacks(d.Line, d.Line.At(d.Cells.First)); !ok || len(crosses) < len(needed) {
			fill, needed, ok = d, crosses, true
		}
	}
	for step = fill; len(needed) > 0; needed = v.lacks(step.Line, needed[0]) {
		step = causes[needed[0]]
	}
	return step, fill, true
}

// lacks takes a line as it will be when it settles a cell. It returns the crosses in it that are not
// in the view yet, less those that the cell can do without.
func (v View) lacks(line Line, settled image.Point) (crosses []image.Point) {
	cells, place := []byte(line.Cells), settled.X
	if line.Column {
		place = settled.Y
	}
	for i, mark := range cells {
		if at := line.At(i); mark != v.Cells[at.Y][at.X] {
			cells[i] = Blank
			if narrowed, _, _ := solver.Narrow(line.Clue, string(cells)); narrowed[place] == Blank {
				cells[i], crosses = mark, append(crosses, at)
			}
		}
	}
	return crosses
}
