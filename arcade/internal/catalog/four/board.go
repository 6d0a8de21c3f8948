package four

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	rules "example.com/keycade/games/four"
)

// firstRowTime is how long a disc takes to fall one row from rest.
const firstRowTime = 130 * time.Millisecond

type board struct {
	scene cabinet.Scene
	view  rules.View
	discs []rules.Disc
	// cursor is a column, from 1.
	cursor int
	// falls are those of the last discs, which are in the match already.
	falls []fall
}

type fall struct{ start, end time.Time }

// rows returns how far the disc has fallen. It speeds up, as a real one does.
func (f fall) rows(now time.Time) float64 {
	return math.Pow(float64(now.Sub(f.start))/float64(firstRowTime), 2)
}

func (b *board) Show(scene cabinet.Scene) {
	view, _ := scene.View.(rules.View)
	added, grew := strings.CutPrefix(view.Played, b.view.Played)
	if scene.Still || b.scene.View == nil || !grew || len(added) > 2 {
		b.falls, added = nil, ""
	}
	if column := rules.ColumnOf(scene.Suggestion); column != 0 && scene.Suggestion != b.scene.Suggestion {
		b.cursor = column
	}
	b.scene, b.view, b.discs = scene, view, view.Discs()
	b.land(scene.Now)
	for _, disc := range b.discs[len(b.discs)-len(added):] {
		// A quick reply waits for the disc before it, but no queue builds up behind fast players.
		start := scene.Now
		if len(b.falls) == 1 {
			start = b.falls[0].end
		} else {
			b.falls = nil
		}
		b.falls = append(b.falls, fall{start, start.Add(time.Duration(float64(firstRowTime) * math.Sqrt(float64(disc.Y))))})
	}
}

func (b *board) land(now time.Time) {
	b.falls = slices.DeleteFunc(b.falls, func(f fall) bool { return !now.Before(f.end) })
}

// Acting implements cabinet.Actor: the last disc lands before the end is told.
func (b *board) Acting() bool { return len(b.falls) > 0 }

func (b *board) myTurn() bool {
	return b.scene.Playable() && slices.Contains(b.scene.Seats, b.scene.Status.Turn)
}

func (b *board) Update(app *ui.App, event ui.Event) string {
	if b.land(app.Now()); !b.scene.Playable() {
		return ""
	}
	switch event := event.(type) {
	case ui.Hover:
		b.point(event.Zone)
	case ui.Click:
		if b.point(event.Zone) && event.Button == ui.LeftButton {
			return b.drop()
		}
	case ui.Press:
		return b.press(event.Key)
	}
	return ""
}

func (b *board) press(key ui.Key) string {
	switch digit, _ := key.Digit(); {
	case b.point(digit), key == ui.Enter, key == ui.Space, key == ui.Down:
		return b.drop()
	case key == ui.Home:
		b.point(1)
	case key == ui.End:
		b.point(rules.Columns)
	default:
		dx, _ := key.Arrow()
		b.point(b.cursor + dx)
	}
	return ""
}

// point moves the cursor, if there is such a column.
func (b *board) point(column int) bool {
	if column < 1 || column > rules.Columns {
		return false
	}
	b.cursor = column
	return true
}

// drop only aims while the rival is to move.
func (b *board) drop() string {
	if !b.myTurn() {
		return ""
	}
	return rules.Drop(b.cursor)
}

func (b *board) Buttons() []ui.Button {
	if !b.scene.Playable() {
		return nil
	}
	return []ui.Button{{Key: ui.Enter, Says: "four_board.drop"}}
}

func (b *board) Figures() []cabinet.Figure {
	return []cabinet.Figure{{Label: b.scene.T("four_board.discs"), Value: strconv.Itoa(len(b.discs))}}
}

func (b *board) Prompt() string {
	switch {
	case b.scene.Status.Over || b.view.Turn == 0:
		return ""
	case b.myTurn() && len(b.scene.Seats) == 1:
		return b.scene.T("four_board.your_move")
	}
	return b.scene.T("four_board.their_move", text.Arg("name", nameOf(b.scene.Language, b.view, b.view.Turn)))
}

// held is the seat whose disc hangs over the cursor, or 0.
func (b *board) held() games.Seat {
	if !b.myTurn() || b.Acting() {
		return 0
	}
	return b.scene.Status.Turn
}
