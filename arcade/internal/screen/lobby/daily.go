package lobby

import (
	"fmt"
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// dailies shows today's challenges, each with the player's streak and the day's board.
type dailies struct {
	*lobby
	day    string
	today  []play.Daily
	boards [][]standing
	list   ui.List
}

func (l *lobby) dailies() ui.Screen { return l.page("Daily challenges", dailyHelp, &dailies{lobby: l}) }

func (*dailies) follows() news { return news{scores: true} }

func (s *dailies) load() (err error) {
	s.day = s.service.Today()
	if s.today, err = s.visit.Dailies(); err != nil {
		return err
	}
	return s.loadBoards()
}

// catchUp reads the player's own tries again only if one may have ended on another connection.
func (s *dailies) catchUp() error {
	if err := s.loadBoards(); err != nil {
		return err
	}
	for i, daily := range s.today {
		if !daily.Finished && (daily.Match != "" || slices.ContainsFunc(s.boards[i], func(row standing) bool { return row.you })) {
			return s.load()
		}
	}
	return nil
}

func (s *dailies) loadBoards() error {
	s.boards = make([][]standing, len(s.today))
	for i, daily := range s.today {
		scores, err := s.visit.Scores(play.Board{Game: daily.Game, Day: daily.Day})
		if err != nil {
			return err
		}
		s.boards[i] = standingsOf(scores)
		for row := range s.boards[i] {
			s.boards[i][row].note = ""
		}
	}
	return nil
}

func (s *dailies) input(app *ui.App, event ui.Event) error {
	if s.day != s.service.Today() {
		return s.load()
	}
	if len(s.today) == 0 {
		return nil
	}
	chosen := s.list.Update(event, len(s.today))
	dx, _ := ui.KeyOf(event).Arrow()
	s.list.Cursor = turned(s.list.Cursor, dx, len(s.today))
	if click, ok := event.(ui.Click); ok && click.Zone >= 0 {
		s.list.Cursor, chosen = click.Zone, true
	}
	daily := s.today[s.list.Cursor]
	begin := func(app *ui.App) { s.sit(app, s.open)(s.visit.OpenDaily(daily.Game)) }
	switch {
	case chosen && daily.Match == "":
		s.open(app, ui.Confirm(daily.Game.Title+" daily", "You have one try today, with no undo. The clock starts as soon as you see the board.", "start", begin))
	case chosen:
		begin(app)
	case ui.KeyOf(event) == "f":
		s.open(app, s.dailyBoards(daily.Game))
	}
	return nil
}

// dailyStatus returns where a try stands, and what Enter does about it.
func dailyStatus(daily play.Daily) (text string, style theme.Style, verb string) {
	switch {
	case daily.Match == "":
		return "not tried yet", theme.Text, "play"
	case !daily.Finished:
		return "in progress", theme.Gold, "continue"
	case daily.Result != nil && daily.Result.Won:
		return resultText(daily.Game, daily.Result), theme.Good, "see result"
	}
	return "✗ not this time", theme.Bad, "see result"
}

func streakText(daily play.Daily) string {
	if daily.LongestStreak == 0 {
		return "no streak yet"
	}
	return fmt.Sprintf("streak %d, best %d", daily.Streak, daily.LongestStreak)
}

func (s *dailies) Draw(c ui.Canvas) {
	if len(s.today) == 0 {
		drawMessage(frame(c, "Daily challenges", ""), "No game here has a daily challenge.", theme.Text)
		return
	}
	day, _ := time.Parse(time.DateOnly, s.day)
	c.RedrawAt(day.AddDate(0, 0, 1))
	_, _, verb := dailyStatus(s.today[s.list.Cursor])
	body := frame(c, "Daily challenges", s.day, action(verb), ui.Button{Key: "f", Label: "boards"})
	roomy, narrow := isRoomy(body), body.W < len(s.today)*cardWidth || body.H < 22
	if !roomy && !narrow {
		body = body.Middle(96, 25)
	} else {
		body = stage(body, 136, "Daily", dailyIcon)
		body = body.Middle(body.W, 26)
	}
	if !narrow || body.H > 16 {
		body.Center(body.H-1, "New puzzles at midnight UTC.", theme.Muted)
		body, _ = body.SplitY(body.H - 1)
	}
	var rest ui.Canvas
	if narrow {
		body, rest = body.Column(60).SplitY(2 * len(s.today))
		s.list.Draw(body, len(s.today), 2, s.drawRow)
	} else {
		body, rest = body.SplitY(cabinet.EmblemHeight + 5)
		s.drawCards(body)
	}
	if !roomy {
		s.drawBoard(rest.Column(96), s.list.Cursor)
		return
	}
	for i := range s.today {
		width := rest.W / len(s.today)
		s.drawBoard(rest.Sub(i*width, 0, width, rest.H), i)
	}
}

func (s *dailies) drawRow(c ui.Canvas, i int, selected bool) {
	daily := s.today[i]
	status, style, _ := dailyStatus(daily)
	drawPair(c, 0, daily.Game.Title, emphasis(s.row.Game(daily.Game.Name).Color, selected), status, style)
	c.Text(0, 1, streakText(daily), theme.Muted)
}

func (s *dailies) drawCards(c ui.Canvas) {
	width := c.W / len(s.today)
	for i, daily := range s.today {
		card, look, border, title := c.Column(width*len(s.today)).Sub(i*width, 0, width, c.H), s.row.Game(daily.Game.Name), theme.Line, daily.Game.Title
		if i == s.list.Cursor {
			border, title = look.Color, "► "+title
		}
		card.Zone(i)
		picture, words := card.Box(title, border).SplitY(cabinet.EmblemHeight)
		look.Emblem(picture.Column(cabinet.EmblemWidth))
		status, style, _ := dailyStatus(daily)
		words.Center(1, status, style|theme.Bold)
		words.Center(2, streakText(daily), theme.Muted)
	}
}

// drawBoard draws as much of a day's board as fits, always with the player's own place.
func (s *dailies) drawBoard(c ui.Canvas, i int) {
	c = c.Sub(0, 0, c.W, min(c.H, play.TopEntries+3))
	c.KeyZone("f")
	inside, rows := c.Box("Today's best at "+s.today[i].Game.Title, theme.Line), s.boards[i]
	if len(rows) == 0 {
		drawMessage(inside, "Nobody has solved it yet.", theme.Muted)
		return
	}
	drawTop(inside, rows)
	for y, row := range rows {
		if last := inside.Row(inside.H - 1); row.you && y >= inside.H {
			last.Fill(theme.Page)
			row.draw(last)
		}
	}
}
