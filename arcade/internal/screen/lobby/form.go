package lobby

import (
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// form is a column of values, each changed by Left and Right or by a tap on its
// arrows. It draws only ASCII, since it is also how a wrong guess about the terminal is put right.
type form struct{ cursor int }

type formRow struct{ label, value string }

// The zones of a row.
const (
	formLabel = iota
	formLess
	formMore
	formZones
)

// update moves the cursor among count rows, and returns the step to take in the value under it.
func (f *form) update(event ui.Event, count int) (step int) {
	switch event := event.(type) {
	case ui.Scroll:
		f.cursor = min(max(f.cursor+event.Lines, 0), count-1)
	case ui.Click:
		if event.Zone >= 0 {
			f.cursor = event.Zone / formZones
			return [formZones]int{formLess: -1, formMore: 1}[event.Zone%formZones]
		}
	case ui.Press:
		dx, dy := event.Key.Arrow()
		switch event.Key {
		case ui.Space:
			dx = 1
		case ui.Tab:
			dy = 1
		case ui.BackTab:
			dy = -1
		}
		f.cursor = turned(f.cursor, dy, count)
		return dx
	}
	return 0
}

// turned returns the index that is step from at, in a ring of count.
func turned(at, step, count int) int { return ((at+step)%count + count) % count }

// draw gives each row so many lines, and its value so many columns.
func (f *form) draw(c ui.Canvas, rows []formRow, rowHeight, valueWidth int) {
	for i, row := range rows {
		line, selected := c.Row(i*rowHeight), i == f.cursor
		if selected {
			line.Fill(theme.Raised)
			line.Set(0, 0, '>', theme.Accent|theme.Bold)
		}
		label, value := line.SplitX(line.W - valueWidth - 6)
		label.Text(2, 0, row.label, emphasis(theme.Text, selected))
		label.Zone(i*formZones + formLabel)
		value.Set(1, 0, '<', theme.Accent|theme.Bold)
		value.Set(value.W-2, 0, '>', theme.Accent|theme.Bold)
		value.Inset(3, 0).Center(0, row.value, emphasis(theme.Gold, selected))
		less, more := value.SplitX(3)
		less.Zone(i*formZones + formLess)
		more.Zone(i*formZones + formMore)
	}
}
