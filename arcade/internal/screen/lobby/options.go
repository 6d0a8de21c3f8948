package lobby

import (
	"slices"

	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// option is something to do on a page of type P. It has a key of its own, and two lines of a list.
type option[P any] struct {
	key          ui.Key
	label, about string
	do           func(page P, app *ui.App)
}

// options head a list, above the things that the page is about.
type options[P any] []option[P]

// update does the option that the event chooses, if it chooses one. If it
// chooses one of the things below them instead, update returns which.
func (o options[P]) update(page P, app *ui.App, event ui.Event, list *ui.List, things int) (thing int, chosen bool) {
	chosen = list.Update(event, len(o)+things)
	if at := slices.IndexFunc(o, func(o option[P]) bool { return o.key == ui.KeyOf(event) }); at >= 0 {
		list.Cursor, chosen = at, true
	}
	thing = list.Cursor - len(o)
	if chosen && thing < 0 {
		o[list.Cursor].do(page, app)
	}
	return thing, chosen && thing >= 0
}

func (o options[P]) draw(c ui.Canvas, list *ui.List, things int, drawThing func(c ui.Canvas, thing int, selected bool)) {
	list.Draw(c, len(o)+things, 2, func(c ui.Canvas, i int, selected bool) {
		mark, words := c.SplitX(2)
		if i >= len(o) {
			mark.Set(0, 0, '◆', theme.Gold)
			drawThing(words, i-len(o), selected)
			return
		}
		mark.Text(0, 0, string(o[i].key), theme.Accent|theme.Bold)
		words.Text(0, 0, o[i].label, emphasis(theme.Text, selected))
		words.Text(0, 1, o[i].about, theme.Muted)
	})
}
