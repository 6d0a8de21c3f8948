package lobby

import (
	"fmt"

	"example.com/keycade/arcade/internal/line/speech"
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
)

// account lists what can be done with the account, and then its keys.
type account struct {
	*lobby
	me          play.Identity
	keys        []play.Key
	hasRecovery bool
	list        ui.List
}

var accountActions = options[*account]{
	{"e", "Enter a code", "Join the account you already have", func(s *account, app *ui.App) { s.open(app, s.codePrompt()) }},
	{"c", "Get a link code", "Add the key of another machine", (*account).showLinkCode},
	{"r", "Get a recovery code", "Your way back in without a key", (*account).askForRecoveryCode},
	{"n", "Change my name", "What the hall of fame calls you", func(s *account, app *ui.App) { s.open(app, cabinet.NameDialog(s.visit)) }},
	{"x", "Export my data", "All that is stored about you", func(s *account, app *ui.App) { s.showExport(app) }},
	{"d", "Delete my account", "With every match and result", (*account).askToDelete},
}

func (l *lobby) account() ui.Screen { return l.page("Account", accountHelp, &account{lobby: l}) }

func (s *account) load() (err error) {
	s.me = s.visit.Me()
	if s.keys, err = s.visit.Keys(); err == nil {
		s.hasRecovery, err = s.visit.HasRecoveryCode()
	}
	return err
}

func (s *account) input(app *ui.App, event ui.Event) error {
	if key, chosen := accountActions.update(s, app, event, &s.list, len(s.keys)); chosen {
		s.askToRemove(app, s.keys[key])
	}
	return nil
}

func (s *account) showLinkCode(app *ui.App) {
	if code, err := s.visit.NewLinkCode(); !app.Fail(err) {
		s.open(app, showCode("Link code", "Connect from the other machine, choose Account, Enter a code, and type this. "+
			"It works once, for ten minutes. Whoever uses it has full access to your account.", code))
	}
}

func (s *account) askForRecoveryCode(app *ui.App) {
	show := func(app *ui.App) {
		if code, err := s.visit.NewRecoveryCode(); !app.Fail(err) {
			s.open(app, showCode("Recovery code", "Write this down: it is shown only now. "+
				"Under Account, Enter a code, it opens your account from any machine, with a key or without.", code))
		}
	}
	if s.hasRecovery {
		s.open(app, askFirst("Replace your recovery code?", "You have a recovery code. It stops working when you get a new one.", "replace it", show))
	} else {
		show(app)
	}
}

// codePrompt asks for a link or recovery code, and then whether to use it.
func (l *lobby) codePrompt() ui.Screen {
	const text = "Type a recovery code, or a link code from Account, Get a link code, on a machine that has your account."
	return newPrompt("Enter a code", text, "check", func(app *ui.App, typed string) error {
		offer, err := l.visit.CheckCode(typed)
		if err != nil {
			return err
		}
		accept := func(app *ui.App) {
			if !app.Fail(offer.Accept()) {
				app.Look = l.look()
				app.Toast("Welcome back, "+l.visit.Me().Name+".", theme.Good)
			}
		}
		if offer.Asks {
			l.open(app, askFirst("Join "+offer.Account+"?", offer.Warning, "join", accept))
		} else {
			accept(app)
		}
		return nil
	})
}

func (s *account) askToRemove(app *ui.App, key play.Key) {
	consequence := "It will no longer open your account, and its connections end."
	if key.Current {
		consequence = "You came with this key. Removing it signs you out."
	}
	text := fmt.Sprintf("%s\n%s\nAdded %s, last used %s.\n\n%s", key.Type, key.Fingerprint, key.Added.Format(dateFormat), ago(key.LastUsed, app.Now()), consequence)
	s.open(app, askFirst("Remove this key?", text, "remove", func(app *ui.App) {
		if !app.Fail(s.visit.RemoveKey(key.Fingerprint)) {
			app.Toast("The key is removed.", theme.Good)
			s.wake(app)
		}
	}))
}

func (s *account) askToDelete(app *ui.App) {
	text := "This removes your matches, results and places in the hall of fame for good. To go ahead, type your name: " + s.me.Name
	s.open(app, newPrompt("Delete your account?", text, "delete", func(app *ui.App, name string) error {
		err := s.visit.DeleteAccount(name)
		s.wake(app)
		return err
	}))
}

// summary says how safe the player's progress is.
func (s *account) summary() (text string, style theme.Style) {
	switch {
	case s.me.Fingerprint == "":
		return "You came without a key. Make one with ssh-keygen, then enter your recovery code.", theme.Cyan
	case !s.me.Stored:
		return "This key is new here. If you have an account, enter a code from it.", theme.Cyan
	case s.hasRecovery:
		return speech.Count(len(s.keys), "keys") + " and a recovery code open this account.", theme.Good
	case len(s.keys) == 1:
		return "Only one key opens this account: get a recovery code.", theme.Gold
	}
	return speech.Count(len(s.keys), "keys") + " open this account.", theme.Good
}

func (s *account) Draw(c ui.Canvas) {
	verb := "choose"
	if s.list.Cursor >= len(accountActions) {
		verb = "remove"
	}
	body := shelf(frame(c, "Account", s.me.Name, action(verb)), "Account", accountIcon, "")
	summary, style := s.summary()
	_, body = body.SplitY(centerLines(body.Inset(1, 0), 0, summary, style) + 1)
	accountActions.draw(body, &s.list, len(s.keys), func(c ui.Canvas, key int, selected bool) { drawKey(c, s.keys[key], selected) })
}

func drawKey(c ui.Canvas, key play.Key, selected bool) {
	used := "used " + ago(key.LastUsed, c.Now())
	if key.Current {
		used = "this key"
	}
	drawPair(c, 0, key.Type, emphasis(theme.Gold, selected), used, theme.Text)
	c.Text(0, 1, ui.Truncate(key.Fingerprint, c.W), theme.Muted)
}
