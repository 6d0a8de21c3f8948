package lobby

import (
	"fmt"
	"strconv"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// statistics has a tab for each variant that the player has a result in.
type statistics struct {
	*lobby
	all    []play.Stats
	labels []string
	tabs   ui.Tabs
	list   ui.List
}

func (l *lobby) statistics() ui.Screen {
	return l.page("My statistics", statsHelp, &statistics{lobby: l})
}

func (s *statistics) load() error {
	all, err := s.visit.Stats()
	if err != nil {
		return err
	}
	s.all, s.labels = all, make([]string, len(all))
	s.tabs.Index = max(0, min(s.tabs.Index, len(all)-1))
	for i, stats := range all {
		game, err := s.service.Game(stats.Game)
		if err != nil {
			return err
		}
		s.labels[i] = matchName(game, stats.Variant)
	}
	return nil
}

func (s *statistics) input(app *ui.App, event ui.Event) error {
	if len(s.all) == 0 {
		return nil
	}
	best := s.all[s.tabs.Index].Best
	click, clicked := event.(ui.Click)
	switch {
	case clicked && click.Zone >= 0:
		s.tabs.Index, s.list.Cursor = click.Zone, 0
	case s.tabs.Update(event, len(s.all)):
		s.list.Cursor = 0
	case s.list.Update(event, len(best)):
		s.showReplay(app, best[s.list.Cursor].Match, s.row.Replay)
	case ui.KeyOf(event) == "x":
		s.open(app, askFirst("Reset your statistics?",
			"The counts, streaks and ten best of every game start again from now. Your history and your places in the hall of fame stay.",
			"reset", func(app *ui.App) { app.Fail(s.visit.ResetStats()) }))
	}
	return nil
}

func percent(rate float64) string { return fmt.Sprintf("%.0f%%", 100*rate) }

func (s *statistics) Draw(c ui.Canvas) {
	if len(s.all) == 0 {
		drawMessage(shelf(frame(c, "My statistics", ""), "Statistics", statsIcon, ""),
			"No ranked matches to count yet. Finish one without undo or hints, and your wins, streaks and ten best appear here.", theme.Text)
		return
	}
	stats, note := s.all[s.tabs.Index], fmt.Sprintf("%d of %d", s.tabs.Index+1, len(s.all))
	color := s.row.Game(stats.Game).Color
	body := frame(c, "My statistics", note, action("replay"), ui.Button{Key: "x", Label: "reset"})
	roomy, figureLines := isRoomy(body), 7
	if body = stage(body, 136, "Statistics", statsIcon); roomy {
		var overview ui.Canvas
		figureLines = 12
		overview, body = body.Middle(body.W, 1+figureLines+play.TopEntries+2).SplitX(body.W * 2 / 5)
		s.drawOverview(overview.Sub(0, 0, overview.W-1, overview.H).Box("Win rates", theme.Line))
	}
	body = body.Column(82)
	drawTabs(body.Row(0), &s.tabs, s.labels)
	_, body = body.SplitY(1)
	if body.W < 64 || body.H < 19 {
		_, body = body.SplitY(drawFigureLines(body.Inset(2, 0), stats) + 1)
	} else {
		var figures ui.Canvas
		figures, body = body.SplitY(figureLines)
		drawFigureBoxes(figures, stats, color)
		body = body.Sub(0, 0, body.W, play.TopEntries+2).Box("Ten best", theme.Line)
	}
	rows := make([]standing, len(stats.Best))
	for i, best := range stats.Best {
		rows[i] = standing{rank: i + 1, name: best.Text, score: best.At.Format(dateFormat)}
		if best.Typed {
			rows[i].name += " (typed)"
		}
	}
	drawStandings(body, &s.list, rows)
}

func streaks(stats play.Stats) (wins, losses string) {
	return fmt.Sprintf("Wins in a row: %d, at most %d", stats.WinStreak, stats.LongestWinStreak),
		fmt.Sprintf("Losses in a row: %d, at most %d", stats.LossStreak, stats.LongestLossStreak)
}

// drawFigureLines returns the line after those that it draws.
func drawFigureLines(c ui.Canvas, stats play.Stats) int {
	wins, losses := streaks(stats)
	c.Text(0, 1, fmt.Sprintf("Played %d, won %d (%s)", stats.Played, stats.Won, percent(stats.WinRate)), theme.Text|theme.Bold)
	c.Text(0, 2, wins, theme.Muted)
	c.Text(0, 3, losses, theme.Muted)
	return 4
}

func drawFigureBoxes(c ui.Canvas, stats play.Stats, color theme.Style) {
	figures := []cabinet.Figure{
		{Label: "Played", Value: strconv.Itoa(stats.Played)},
		{Label: "Won", Value: strconv.Itoa(stats.Won)},
		{Label: "Win rate, %", Value: fmt.Sprintf("%.0f", 100*stats.WinRate)},
	}
	for i, figure := range figures {
		left, right := i*c.W/len(figures), (i+1)*c.W/len(figures)
		c.Sub(left, 1, right-left, min(9, c.H-2)).Box(figure.Label, theme.Line).Big(figure.Value, color)
	}
	wins, losses := streaks(stats)
	drawPair(c.Inset(2, 0), min(10, c.H-1), wins, theme.Text, losses, theme.Muted)
}

func (s *statistics) drawOverview(c ui.Canvas) {
	height := max(1, min(2, c.H/len(s.all)))
	for i, stats := range s.all {
		row, color := c.Row(i*height), s.row.Game(stats.Game).Color
		row.Zone(i)
		if i == s.tabs.Index {
			row.Set(0, 0, '►', theme.Accent)
		}
		name, bar := row.Sub(2, 0, row.W-7, 1).SplitX(row.W * 3 / 5)
		name.Text(0, 0, ui.Truncate(s.labels[i], name.W-1), emphasis(color, i == s.tabs.Index))
		bar.Bar(stats.Won, stats.Played, color)
		row.Right(0, percent(stats.WinRate), theme.Text)
	}
}
