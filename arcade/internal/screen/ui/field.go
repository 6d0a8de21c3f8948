package ui

import "example.com/keycade/arcade/internal/screen/theme"

// Field is one line of text being typed.
type Field struct {
	// Limit is the most columns that the text may take.
	Limit int
	// Placeholder is shown while the field is empty.
	Placeholder string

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
	c = c.Row(0).Inset(1, 0)
	if f.Value() == "" {
		c.Text(1, 0, f.Placeholder, theme.Muted)
	}
	c = c.Scrolling()
	x := c.Text(min(0, c.W-2-Width(f.before)), 0, f.before, theme.Text|theme.Bold)
	rest := f.after + " "
	size := firstGlyph(rest)
	x = c.Text(x, 0, rest[:size], theme.Text|theme.Reverse)
	c.Text(x, 0, f.after[min(size, len(f.after)):], theme.Text|theme.Bold)
}
