package lobby

import (
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text/phrase"
)

// standing is a line of any ranked table.
type standing struct {
	rank              int
	name, score, note string
	// match is empty if the line has no replay.
	match string
	you   bool
}

// standings lists a board's top, and then the player's own place if it is below that.
func (l *lobby) standings(scores play.Scores) []standing {
	var rows []standing
	add := func(e play.Entry) {
		rows = append(rows, standing{e.Rank, e.Player, l.say(phrase.Entry(scores.Hall, e)), l.say(phrase.Date(e.At)), e.Match, e.You})
	}
	for _, entry := range scores.Entries {
		add(entry)
	}
	if scores.You != nil && scores.You.Rank > len(rows) {
		add(*scores.You)
	}
	return rows
}

// noteWidth keeps the scores in a column, whether a date has one digit for its day or two.
const noteWidth = 12

var medals = [...]theme.Style{theme.Gold, theme.Grey, theme.Brown}

func (s standing) draw(c ui.Canvas) {
	rank, color := strconv.Itoa(s.rank), theme.Muted
	if s.rank <= len(medals) {
		color = medals[s.rank-1] | theme.Bold
	}
	x := c.Text(max(0, 2-len(rank)), 0, rank, color) + 1
	if c.W >= 48 {
		if s.rank <= len(medals) {
			c.Set(x, 0, '★', color)
		}
		x += 2
	}
	if c.W >= 54 && s.note != "" {
		c.Right(0, s.note, theme.Muted)
		c, _ = c.SplitX(c.W - max(noteWidth, ui.Width(s.note)) - 2)
	}
	room := c.Right(0, s.score, theme.Text) - x - 1
	if !s.you {
		c.Text(x, 0, ui.CutName(s.name, room), emphasis(theme.Text, s.rank == 1))
		return
	}
	you := func(name string) string { return phrase.You(name, true).In(c.Language()) }
	c.Text(x, 0, you(ui.CutName(s.name, room-ui.Width(you("")))), theme.Accent|theme.Bold)
}

// drawVacancies draws the places of a top ten that nobody holds yet.
func drawVacancies(c ui.Canvas, taken int) {
	for i := taken; i < min(play.TopEntries, c.H); i++ {
		rank := strconv.Itoa(i + 1)
		c.Text(2-len(rank), i, rank, theme.Muted)
		c.Text(3, i, strings.Repeat(" ·", max(0, c.W-3)/2), theme.Line)
	}
}

// drawTop draws standings to look at, with no cursor.
func drawTop(c ui.Canvas, rows []standing) {
	for y, row := range rows[:min(len(rows), c.H)] {
		row.draw(c.Row(y))
	}
	drawVacancies(c, len(rows))
}

// drawStandings draws standings to choose from.
func drawStandings(c ui.Canvas, list *ui.List, rows []standing) {
	drawVacancies(c.Sub(2, 0, c.W-3, c.H), len(rows))
	list.Draw(c, len(rows), 1, func(c ui.Canvas, i int, _ bool) { rows[i].draw(c) })
}

const podiumHeight = 14

// drawPodium puts the first three on their steps.
func drawPodium(c ui.Canvas, rows []standing) {
	width := min(c.W/3, 26)
	c = c.Column(3 * width)
	for column, place := range []int{1, 0, 2} {
		height := [...]int{7, 6, 5}[place]
		above, step := c.Sub(column*width, 0, width, c.H).Inset(1, 0).SplitY(c.H - height)
		color := theme.Raised
		if place < len(rows) {
			color = medals[place]
			above.Center(above.H-2, rows[place].name, theme.Text|theme.Bold)
			above.Center(above.H-1, rows[place].score, theme.Muted)
			if place == 0 {
				fameIcon.draw(above.Sub(0, above.H-3-iconSize/2, above.W, iconSize/2), 1)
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
