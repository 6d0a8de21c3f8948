package page

import (
	"slices"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text/phrase"
)

// Standing is a line of any ranked table.
type Standing struct {
	Rank              int
	Name, Score, Note string
	// Match is empty if the line has no replay.
	Match string
	You   bool
}

// Standings lists a page of a hall of fame.
func (l *Lobby) Standings(scores play.Scores) []Standing {
	return Rows(scores.Entries, scores.You, func(e play.Entry) Standing {
		return Standing{e.Rank, e.Player, l.Say(phrase.Entry(scores.Hall, e)), l.Say(phrase.Date(e.At)), e.Match, e.You}
	})
}

// Rows lists a page of any board, and then the player's own place if it is on another.
func Rows[T any](entries []T, own *T, row func(T) Standing) (rows []Standing) {
	for _, entry := range entries {
		rows = append(rows, row(entry))
	}
	if own != nil && !slices.ContainsFunc(rows, func(s Standing) bool { return s.You }) {
		rows = append(rows, row(*own))
	}
	return rows
}

// noteWidth keeps the scores in a column, whether a date has one digit for its day or two.
const noteWidth = 12

var medals = [...]theme.Style{theme.Gold, theme.Grey, theme.Brown}

// Draw fills the first line of c.
func (s Standing) Draw(c ui.Canvas) {
	rank, color := strconv.Itoa(s.Rank), theme.Muted
	if s.Rank <= len(medals) {
		color = medals[s.Rank-1] | theme.Bold
	}
	x := c.Text(max(0, 2-len(rank)), 0, rank, color) + 1
	if c.W >= 48 {
		if s.Rank <= len(medals) {
			c.Set(x, 0, '★', color)
		}
		x += 2
	}
	if c.W >= 54 && s.Note != "" {
		c.Right(0, s.Note, theme.Muted)
		c, _ = c.SplitX(c.W - max(noteWidth, ui.Width(s.Note)) - 2)
	}
	room := c.Right(0, s.Score, theme.Text) - x - 1
	if !s.You {
		c.Text(x, 0, ui.CutName(s.Name, room), Emphasis(theme.Text, s.Rank == 1))
		return
	}
	you := func(name string) string { return phrase.You(name, true).In(c.Language()) }
	c.Text(x, 0, you(ui.CutName(s.Name, room-ui.Width(you("")))), theme.Accent|theme.Bold)
}

// drawVacancies draws the places of a top ten that nobody holds yet.
func drawVacancies(c ui.Canvas, taken int) {
	for i := taken; i < min(play.TopEntries, c.H); i++ {
		rank := strconv.Itoa(i + 1)
		c.Text(2-len(rank), i, rank, theme.Muted)
		c.Text(3, i, strings.Repeat(" ·", max(0, c.W-3)/2), theme.Line)
	}
}

// DrawTop draws standings to look at, with no cursor.
func DrawTop(c ui.Canvas, rows []Standing) {
	for y, row := range rows[:min(len(rows), c.H)] {
		row.Draw(c.Row(y))
	}
	drawVacancies(c, len(rows))
}

// DrawStandings draws standings to choose from.
func DrawStandings(c ui.Canvas, list *ui.List, rows []Standing) {
	if len(rows) == 0 || rows[0].Rank == 1 {
		drawVacancies(c.Sub(2, 0, c.W-3, c.H), len(rows))
	}
	list.Draw(c, len(rows), 1, func(c ui.Canvas, i int, _ bool) { rows[i].Draw(c) })
}

// PodiumHeight is the lines that a podium takes.
const PodiumHeight = 14

// DrawPodium puts the first three on their steps.
func DrawPodium(c ui.Canvas, rows []Standing) {
	width := min(c.W/3, 26)
	c = c.Column(3 * width)
	for column, place := range []int{1, 0, 2} {
		height := [...]int{7, 6, 5}[place]
		above, step := c.Sub(column*width, 0, width, c.H).Inset(1, 0).SplitY(c.H - height)
		color := theme.Raised
		if place < len(rows) {
			color = medals[place]
			above.Center(above.H-2, rows[place].Name, theme.Text|theme.Bold)
			above.Center(above.H-1, rows[place].Score, theme.Muted)
			if place == 0 {
				HallIcon.Draw(above.Sub(0, above.H-3-IconSize/2, above.W, IconSize/2), 1)
			}
		}
		step.Fill(color)
		if number := strconv.Itoa(place + 1); c.Theme().HasPixels() {
			step.Sub(0, (step.H-3)/2, step.W, 3).Big(number, c.Theme().Against(color))
		} else {
			step.Center(step.H/2, number, theme.Text|theme.Bold)
		}
	}
}
