package lobby

import (
	"example.com/keycade/arcade/internal/play"
	"example.com/keycade/arcade/internal/screen/cabinet"
	"example.com/keycade/arcade/internal/screen/theme"
	"example.com/keycade/arcade/internal/screen/ui"
	"example.com/keycade/arcade/internal/text"
	"example.com/keycade/arcade/internal/text/phrase"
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
	{"e", "lobby_account.enter_code", "lobby_account.enter_code_about", func(s *account, app *ui.App) { s.open(app, s.codePrompt()) }},
	{"c", "lobby_account.link", "lobby_account.link_about", (*account).showLinkCode},
	{"r", "lobby_account.recovery", "lobby_account.recovery_about", (*account).askForRecoveryCode},
	{"n", "lobby_account.rename", "lobby_account.rename_about", func(s *account, app *ui.App) { s.open(app, cabinet.NameDialog(s.visit)) }},
	{"x", "lobby_account.export", "lobby_account.export_about", func(s *account, app *ui.App) { s.showExport(app) }},
	{"d", "lobby_account.delete", "lobby_account.delete_about", (*account).askToDelete},
}

func (l *lobby) account() ui.Screen {
	return l.page(text.New("lobby_account.title"), text.New("lobby_help.account"), &account{lobby: l})
}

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
		s.open(app, showCode(s.T("lobby_account.link_title"), s.T("lobby_account.link_advice"), code))
	}
}

func (s *account) askForRecoveryCode(app *ui.App) {
	show := func(app *ui.App) {
		if code, err := s.visit.NewRecoveryCode(); !app.Fail(err) {
			s.open(app, showCode(s.T("lobby_account.recovery_title"), s.T("lobby_account.recovery_advice"), code))
		}
	}
	if s.hasRecovery {
		s.open(app, askFirst(s.T("lobby_account.replace_title"), s.T("lobby_account.replace_question"), "lobby_account.replace", show))
	} else {
		show(app)
	}
}

// codePrompt asks for a link or recovery code, and then whether to use it.
func (l *lobby) codePrompt() ui.Screen {
	question := l.T("lobby_account.code_question")
	return newPrompt(l.T("lobby_account.enter_code"), question, "lobby_account.check", func(app *ui.App, typed string) error {
		offer, err := l.visit.CheckCode(typed)
		if err != nil {
			return err
		}
		accept := func(app *ui.App) {
			if !app.Fail(offer.Accept()) {
				app.Look = l.look()
				app.Toast(l.T("lobby_account.welcome_back", text.Arg("name", l.visit.Me().Name)), theme.Good)
			}
		}
		if offer.Asks {
			l.open(app, askFirst(l.T("lobby_account.join_title", text.Arg("name", offer.Account)), offer.Effect.In(app.Language()), "lobby_account.join", accept))
		} else {
			accept(app)
		}
		return nil
	})
}

func (s *account) askToRemove(app *ui.App, key play.Key) {
	consequence := s.T("lobby_account.remove_other")
	if key.Current {
		consequence = s.T("lobby_account.remove_current")
	}
	used := s.T("lobby_account.key_dates", text.Arg("added", phrase.Date(key.Added)), text.Arg("used", phrase.Ago(key.LastUsed, app.Now())))
	question := key.Type + "\n" + key.Fingerprint + "\n" + used + "\n\n" + consequence
	s.open(app, askFirst(s.T("lobby_account.remove_title"), question, "lobby_account.remove", func(app *ui.App) {
		if !app.Fail(s.visit.RemoveKey(key.Fingerprint)) {
			app.Toast(s.T("lobby_account.removed"), theme.Good)
			s.wake(app)
		}
	}))
}

func (s *account) askToDelete(app *ui.App) {
	question := s.T("lobby_account.delete_question", text.Arg("name", s.me.Name))
	s.open(app, newPrompt(s.T("lobby_account.delete_title"), question, "lobby_account.delete_button", func(app *ui.App, name string) error {
		err := s.visit.DeleteAccount(name)
		s.wake(app)
		return err
	}))
}

// summary says how safe the player's progress is.
func (s *account) summary() (words string, style theme.Style) {
	switch {
	case s.me.Fingerprint == "":
		return s.T("lobby_account.no_key", keygen), theme.Cyan
	case !s.me.Stored:
		return s.T("lobby_account.new_key"), theme.Cyan
	case s.hasRecovery:
		return s.T("lobby_account.keys_and_code", text.Arg("n", len(s.keys))), theme.Good
	case len(s.keys) == 1:
		return s.T("lobby_account.one_key"), theme.Gold
	}
	return s.T("lobby_account.keys", text.Arg("n", len(s.keys))), theme.Good
}

func (s *account) Draw(c ui.Canvas) {
	verb := text.ID("lobby.choose")
	if s.list.Cursor >= len(accountActions) {
		verb = "lobby_account.remove"
	}
	body := shelf(frame(c, c.T("lobby_account.title"), s.me.Name, action(verb)), c.T("lobby_account.title"), accountIcon, "")
	summary, style := s.summary()
	_, body = body.SplitY(centerLines(body.Inset(1, 0), 0, summary, style) + 1)
	accountActions.draw(body, &s.list, len(s.keys), func(c ui.Canvas, key int, selected bool) { drawKey(c, s.keys[key], selected) })
}

func drawKey(c ui.Canvas, key play.Key, selected bool) {
	used := c.T("lobby_account.key_used", text.Arg("when", phrase.Ago(key.LastUsed, c.Now())))
	if key.Current {
		used = c.T("lobby_account.this_key")
	}
	drawPair(c, 0, key.Type, emphasis(theme.Gold, selected), used, theme.Text)
	c.Text(0, 1, ui.CutName(key.Fingerprint, c.W), theme.Muted)
}
