package lobby

import (
	"slices"

	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/lobby/contests"
	"example.com/keycade/arcade/internal/screen/lobby/myaccount"
	"example.com/keycade/arcade/internal/screen/lobby/page"
	"example.com/keycade/arcade/internal/screen/lobby/scores"
	"example.com/keycade/arcade/internal/screen/lobby/tables"
	"example.com/keycade/arcade/internal/screen/lobby/training"
	"example.com/keycade/arcade/internal/screen/ui"
)

// open shows what a command, a link or a typed code has opened.
func open(l *page.Lobby, app *ui.App, opened play.Opening) {
	switch {
	case opened.Sitting != nil:
		app.Push(l.Screens.Match(opened.Sitting))
	case opened.Table != nil:
		app.Push(tables.WaitingRoom(l, opened.Table))
	case opened.Offered != nil:
		app.Push(tables.Offer(l, *opened.Offered))
	case opened.Levels != nil:
		l.LastLevel[opened.Levels.Name] = max(0, slices.Index(opened.Levels.Variants, opened.Level))
		app.Push(newLevels(l, opened.Levels))
	case opened.Replay != nil:
		app.Push(l.Screens.Replay(opened.Replay, opened.Review))
	case opened.Drill != nil:
		app.Push(training.Drill(l, opened.Drill))
	case opened.Quick != nil:
		app.Push(l.Screens.Search(opened.Quick))
	case opened.Standings != "":
		app.Push(contests.Series(l, opened.Standings))
	case opened.Dailies:
		app.Push(scores.OfferDaily(l, opened.Daily))
	case opened.Club != "":
		app.Fail(contests.JoinClub(l, app, opened.Club))
	case opened.Recover:
		app.Push(myaccount.CodePrompt(l))
	}
}
