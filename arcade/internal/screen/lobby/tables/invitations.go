package tables

import (
	"slices"

	"example.com/keycade/arcade/internal/phrase"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/play/account"
	"example.com/keycade/arcade/internal/play/table"
	"example.com/keycade/arcade/internal/screen/lobby/page"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/games"
	"example.com/keycade/persist"
)

// Invite returns the form that invites a player to any game.
func Invite(l *page.Lobby, guest account.Other) ui.Screen {
	return anyGame(&tableForm{Lobby: l, title: "invitation.title", guest: guest})
}

// ForClub returns the form that opens a table of any game to the club with a code.
func ForClub(l *page.Lobby, code string) ui.Screen {
	return anyGame(&tableForm{Lobby: l, title: "lobby_tables.new_table", openTo: audience{club: code}, pushed: true})
}

// anyGame opens a form on the first game that can be played at days a move.
func anyGame(s *tableForm) ui.Screen {
	s.games = slices.DeleteFunc(slices.Clone(s.Service.Games()), func(game *games.Game) bool { return game.RealTime() || len(tableVariants(game)) == 0 })
	s.people, s.prefersSlow = fewestPeople, true
	s.setGame(s.games[max(0, slices.IndexFunc(s.games, func(game *games.Game) bool { return game.HasClocks() }))])
	return s.Page(text.New(s.title), text.New("lobby_help.table_form"), s)
}

// OpenItem goes to the match or the invitation that an item of the inbox is about.
func OpenItem(l *page.Lobby, app *ui.App, item play.Item) {
	switch {
	case item.Kind == persist.InvitationItem:
		if t, err := l.Visit.Tables.Invitation(l.Visit.Visit, item.Code); !app.Fail(err) {
			app.Push(Offer(l, t))
		}
	case item.Declined():
		takeSeat(l, app, item.Code)
	default:
		l.Screens.Sit(app, app.Push)(l.Visit.Resume(string(item.Match)))
	}
}

func takeSeat(l *page.Lobby, app *ui.App, code string) {
	if table, err := l.Visit.JoinTable(code); !app.Fail(err) {
		app.Push(WaitingRoom(l, table))
	}
}

// Offer returns the question whether to take a seat at a table. An invitation can be declined there too.
func Offer(l *page.Lobby, t table.State) ui.Screen {
	game := phrase.Title(t.Game)
	if t.Race {
		game = text.New("lobby.race", text.Arg("match", phrase.Match(t.Game, t.Variant.Name)))
	}
	match, sit := text.Arg("match", phrase.Noted(game, phrase.TimeControl(t.Clock))), func(app *ui.App) { takeSeat(l, app, t.Code) }
	if len(t.Members) == 0 {
		return page.AskFirst(l.T("joining.table_title"), l.T("joining.table_empty", match), "lobby_tables.join", sit)
	}
	host := text.Arg("name", t.Members[0])
	if t.Invited == "" {
		return page.AskFirst(l.T("joining.table_title"), l.T("joining.table_question", host, match), "lobby_tables.join", sit)
	}
	accept := page.Action("invitation.accept")
	accept.Do = sit
	decline := ui.Button{Key: "x", Says: "invitation.decline", Do: func(app *ui.App) {
		if _, err := l.Visit.Tables.Decline(l.Visit.Visit, t.Code); !app.Fail(err) {
			app.Toast(l.T("invitation.declined", host), theme.Accent)
		}
	}}
	return &ui.Dialog{
		Title: l.T("invitation.title"), Text: l.T("invitation.question", host, match),
		Buttons: []ui.Button{accept, decline, {Key: ui.Back, Says: "invitation.later"}},
	}
}

// over shows a page as an overlay that fills the window, so that the screen below goes on hearing its news.
type over struct{ ui.Screen }

func (over) Overlay() {}

func (o over) Draw(c ui.Canvas) {
	c.Fill(theme.Page)
	o.Screen.Draw(c)
}
