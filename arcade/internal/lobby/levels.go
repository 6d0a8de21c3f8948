package lobby

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/keycade/arcade/internal/cabinet"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/theme"
	"example.com/keycade/arcade/internal/ui"
	"example.com/keycade/games"
)

// levels is a game's opening screen: what it is, its levels, and the best results at each.
type levels struct {
	*lobby
	game   *games.Game
	look   cabinet.Game
	rows   []level
	custom bool
	list   ui.List
	// people is how many share the keyboard, less one.
	people ui.Tabs
}

type level struct {
	games.Variant
	saved bool
	// best is the player's own, and top the hall of fame's.
	best string
	top  []play.Entry
}

func (l *lobby) levels(game *games.Game) ui.Screen {
	s := &levels{lobby: l, game: game, look: l.row.Game(game.Name), custom: hasCustomBoards(game)}
	s.list.Cursor = defaultLevel(game)
	if last, ok := l.lastLevel[game.Name]; ok {
		s.list.Cursor = last
	}
	return l.page(game.Title, s.look.Help()+"\n\n"+levelsHelp, s)
}

func (s *levels) load() error {
	stats, err := s.visit.Stats()
	if err != nil {
		return err
	}
	unfinished, err := s.visit.Unfinished()
	if err != nil {
		return err
	}
	s.rows = make([]level, len(s.game.Variants))
	for i, variant := range s.game.Variants {
		scores, err := s.service.Scores(s.visit.Context(), play.Board{Game: s.game, Variant: variant.Name})
		if err != nil {
			return err
		}
		s.rows[i] = level{Variant: variant, top: scores.Entries, best: ownBest(s.game, variant.Name, stats)}
		for _, match := range unfinished {
			solo := match.Day == "" && match.Table == "" && !match.SharedKeyboard
			s.rows[i].saved = s.rows[i].saved || (solo && match.Game == s.game && match.Variant == variant.Name)
		}
	}
	if s.custom {
		s.rows = append(s.rows, level{Variant: games.Variant{Name: "custom", Summary: "any size, unranked", Custom: true}})
	}
	return nil
}

func ownBest(game *games.Game, variant string, all []play.Stats) string {
	for _, stats := range all {
		switch {
		case stats.Game != game.Name || stats.Variant != variant || len(stats.Best) == 0:
		case game.Scoring == games.MostWins:
			return counted(stats.Won, "win", "wins")
		default:
			return brief(stats.Best[0].Text)
		}
	}
	return ""
}

// brief leaves out the time that only breaks a score's ties.
func brief(score string) string {
	first, _, _ := strings.Cut(score, ",")
	return first
}

func (s *levels) mostPeople() int { return s.game.Variants[len(s.game.Variants)-1].Seats }

func (s *levels) input(app *ui.App, event ui.Event) error {
	chosen := s.list.Update(event, len(s.rows))
	if s.people.Update(event, s.mostPeople()) {
		for s.rows[s.list.Cursor].Seats <= s.people.Index {
			s.list.Cursor++
		}
	}
	// A digit is the name of a level, where levels are numbered.
	for i, row := range s.rows {
		if row.Name == string(ui.KeyOf(event)) {
			s.list.Cursor = i
		}
	}
	row := s.rows[s.list.Cursor]
	s.lastLevel[s.game.Name] = s.list.Cursor
	switch {
	case chosen && row.Custom:
		s.open(app, s.customBoard(s.game))
	case chosen:
		s.sit(app, s.replace)(s.visit.OpenShared(s.game, row.Name, s.peopleAt(row)))
	case ui.KeyOf(event) == "f" && !row.Custom:
		s.open(app, s.hallOfFameAt(s.game, s.list.Cursor))
	}
	return nil
}

func (s *levels) peopleAt(row level) int { return min(s.people.Index+1, row.Seats) }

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
	return who + ", " + counted(row.Seats-people, "computer", "computers")
}

func (s *levels) Draw(c ui.Canvas) {
	row, start := s.rows[s.list.Cursor], "play"
	if row.saved && s.people.Index == 0 {
		start = "continue"
	}
	body := frame(c, s.game.Title, s.look.Tagline, action(start), ui.Button{Key: "f", Label: "hall of fame"})
	switch {
	case isRoomy(body):
		s.drawRoomy(body)
	case isNarrow(body) || body.H < 22:
		body = body.Column(60)
		y := body.Inset(1, 0).Paragraph(0, s.look.Blurb, theme.Text)
		s.drawChoice(body.Sub(0, y+1, body.W, body.H-y-3))
		body.Center(body.H-2, s.summary(row), theme.Text)
		if len(row.top) > 0 {
			body.Center(body.H-1, "★ "+brief(row.top[0].Text)+" by "+row.top[0].Player, theme.Gold)
		}
	default:
		intro, rest := body.Middle(96, 24).Inset(1, 0).SplitY(cabinet.EmblemHeight + 2)
		s.drawIntro(intro.Inset(1, 1))
		choice, controls := rest.SplitY(s.choiceHeight() + 1)
		s.drawChoice(choice)
		drawGlossary(controls.Inset(2, 0), s.controls(controls.H), s.look.Color)
	}
}

// controls returns the game's keys at length if they fit in so many lines, and else in short.
func (s *levels) controls(lines int) string {
	if strings.Count(s.look.Controls, "\n")+1 < lines || len(s.look.Keys) == 0 {
		return s.look.Controls
	}
	var short []string
	for _, key := range s.look.Keys {
		short = append(short, key.Label+"\t"+key.Value)
	}
	return strings.Join(short, "\n")
}

func (s *levels) drawIntro(c ui.Canvas) {
	picture, words := c.SplitX(cabinet.EmblemWidth + 3)
	s.look.Emblem(picture.Sub(0, 0, cabinet.EmblemWidth, cabinet.EmblemHeight))
	_, rules, _ := strings.Cut(s.look.Rules, "\n")
	rules, _, _ = strings.Cut(rules, "\n\n")
	drawGlossary(words, s.look.Blurb+"\n"+rules, s.look.Color)
}

func (s *levels) drawRoomy(body ui.Canvas) {
	c := stage(body, 144, s.game.Title, icon{color: s.look.Color})
	left, right := c.SplitX(max(76, c.W*3/5))
	choice, rules := left.SplitY(s.choiceHeight() + 2)
	s.drawChoice(choice.Box("Levels", s.look.Color))
	drawGlossary(rules.Box("How to play", theme.Line), s.look.Blurb+"\n\n"+s.look.Rules, s.look.Color)

	picture, right := right.Sub(1, 0, right.W-1, right.H).SplitY(cabinet.EmblemHeight + 1)
	s.look.Emblem(picture.Middle(cabinet.EmblemWidth, cabinet.EmblemHeight))
	top, controls := right.SplitY(play.TopEntries + 2)
	row := s.rows[s.list.Cursor]
	if inside := top.Box("Best at "+levelName(s.game, row.Name), theme.Line); row.Custom {
		drawMessage(inside, "A custom board has no hall of fame.", theme.Muted)
	} else {
		drawTop(inside, standingsOf(play.Scores{Entries: row.top}))
	}
	drawGlossary(controls.Box("Controls", theme.Line), s.look.Controls, s.look.Color)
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
	nameWidth := 0
	for _, row := range s.rows {
		nameWidth = max(nameWidth, len(levelName(s.game, row.Name))+2)
	}
	wide := c.W >= 70
	columns := func(c ui.Canvas, summary, best, record string, style, recordStyle theme.Style) {
		if wide {
			c.Right(0, record, recordStyle)
			c = c.Sub(nameWidth, 0, c.W-nameWidth-11, 1)
			drawPair(c, 0, summary, theme.Muted, best, style)
		} else {
			c.Right(0, best, style)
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
