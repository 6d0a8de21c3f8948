package lobby

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

func (s *levels) summary(row level) string {
	if row.Seats <= 1 {
		return row.Summary
	}
	people, who := s.peopleAt(row), "you"
	if people > 1 {
		who = fmt.Sprint(people, " of you")
	}
	if people == row.Seats {
		return who
	}
	return who + ", " + speech.Count(row.Seats-people, "computers")
}

func (s *levels) Draw(c ui.Canvas) {
	row, start := s.rows[s.list.Cursor], "play"
	if row.saved && s.people.Index == 0 {
		start = "continue"
	}
	body := frame(c, s.game.Title, c.T(s.look.Tagline), action(start), ui.Button{Key: "f", Label: "hall of fame"})
	switch {
	case isRoomy(body):
		s.drawRoomy(body)
	case isNarrow(body) || body.H < 22:
		body = body.Column(60)
		y := body.Inset(1, 0).Paragraph(0, c.T(s.look.Blurb), theme.Text)
		s.drawChoice(body.Sub(0, y+1, body.W, body.H-y-3))
		body.Center(body.H-2, s.summary(row), theme.Text)
		if len(row.top) > 0 {
			body.Center(body.H-1, "★ "+brief(row.top[0].Text)+" by "+row.top[0].Player, theme.Gold)
		}
	default:
		intro, rest := body.Middle(96, 24).Inset(1, 0).SplitY(cabinet.EmblemHeight + 2)
		s.drawIntro(intro.Inset(0, 1))
		choice, controls := rest.SplitY(s.choiceHeight() + 1)
		s.drawChoice(choice)
		s.drawControls(controls.Inset(2, 0))
	}
}

// drawControls draws the game's keys at length if they fit, and else in short, side by side.
func (s *levels) drawControls(c ui.Canvas) {
	if strings.Count(c.T(s.look.Controls), "\n")+1 < c.H || len(s.look.KeyList(c.Language())) == 0 {
		drawGlossary(c, c.T(s.look.Controls), s.look.Color)
		return
	}
	x, y := 0, 0
	for _, key := range s.look.KeyList(c.Language()) {
		if x+ui.Width(key.Label)+1+ui.Width(key.Value) > c.W {
			x, y = 0, y+1
		}
		x = c.Text(c.Text(x, y, key.Label, s.look.Color|theme.Bold)+1, y, key.Value, theme.Text) + 3
	}
}

func (s *levels) drawIntro(c ui.Canvas) {
	picture, words := c.SplitX(cabinet.EmblemWidth + 2)
	s.look.Emblem(picture.Sub(0, 0, cabinet.EmblemWidth, cabinet.EmblemHeight))
	_, rules, _ := strings.Cut(c.T(s.look.Rules), "\n")
	rules, _, _ = strings.Cut(rules, "\n\n")
	drawGlossary(words, c.T(s.look.Blurb)+"\n"+rules, s.look.Color)
}

func (s *levels) drawRoomy(body ui.Canvas) {
	c := stage(body, 136, s.game.Title, icon{color: s.look.Color})
	left, right := c.SplitX(max(76, c.W*3/5))
	choice, rules := left.SplitY(s.choiceHeight() + 2)
	s.drawChoice(choice.Box("Levels", s.look.Color))
	drawGlossary(rules.Box("How to play", theme.Line), c.T(s.look.Blurb)+"\n\n"+c.T(s.look.Rules), s.look.Color)

	picture, right := right.Sub(1, 0, right.W-1, right.H).SplitY(cabinet.EmblemHeight + 1)
	s.look.Emblem(picture.Middle(cabinet.EmblemWidth, cabinet.EmblemHeight))
	top, controls := right.SplitY(play.TopEntries + 2)
	row := s.rows[s.list.Cursor]
	if inside := top.Box("Best at "+levelName(s.game, row.Name), theme.Line); row.Custom {
		drawMessage(inside, "A custom board has no hall of fame.", theme.Muted)
	} else {
		drawTop(inside, standingsOf(play.Scores{Entries: row.top}))
	}
	drawGlossary(controls.Box("Controls", theme.Line), c.T(s.look.Controls), s.look.Color)
}

func (s *levels) choiceHeight() int {
	if isPuzzle(s.game) {
		return len(s.rows) + 1
	}
	return len(s.rows) + 3
}

// drawChoice draws the list of levels and, for a game of several seats, how many share the keyboard.
func (s *levels) drawChoice(c ui.Canvas) {
	if !isPuzzle(s.game) {
		var labels []string
		for people := range s.mostPeople() {
			labels = append(labels, strconv.Itoa(people+1))
		}
		line := c.Row(s.choiceHeight() - 1)
		x := line.Text(2, 0, "People at this keyboard", theme.Text)
		s.people.Draw(line.Sub(x+1, 0, 3*len(labels), 1), labels...)
	}
	nameWidth, summaryWidth := 0, 0
	for _, row := range s.rows {
		nameWidth = max(nameWidth, len(levelName(s.game, row.Name))+2)
		summaryWidth = max(summaryWidth, len(s.summary(row)))
	}
	wide := c.W >= 70
	columns := func(c ui.Canvas, summary, best, record string, style, recordStyle theme.Style) {
		if wide {
			c.Right(0, record, recordStyle)
			c = c.Sub(nameWidth, 0, c.W-nameWidth-11, 1)
			drawPair(c, 0, summary, theme.Muted, best, style)
		} else if room := c.Right(0, best, style); nameWidth+summaryWidth <= c.W && nameWidth+len(summary) <= room {
			c.Text(nameWidth, 0, summary, theme.Muted)
		}
	}
	heading, rows := c.SplitY(1)
	heading = heading.Sub(2, 0, heading.W-3, 1)
	heading.Text(0, 0, "LEVEL", theme.Muted)
	columns(heading, "", "YOUR BEST", "RECORD", theme.Muted, theme.Muted)
	s.list.Draw(rows.Sub(0, 0, rows.W, min(rows.H, len(s.rows))), len(s.rows), 1, func(c ui.Canvas, i int, selected bool) {
		row, record := s.rows[i], ""
		if len(row.top) > 0 {
			record = brief(row.top[0].Text)
		}
		best, style := row.best, theme.Text
		if row.saved {
			best, style = "saved", theme.Good
		}
		c.Text(0, 0, levelName(s.game, row.Name), emphasis(s.look.Color, selected))
		columns(c, s.summary(row), best, record, style, theme.Gold)
	})
}
