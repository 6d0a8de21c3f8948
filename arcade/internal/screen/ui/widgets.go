package ui

import (
	"strings"

	"example.com/keycade/arcade/internal/screen/theme"
)

// The zones of the widgets. A screen has at most one List, and Tabs with
// different IDs.
const (
	listZone = -2
	tabsZone = -100
)

// List is a cursor in a column of rows that scrolls.
type List struct {
	Cursor int

	top, shown, rowHeight int
}

// Update moves the cursor among count rows, and tells whether the row under it
// was chosen, by Enter, Space or a click.
func (l *List) Update(event Event, count int) (chosen bool) {
	if count == 0 {
		l.Cursor = 0
		return false
	}
	switch event := event.(type) {
	case Scroll:
		l.Cursor += event.Lines
	case Click:
		if event.Zone == listZone {
			row := l.top + event.Y/l.rowHeight
			chosen, l.Cursor = row < count, row
		}
	case Press:
		chosen = event.Key == Enter || event.Key == Space
		l.Cursor = scrolled(event.Key, l.Cursor, l.shown, count)
		if event.Key == Up || event.Key == Down {
			l.Cursor = (l.Cursor + count) % count
		}
	}
	l.Cursor = min(max(l.Cursor, 0), count-1)
	return chosen
}

// scrolled returns where a key takes a position. It may be out of range.
func scrolled(key Key, at, page, count int) int {
	switch key {
	case PageUp:
		return at - page
	case PageDown:
		return at + page
	case Home:
		return 0
	case End:
		return count - 1
	}
	_, dy := key.Arrow()
	return at + dy
}

// Draw marks the cursor, and calls row for the inside of each row on show.
func (l *List) Draw(c Canvas, count, rowHeight int, row func(c Canvas, i int, selected bool)) {
	l.rowHeight, l.shown = rowHeight, max(1, c.H/rowHeight)
	l.Cursor = max(0, min(l.Cursor, count-1))
	l.top = max(0, min(l.top, l.Cursor, count-l.shown), l.Cursor-l.shown+1)
	rows := c.Sub(0, 0, c.W, min(count, l.shown)*rowHeight)
	if count > l.shown {
		rows = rows.Sub(0, 0, c.W-2, rows.H)
	}
	rows.Zone(listZone)
	c.scrollbar(l.top, l.shown, count)
	for i := l.top; i < min(count, l.top+l.shown); i++ {
		area := rows.Sub(0, (i-l.top)*rowHeight, rows.W, rowHeight)
		if i == l.Cursor {
			area.Fill(theme.Raised)
			area.Set(0, (rowHeight-1)/2, '►', theme.Accent)
		}
		row(area.Sub(2, 0, area.W-3, area.H), i, i == l.Cursor)
	}
}

// Tabs is a choice among labels on one line.
type Tabs struct {
	Index int
	// ID tells apart the Tabs of one screen: 0, 1 and so on.
	ID int
	// Previous and Next are the keys that change the choice. Left and Right by default.
	Previous, Next Key
}

const maxTabs = 100

// Update tells whether the event changed the choice among count labels.
func (t *Tabs) Update(event Event, count int) (changed bool) {
	before, previous, next := t.Index, t.Previous, t.Next
	if next == "" {
		previous, next = Left, Right
	}
	switch event := event.(type) {
	case Press:
		if event.Key == next && count > 0 {
			t.Index = (t.Index + 1) % count
		} else if event.Key == previous && count > 0 {
			t.Index = (t.Index + count - 1) % count
		}
	case Click:
		if i := t.zone(0) - event.Zone; i >= 0 && i < count {
			t.Index = i
		}
	}
	return t.Index != before
}

func (t *Tabs) zone(i int) int { return tabsZone - t.ID*maxTabs - i }

// TabsWidth returns the columns that labels take side by side.
func TabsWidth(labels []string) int { return Width(strings.Join(labels, "  ")) + 2 }

// Draw centers the labels on the first line of c. If they do not all fit, it
// shows the chosen one between arrows.
func (t *Tabs) Draw(c Canvas, labels ...string) {
	if len(labels) == 0 {
		return
	}
	t.Index = min(max(t.Index, 0), len(labels)-1)
	chosen, width := theme.Fill(theme.Accent)|theme.Bold, TabsWidth(labels)
	if width > c.W {
		left, right := c.Row(0).SplitX(c.W / 2)
		left.Zone(t.zone((t.Index + len(labels) - 1) % len(labels)))
		right.Zone(t.zone((t.Index + 1) % len(labels)))
		c.Center(0, " "+labels[t.Index]+" ", chosen)
		c.Text(0, 0, " ◄ ", theme.Accent.On(theme.Raised))
		c.Right(0, " ► ", theme.Accent.On(theme.Raised))
		return
	}
	x := (c.W - width) / 2
	for i, label := range labels {
		tab, style := c.Sub(x, 0, Width(label)+2, 1), theme.Muted
		if i == t.Index {
			style = chosen
			tab.Fill(theme.Accent)
		}
		tab.Text(1, 0, label, style)
		tab.Zone(t.zone(i))
		x += tab.W
	}
}

// Field is one line of text being typed.
type Field struct {
	// Limit is the most columns that the text may take.
	Limit int
	// Placeholder is shown while the field is empty.
	Placeholder string
	// Secret text, such as a recovery code, is kept from a phone's suggestions.
	Secret bool

	before, after string
}

// bytesPerColumn bounds a text made of marks, which take no columns.
const bytesPerColumn = 16

// Value returns the text.
func (f *Field) Value() string { return f.before + f.after }

// Set replaces the text, and puts the cursor at its end.
func (f *Field) Set(text string) { f.before, f.after = text, "" }

// Update tells whether the field used the event. It uses everything printable,
// so ask it before looking at the key: here q is a letter.
func (f *Field) Update(event Event) (used bool) {
	press, _ := event.(Press)
	switch {
	case press.Text != "":
		if grown := f.before + press.Text + f.after; Width(grown) <= f.Limit && len(grown) <= f.Limit*bytesPerColumn {
			f.before += press.Text
		}
	case press.Key == Backspace:
		f.before = f.before[:lastGlyph(f.before)]
	case press.Key == Delete:
		f.after = f.after[firstGlyph(f.after):]
	case press.Key == Left:
		f.moveTo(lastGlyph(f.before))
	case press.Key == Right:
		f.moveTo(len(f.before) + firstGlyph(f.after))
	case press.Key == Home:
		f.moveTo(0)
	case press.Key == End:
		f.Set(f.Value())
	default:
		return false
	}
	return true
}

func (f *Field) moveTo(at int) {
	text := f.Value()
	f.before, f.after = text[:at], text[at:]
}

func firstGlyph(text string) (size int) {
	glyph, _ := nextGlyph(text)
	return len(glyph)
}

func lastGlyph(text string) (at int) {
	for next := 0; next < len(text); next += firstGlyph(text[next:]) {
		at = next
	}
	return at
}

// Draw shows the field across the first line of c.
func (f *Field) Draw(c Canvas) {
	c.Row(0).Fill(theme.Raised)
	c.takesText(f.Secret)
	c = c.Row(0).Inset(1, 0)
	if f.Value() == "" {
		c.Text(1, 0, f.Placeholder, theme.Muted)
	}
	c = c.Scrolling()
	x := c.Text(min(0, c.W-2-Width(f.before)), 0, f.before, theme.Text|theme.Bold)
	rest := f.after + " "
	size := firstGlyph(rest)
	x = c.Text(x, 0, rest[:size], theme.Text|theme.Bold|theme.Reverse)
	c.Text(x, 0, f.after[min(size, len(f.after)):], theme.Text|theme.Bold)
}
