package cabinet

import (
	"strconv"
	"strings"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

func (m *match) drawCountdown(c ui.Canvas, left time.Duration) {
	seconds := (min(left, play.RaceCountdown) + time.Second - 1) / time.Second
	c.RedrawAt(c.Now().Add(left - (seconds-1)*time.Second))
	names := make([]string, len(m.racers))
	for i, racer := range m.racers {
		names[i] = racer.Name
	}
	c = c.Middle(60, 17)
	c.Center(0, "The race starts in "+strconv.Itoa(int(seconds)), theme.Text|theme.Bold)
	lights := [...]theme.Style{theme.Red, theme.Green, theme.Yellow}
	c.Sub(0, 2, c.W, 10).Big(strconv.Itoa(int(seconds)), lights[int(seconds)%len(lights)])
	for y, line := range ui.Wrap(strings.Join(names, " · "), c.W) {
		c.Center(13+y, line, theme.Muted)
	}
}

const (
	// A racer's entry has a bar of progress only if it is this wide.
	racerWidth      = 26
	leastRacerWidth = 19
)

// racerColumns returns how many racers go side by side.
func racerColumns(width, racers int) int { return max(1, min(width/leastRacerWidth, racers)) }

func racerLines(width, racers int) int {
	columns := racerColumns(width, racers)
	return (racers + columns - 1) / columns
}

func drawRacers(c ui.Canvas, racers []play.Racer, columns int) {
	width := c.W / columns
	for i, racer := range racers {
		drawRacer(c.Sub(i%columns*width, i/columns, width-min(columns-1, 2), 1), racer)
	}
}

func drawRacer(c ui.Canvas, racer play.Racer) {
	mark, standing, color := " ", strconv.Itoa(racer.Progress)+"%", theme.Cyan
	switch racer.Outcome {
	case play.Won:
		mark, standing, color = strconv.Itoa(racer.Place), play.Duration(racer.Time), theme.Gold
	case play.Lost, play.Resigned:
		mark, standing, color = "✗", "out", theme.Muted
	}
	name := theme.Text
	if racer.You {
		name = theme.Accent | theme.Bold
		if mark == " " {
			mark = "►"
		}
	}
	c.Text(0, 0, mark, color|theme.Bold)
	room := c.Right(0, standing, color) - 3
	if c.W >= racerWidth && racer.Outcome == play.InPlay {
		room = min(play.NameWidth, c.W/2-2)
		c.Sub(room+3, 0, c.W-room-8, 1).Bar(racer.Progress, 100, color)
	}
	c.Text(2, 0, ui.Truncate(racer.Name, room), name)
}
