package lobby

import (
	"slices"
	"time"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/text/phrase"
)

// dailies shows today's challenges, each with the player's streak and the day's board.
type dailies struct {
	*lobby
	day    string
	today  []play.Daily
	boards [][]standing
	list   ui.List
}

func (l *lobby) dailies() ui.Screen {
	return l.page(text.New("lobby_daily.title"), text.New("lobby_help.daily"), &dailies{lobby: l})
}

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
		scores, err := s.visit.Scores(play.Hall{Game: daily.Game, Day: daily.Day})
		if err != nil {
			return err
		}
		s.boards[i] = s.standings(scores)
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
		s.open(app, ui.Confirm(s.say(dailyName(daily.Game)), s.terms(app.Now()), s.T("lobby.start"), begin))
	case chosen:
		begin(app)
	case ui.KeyOf(event) == "f":
		s.open(app, s.dailyBoards(daily.Game))
	}
	return nil
}

// terms are what a player agrees to in starting a try.
func (s *dailies) terms(now time.Time) string {
	terms := s.T("lobby_daily.one_try")
	if now.Add(time.Hour).Format(time.DateOnly) != s.day {
		terms += "\n\n" + s.T("lobby_daily.near_midnight")
	}
	return terms
}

// status returns where a try stands, and what Enter does about it.
func (s *dailies) status(daily play.Daily) (words string, style theme.Style, verb text.ID) {
	switch {
	case daily.Match == "":
		return s.T("lobby_daily.untried"), theme.Text, "lobby.play"
	case !daily.Finished:
		return s.T("lobby_daily.in_progress"), theme.Gold, "lobby.continue"
	case daily.Result != nil && daily.Result.Won:
		return s.say(resultText(daily.Game, daily.Result)), theme.Good, "lobby_daily.see_result"
	}
	return s.T("lobby_daily.failed"), theme.Bad, "lobby_daily.see_result"
}

func (s *dailies) streak(daily play.Daily) string {
	if daily.LongestStreak == 0 {
		return s.T("lobby_daily.no_streak")
	}
	return s.T("lobby_daily.streak", text.Arg("days", daily.Streak), text.Arg("best", daily.LongestStreak))
}

func (s *dailies) Draw(c ui.Canvas) {
	if len(s.today) == 0 {
		drawMessage(frame(c, c.T("lobby_daily.title"), ""), s.T("lobby_daily.none"), theme.Text)
		return
	}
	day, _ := time.Parse(time.DateOnly, s.day)
	c.RedrawAt(day.AddDate(0, 0, 1))
	_, _, verb := s.status(s.today[s.list.Cursor])
	body := frame(c, c.T("lobby_daily.title"), s.day, action(verb), ui.Button{Key: "f", Says: "lobby_daily.boards"})
	roomy, narrow := isRoomy(body), body.W < len(s.today)*cardWidth || body.H < 22
	if !roomy && !narrow {
		body = body.Middle(96, 25)
	} else {
		body = stage(body, 136, s.T("lobby_menu.daily"), dailyIcon)
		body = body.Middle(body.W, 26)
	}
	if !narrow || body.H > 16 && ui.Width(c.T("lobby_daily.midnight")) <= body.W {
		body.Center(body.H-1, s.T("lobby_daily.midnight"), theme.Muted)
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
	status, style, _ := s.status(daily)
	title, streak := s.say(phrase.Title(daily.Game)), s.streak(daily)
	drawPair(c, 0, title, emphasis(s.row.Game(daily.Game.Name).Color, selected), status, style)
	if ui.Width(title)+1+ui.Width(status) > c.W {
		drawPair(c, 1, status, style, streak, theme.Muted)
	} else {
		c.Text(0, 1, streak, theme.Muted)
	}
}

func (s *dailies) drawCards(c ui.Canvas) {
	width := c.W / len(s.today)
	for i, daily := range s.today {
		card, look, border, title := c.Column(width*len(s.today)).Sub(i*width, 0, width, c.H), s.row.Game(daily.Game.Name), theme.Line, s.say(phrase.Title(daily.Game))
		if i == s.list.Cursor {
			border, title = look.Color, "► "+title
		}
		card.Zone(i)
		picture, words := card.Box(title, border).SplitY(cabinet.EmblemHeight)
		look.Emblem(picture.Column(cabinet.EmblemWidth))
		status, style, _ := s.status(daily)
		lines := ui.Wrap(status, words.W)
		y := centerLines(words, max(0, 2-len(lines)), status, style|theme.Bold)
		card.Inset(1, 0).Center(1+cabinet.EmblemHeight+y, s.streak(daily), theme.Muted)
	}
}

// drawBoard draws as much of a day's board as fits, always with the player's own place.
func (s *dailies) drawBoard(c ui.Canvas, i int) {
	c = c.Sub(0, 0, c.W, min(c.H, play.TopEntries+3))
	c.KeyZone("f")
	game := phrase.Title(s.today[i].Game)
	inside, rows := c.Box(s.fitting(c.W-6, text.New("lobby_daily.best_at", text.Arg("game", game)), game), theme.Line), s.boards[i]
	if len(rows) == 0 {
		drawMessage(inside, s.T("lobby_daily.unsolved"), theme.Muted)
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
